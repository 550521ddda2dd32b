"""The slides of a built site, as its navigation bar lists them, for tests of any show."""

from typing import NamedTuple

from playwright.sync_api import expect

from support.browser import settle

LAST = "?scene=99"
"""Opens a slide's last scene, which is the reader's turn."""


class Dot(NamedTuple):
    url: str
    title: str


def slides_of(page):
    dots = "(dots) => dots.map((dot) => [dot.href, dot.dataset.title])"
    return [Dot(*dot) for dot in page.locator(".rail ol a").evaluate_all(dots)]


def walk_scenes(page):
    """Press Page Down through the whole show. Yield each scene's slide, and if it is the last."""
    counts = page.locator(".rail ol a").evaluate_all("all => all.map(a => +(a.dataset.count ?? 1))")
    key = "Home"
    for slide, count in zip(slides_of(page), counts, strict=True):
        for number in range(1, count + 1):
            page.keyboard.press(key)
            key = "PageDown"
            expect(page.get_by_role("heading", level=1)).to_have_text(slide.title)
            if count > 1:
                now = page.locator(f"[data-from='{number}'][data-when=now]")
                expect(now.first).to_be_attached()
            settle(page)
            yield slide, number == count


def walk(page):
    """Go through the whole show in place, and yield each slide at its last scene."""
    return (slide for slide, is_last in walk_scenes(page) if is_last)


def open_panels(page, *, is_open=True):
    """Open More and Explorations, or shut them."""
    panels = page.locator(".more, .explorations")
    panels.evaluate_all("(panels, open) => panels.forEach((panel) => panel.open = open)", is_open)


def slider_of(page):
    open_panels(page)
    return page.get_by_role("slider", name="Exponent")
