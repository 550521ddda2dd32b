"""Every chart as files, and the gallery that lists them and the other embeds."""

import json
from math import inf

from tiletalk.drawing.charts.render import Rendering
from tiletalk.site.pages import Site
from tiletalk.talk.slides import Talk


def add_exports(site: Site) -> None:
    """Add each chart's four files, and their index."""
    charts = _in_order(site.talk)
    for chart in charts:
        for suffix, content in site.drawer.files_of(chart).items():
            site.files.add(f"charts/{chart.id}{suffix}", content)
    index = [{"id": chart.id, "title": chart.table.title} for chart in charts]
    site.files.add("charts/index.json", json.dumps(index, indent=2))


def add_gallery(site: Site) -> None:
    """Add the page that shows every chart, and lists the other embeds."""
    charts = _in_order(site.talk)
    figures = [site.drawer.chart(chart, {}, f"{chart.id}-1") for chart in charts]
    others = [embed for embed in site.embeds.values() if embed.id not in site.talk.charts]
    others.sort(key=lambda embed: site.talk.slides.index(embed.slide) if embed.slide else inf)
    site.add_page("charts/", "gallery.html", figures=figures, charts=charts, others=others)


def _in_order(talk: Talk) -> list[Rendering]:
    shown = [name for slide in talk.slides for name in slide.charts]
    return [talk.charts[name] for name in dict.fromkeys([*shown, *talk.charts])]
