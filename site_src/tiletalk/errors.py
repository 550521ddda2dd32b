"""The one exception that bad input raises."""


class TiletalkError(ValueError):
    """Input that cannot be used. The message names the cause, in words fit to show a user."""
