"""A whole build: lexicon, records, charts, pages."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from tiletalk.engine.lexicon import Lexicon
from tiletalk.site.ahead import working_ahead
from tiletalk.site.article import add_article, add_handout
from tiletalk.site.assets import add_assets
from tiletalk.site.cards import add_cards
from tiletalk.site.discovery import add_discovery
from tiletalk.site.embed_pages import add_embeds
from tiletalk.site.embeds import gather_embeds
from tiletalk.site.exports import add_exports, add_gallery
from tiletalk.site.hosting import add_hosting_files
from tiletalk.site.licence_page import add_licence_page
from tiletalk.site.offline import add_lasting_scripts, stamp_build
from tiletalk.site.output import Files
from tiletalk.site.pages import Site
from tiletalk.site.slide_pages import add_figure_pages, add_slides, add_speaker_window
from tiletalk.site.source_pages import add_source_pages
from tiletalk.site.theme import contrast_warnings
from tiletalk.sources.hiding import hide_words
from tiletalk.talk.drawer import Drawer
from tiletalk.talk.settings import Settings, read_settings
from tiletalk.talk.slides import load_talk
from tiletalk.talk.word_data import WordData
from tiletalk.terminal import showing_progress

_Step = Callable[[Site], None]

_PAGES: dict[str, _Step] = {
    "speaker": add_speaker_window,
    "read": add_article,
    "handout": add_handout,
    "charts": add_gallery,
    "source": add_source_pages,
}
"""Those that an author may leave out."""
_STEPS: tuple[_Step, ...] = (
    add_figure_pages,
    add_slides,
    add_cards,
    add_embeds,
    add_licence_page,
    add_lasting_scripts,
    add_exports,  # Late, so that other cores have drawn most of them.
    # These list the files of the steps before them.
    add_discovery,
    add_hosting_files,
    stamp_build,
)


def build_site(
    words: Lexicon | Callable[[], Lexicon],
    slides: Path,
    settings: Settings | None = None,
    cores: int = 1,
    drawer: Drawer | None = None,
) -> Site:
    """Make every file of the site, in memory. The same input gives the same bytes.

    `words` may be a function, which is called only if the talk needs the list. `settings` stand in
    for the talk's own, as when a flag overrides one. The `drawer` of an earlier build from the
    same words has their facts and figures at hand.
    """
    settings = settings or read_settings(slides)
    remarks: list[str] = []

    def open_public() -> Lexicon:
        """All that the site learns of the list, it learns from this lexicon."""
        lexicon = words if isinstance(words, Lexicon) else words()
        public = replace(lexicon, provenance=lexicon.provenance.for_publishing())
        public, hiding = hide_words(public, settings.hide_words)
        remarks.append(hiding)
        hand_over(public)
        return public

    with working_ahead(slides, settings, 0 if drawer else cores - 1) as hand_over:
        drawer = drawer or Drawer(WordData(open_public, settings.house_style))
        if isinstance(words, Lexicon):
            drawer.lexicon  # noqa: B018 (A list that has been given is credited.)
        talk = load_talk(slides, drawer, settings)
        embeds = gather_embeds(talk, drawer)
        talk.warnings.extend(contrast_warnings(drawer.word_data.style))
        with showing_progress("Making the pages"):
            assets = add_assets(files := Files(), drawer.word_data, talk, embeds)
            site = Site(drawer, talk, embeds, assets, files)
            for step in [*(step for page, step in _PAGES.items() if page in talk.pages), *_STEPS]:
                step(site)
    talk.remarks.extend(remarks)
    return site
