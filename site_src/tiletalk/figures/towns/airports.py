"""The US airports that vega-datasets bundles. They are in the public domain."""

from typing import NamedTuple

# The file puts every territory north of the equator and west of Greenwich.
_SOUTHERN, _EASTERN = {"AS"}, {"CQ", "GU"}


class Airport(NamedTuple):
    """Where an airport is. Its town is empty if unknown; its state is a postal code."""

    town: str
    state: str
    latitude: float
    longitude: float


def read_airports() -> list[Airport]:
    """Return those in the United States and its territories."""
    from vega_datasets import local_data

    table = local_data.airports().query("country == 'USA'").fillna("")
    return [
        Airport(
            row.city,
            row.state,
            -abs(row.latitude) if row.state in _SOUTHERN else abs(row.latitude),
            abs(row.longitude) if row.state in _EASTERN else -abs(row.longitude),
        )
        for row in table.itertuples()
    ]
