"""The files under /embed/."""

import json
from dataclasses import replace

from tiletalk.site.cards import draw_card
from tiletalk.site.embeds import Embed
from tiletalk.site.pages import Site


def add_embeds(site: Site) -> None:
    """Add each embed's page, their index, and the script that resizes them."""
    for embed in site.embeds.values():
        site.add_page(embed.path, "embed.html", figures=[embed.shown], embed=embed)
        if not embed.shown.charts:
            site.files.add(embed.picture, _preview(site, embed))
    index = [
        {"id": one.id, "title": one.title, "live": one.is_live} for one in site.embeds.values()
    ]
    site.files.add("embed/index.json", json.dumps(index, indent=2))
    # Articles link to this script, so its address is not one that changes with its contents.
    site.files.add("embed/resize.js", site.files[f"{site.assets.web}resize.js"])


def _preview(site: Site, embed: Embed) -> bytes:
    """Draw a figure's card: its slide's, or one that gives its inputs if it has an id."""
    slide = embed.slide or site.talk.slides[0]
    if not embed.shown.embed_id:
        return draw_card(site, slide)
    fields = embed.shown.description["fields"]
    inputs = [f"{one['name']}: {one['first']}" for one in fields if one["first"] != one["default"]]
    card = replace(slide, title=embed.title, description=" · ".join(inputs), scenes=[])
    return draw_card(site, card)
