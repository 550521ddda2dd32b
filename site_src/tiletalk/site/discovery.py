"""What other sites read to find and embed this one. It needs the site's public address.

The links in each page's head are in templates/parts/previews.html.
"""

import json
import struct

from tiletalk.site.embeds import Embed
from tiletalk.site.pages import Site

_NO_INDEX = b'<meta name="robots" content="noindex">'
_EMBED_WIDTH, _FIGURE_HEIGHT = 720, 760
_CONTROLS_HEIGHT, _TEXT_HEIGHT = 60, 100
"""What a chart needs besides its picture. A host that listens is told the exact height later."""


def add_discovery(site: Site) -> None:
    """Add an oEmbed reply for each embed, and a sitemap of the pages added so far."""
    if site.base_url is None:
        return
    for embed in site.embeds.values():
        site.files.add(f"oembed/{embed.id}.json", json.dumps(_oembed(site, embed), indent=2))
    listed = [
        path.removesuffix("index.html")
        for path, content in site.files.items()
        if path.endswith("index.html") and not path.startswith(("embed/", "media/"))
        if _NO_INDEX not in content
    ]
    site.files.add("sitemap.xml", site.render("sitemap.xml", paths=listed))
    site.files.add("robots.txt", f"User-agent: *\nAllow: /\nSitemap: {site.base_url}sitemap.xml\n")


def _oembed(site: Site, embed: Embed) -> dict[str, object]:
    png_width, png_height = struct.unpack_from(">II", site.files[embed.picture], offset=16)
    height = _FIGURE_HEIGHT
    if embed.is_chart:
        has_controls = bool(embed.shown.description["fields"])
        height = png_height // 2 + _TEXT_HEIGHT + _CONTROLS_HEIGHT * has_controls
    size = {"width": _EMBED_WIDTH, "height": height}
    return {
        "version": "1.0",
        "type": "rich",
        "title": embed.title,
        "provider_name": site.talk.title,
        **({"author_name": author} if (author := site.talk.settings.author) else {}),
        "provider_url": site.base_url,
        "html": site.render("oembed.html", embed=embed, **size),
        **size,
        "thumbnail_url": f"{site.base_url}{embed.picture}",
        "thumbnail_width": png_width,
        "thumbnail_height": png_height,
    }
