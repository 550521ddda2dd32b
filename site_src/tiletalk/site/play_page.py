"""The page where the reader plays."""

from tiletalk.site.pages import Site


def add_play_page(site: Site) -> None:
    """Add the game table."""
    site.add_page("play/", "play.html", figures=["table"])
