"""The pages of the show itself."""

from tiletalk.site.pages import Site
from tiletalk.talk.slides.media import MEDIA
from tiletalk.worker import figure_named


def add_slides(site: Site) -> None:
    """Add a page for each slide, and the files that the slides link to."""
    slides = site.show.slides
    for index, slide in enumerate(slides):
        following = slides[index + 1] if index + 1 < len(slides) else None
        site.add_page(
            slide.path,
            "slide.html",
            figures=slide.figures,
            slide=slide,
            embeds=site.embeds.standing_for(slide),
            previous=slides[index - 1] if index else None,
            following=following,
        )
    for name, content in site.show.media.items():
        site.files.add(MEDIA + name, content)


def add_game_table(site: Site) -> None:
    """Add the page where the reader plays."""
    table = site.placer.figure(figure_named("play"), {}, "play-1")
    site.add_page("play/", "play.html", figures=[table])


def add_speaker_window(site: Site) -> None:
    """Add the page that holds every slide's notes."""
    site.add_page("speaker/", "speaker.html")
