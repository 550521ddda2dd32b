"""Plays a built talk in a real browser, and stops at each scene so that it can be copied."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Error, Page, Playwright

from tiletalk.errors import TiletalkError
from tiletalk.site.pages import Site
from tiletalk.site.server import SiteServer
from tiletalk.talk.slides import Slide
from tiletalk.terminal import with_progress

_HERE = Path(__file__).parent
_UNFINISHED = "[data-waiting], .stale:visible, tt-chart:visible:not([data-live], :has(.problem))"


def launch_chromium(playwright: Playwright, *flags: str) -> Browser:
    """Start the browser in TILETALK_CHROMIUM, or else a Chromium, Chrome, Edge or Playwright's."""
    paths = map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser"))
    ways: list[dict[str, Any]] = [{"executable_path": path} for path in paths if path]
    ways += [{"channel": "chrome"}, {"channel": "msedge"}, {}]
    if named := os.environ.get("TILETALK_CHROMIUM"):
        ways = [{"executable_path": shutil.which(named) or named}]
    for way in ways:
        with suppress(Error):
            return playwright.chromium.launch(args=["--disable-quic", *flags], **way)
    raise TiletalkError(
        f"{named or 'Chrome, Edge or Chromium'} could not be started. Install one of those "
        "browsers, or run `playwright install chromium`. TILETALK_CHROMIUM can give its path."
    )


def play(site: Site, browser: Browser, last_only: bool) -> Iterator[tuple[Page, Slide, int]]:
    """Yield the page at each scene, once it is drawn, with its slide and its number from 1."""
    page = browser.new_page(viewport={"width": 1280, "height": 720}, device_scale_factor=1.5)
    page.emulate_media(media="screen", color_scheme="light", reduced_motion="reduce")
    script, styles = ((_HERE / f"page.{x}").read_text("utf-8") for x in ("js", "css"))
    given = json.dumps({"styles": styles, "baseUrl": site.talk.settings.base_url})
    page.add_init_script(f"globalThis.exporting = {given};{script}")
    stops = [(one, at + 1) for one in site.talk.slides for at in range(len(one.scenes))]
    with SiteServer(site.files) as server:
        page.goto(server.url)
        for slide, number in with_progress(stops, "Exporting"):
            now = f":has([data-from='{number}'][data-when=now])" if slide.scenes[1:] else ""
            dot = f".rail [aria-current]:text-is('{site.talk.label(slide)}')"
            page.locator(f"body{now} {dot}").wait_for(state="attached")
            page.wait_for_load_state()
            if number == len(slide.scenes) or not last_only:
                page.locator(_UNFINISHED).first.wait_for(state="detached", timeout=120_000)
                page.evaluate("makeStill()")
                yield page, slide, number
            page.keyboard.press("PageDown")
