"""Copies each scene from the browser into a PDF, or into a PowerPoint file."""

from collections.abc import Iterable
from functools import partial
from io import BytesIO

import pptx
from bs4 import BeautifulSoup
from playwright.sync_api import Page
from pptx.util import Pt
from pypdf import PdfWriter

from tiletalk.drawing.charts.converter import drawable
from tiletalk.site.pages import Site
from tiletalk.talk.slides import Slide
from tiletalk.talk.slides.links import relink

Scenes = Iterable[tuple[Page, Slide, int]]

_TITLE_ONLY = 5
"""Among the layouts of PowerPoint's template."""
_WORDS = """[...document.querySelectorAll('.content .prose:not(.prose *), .view [role=img]')]
    .filter(part => part.checkVisibility({visibilityProperty: true}))
    .map(part => part.ariaLabel ?? part.innerText).join(' ')"""


def to_pdf(site: Site, scenes: Scenes) -> bytes:
    """Return a page for each scene, and a bookmark for each slide. Any notes follow their slide."""
    pdf, marked = PdfWriter(), None
    for page, slide, number in scenes:
        pdf.append(_printed(page), None if slide is marked else slide.title)
        marked = slide
        if number == len(slide.scenes) and (notes := _notes(site, slide)):
            page.evaluate("html => makeStill(html)", notes)
            pdf.append(_printed(page))
            page.locator("main + main").evaluate("notes => notes.remove()")
    pdf.add_metadata({"/Title": site.talk.title, "/Author": site.talk.settings.author})
    pdf.compress_identical_objects()
    pdf.write(file := BytesIO())
    return file.getvalue()


def to_pptx(site: Site, scenes: Scenes) -> bytes:
    """Return a picture of each scene, over its title. Any notes go with every scene of a slide."""
    deck, size = pptx.Presentation(), (Pt(960), Pt(540))
    deck.slide_width, deck.slide_height = size
    about = deck.core_properties
    about.title, about.author = drawable([site.talk.title[:255], site.talk.settings.author[:255]])
    about.last_modified_by = about.comments = ""
    for page, slide, _ in scenes:
        sheet = deck.slides.add_slide(deck.slide_layouts[_TITLE_ONLY])
        sheet.shapes.title.text = drawable(slide.title)
        picture = sheet.shapes.add_picture(BytesIO(page.screenshot()), 0, 0, *size)
        words = f"{slide.title}: {page.evaluate(_WORDS) or slide.description}"
        picture.element.nvPicPr.cNvPr.set("descr", drawable(" ".join(words.split())))
        if notes := BeautifulSoup(_notes(site, slide), "html.parser").select("main > :not(h1)"):
            lines = (line.strip() for part in notes for line in part.get_text().splitlines())
            sheet.notes_slide.notes_text_frame.text = drawable("\n".join(filter(None, lines)))
    deck.save(file := BytesIO())
    return file.getvalue()


def _printed(page: Page) -> BytesIO:
    return BytesIO(page.pdf(width="1280px", height="720px", print_background=True, page_ranges="1"))


def _notes(site: Site, slide: Slide) -> str:
    """Return a slide's notes and its Explorations' answers as HTML, if they are wanted."""
    if not (site.talk.settings.notes and (slide.notes or slide.explorations)):
        return ""
    return site.render("export/notes.html", slide=slide, relink=partial(relink, root="/"))
