"""The notices of all that a site ships, whatever its slides. Every page links to them."""

from tiletalk.site.pages import Site


def add_licence_page(site: Site) -> None:
    """Add the page, under an address that no slide can have."""
    sheets = [f"{site.assets.web}figures/credits.css"]
    site.add_page("source/licences/", "licences.html", sheets=sheets)
