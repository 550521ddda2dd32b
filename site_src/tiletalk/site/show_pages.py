"""The pages of the show itself."""

from tiletalk.site.figures import get_figure
from tiletalk.site.pages import Site
from tiletalk.site.slides import Slide
from tiletalk.site.slides.links import MEDIA


def add_slides(site: Site) -> None:
    """Add a page for each slide, and the files that the slides link to."""
    slides = site.show.slides
    for index, slide in enumerate(slides):
        following = slides[index + 1] if index + 1 < len(slides) else None
        site.add_page(
            slide.path,
            "slide.html",
            figures=slide.uses("figure"),
            live_charts=bool(slide.uses("chart")),
            slide=slide,
            embeds=next(iter(site.charts_on(slide)), None),
            previous=slides[index - 1] if index else None,
            following=following,
            prefetch=bool(following and _starts_python(following) and not _starts_python(slide)),
        )
    for name, content in site.show.media.items():
        site.files.add(MEDIA + name, content)


def add_speaker_window(site: Site) -> None:
    """Add the page that holds every slide's notes."""
    site.add_page("speaker/", "speaker.html")


def _starts_python(slide: Slide) -> bool:
    return any(get_figure(name).starts_python for name in slide.uses("figure"))
