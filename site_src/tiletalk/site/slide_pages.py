"""The pages of the slides, the speaker window and the game table."""

import json

from tiletalk.site.assets import add_folder
from tiletalk.site.pages import Site
from tiletalk.talk.slides.media import MEDIA


def add_slides(site: Site) -> None:
    """Add a page for each slide, and the files that the slides link to."""
    # The overview lists every slide, so they share one copy. A script loads even from a folder.
    script = f"globalThis.tiletalkDialogs = {json.dumps(site.render('dialogs.html'))};"
    dialogs = add_folder(site.files, "show", {"dialogs.js": script.encode()}) + "dialogs.js"
    slides = site.talk.slides
    for index, slide in enumerate(slides):
        site.add_page(
            slide.path,
            "slide.html",
            figures=slide.figures,
            slide=slide,
            embeds=site.embeds.standing_for(slide),
            index=index,
            dialogs=dialogs,
        )
    for name, content in site.talk.media.items():
        site.files.add(MEDIA + name, content)


def add_figure_pages(site: Site) -> None:
    """Add the page of each figure that is a page in itself."""
    for shown in site.talk.page_figures:
        site.add_page(f"{shown.name}/", f"{shown.name}.html", figures=[shown])


def add_speaker_window(site: Site) -> None:
    """Add the page that holds every slide's notes."""
    site.add_page("speaker/", "speaker.html")
