"""The commands that make a site: `build`, `serve` and `export`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tiletalk import resources
from tiletalk.cli.options import (
    overriding,
    quoted,
    report,
    report_leaves,
    with_leaves_option,
    with_source,
)
from tiletalk.engine.lexicon import Lexicon
from tiletalk.errors import TiletalkError
from tiletalk.sources import Source, load_lexicon

if TYPE_CHECKING:
    from tiletalk.site.pages import Site
    from tiletalk.talk.drawer import Drawer
    from tiletalk.talk.settings import Settings

_NEED_LEAVE_VALUES = {"leaves", "lookahead", "values", "leave-values", "tile-values"}
"""The facts, figures and charts that use them. A fact is among `vars(facts)` once asked for."""

_slides_option = click.option(
    "--slides",
    metavar="DIR|FILE",
    type=click.Path(path_type=Path),
    default=lambda: Path() if Path("tiletalk.toml").exists() else resources.SLIDES,
    help="A folder of slides, such as `tiletalk init` makes, or a deck in one Markdown file. "
    "[default: this folder if it has a tiletalk.toml, else the built-in show]",
)


@click.command()
@click.option(
    "--out",
    metavar="DIR",
    type=click.Path(path_type=Path),
    default="dist",
    show_default=True,
    help="The folder to write, or an earlier build to replace.",
)
@click.option("--base-url", metavar="URL", help="The site's public address, for link previews.")
@click.option(
    "--notes/--no-notes",
    default=None,
    help="Publish the speaker's notes, in the speaker window and the handout. [default: as "
    "`notes` in tiletalk.toml says, or else not]",
)
@_slides_option
@with_leaves_option
@with_source
def build(
    out: Path, base_url: str | None, notes: bool | None, slides: Path, source: Source
) -> None:
    """Build the site into a folder."""
    from msgspec.structs import replace

    from tiletalk.site.output import check_replaceable, dropped_embeds, publish
    from tiletalk.site.weights import describe_weights
    from tiletalk.talk.address import netlify_url, parse_base_url
    from tiletalk.talk.settings import read_settings

    settings = read_settings(slides)
    source = overriding(source, settings.word_list)
    address = settings.base_url or netlify_url() if base_url is None else parse_base_url(base_url)
    settings = replace(settings, base_url=address, notes=settings.notes if notes is None else notes)
    inputs = _inputs(slides, source, settings)
    check_replaceable(out, inputs)
    site = _build(source, slides, settings)
    if site.talk.has_notes:
        click.echo("This site publishes the speaker's notes. --no-notes leaves them out.", err=True)
    if site.talk.withholds_notes:
        click.echo("The speaker's notes are left out. `tiletalk serve` shows them.", err=True)
    if "words" in site.assets.python.downloads:
        _report_licence(site.drawer.lexicon)
    dropped = dropped_embeds(site.files, out)
    publish(site.files, out, [*inputs, *site.talk.folder.files_read])
    for address in dropped:
        warning = f"{address} was in the last build and is gone. Articles that embed it will break."
        click.echo(f"Warning: {warning}", err=True)

    megabytes = sum(map(len, site.files.values())) / 1e6
    click.echo(f"Built {out}: {len(site.files)} files, {megabytes:.1f} MB. Compressed, as sent:")
    click.echo("\n".join(describe_weights(site)))
    click.echo(_how_to_view(out))


@click.command()
@click.option(
    "--port",
    metavar="N",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="The port to listen on; 0 takes a free one.",
)
@_slides_option
@with_leaves_option
@with_source
def serve(port: int, slides: Path, source: Source) -> None:
    """Serve the site on this machine, and rebuild it when its slides or words change."""
    from msgspec.structs import replace

    from tiletalk.site.preview import show_build, show_mistake, stamp_of, watch_inputs
    from tiletalk.site.server import SiteServer
    from tiletalk.talk.settings import read_settings

    inputs = [resources.TEMPLATES]
    drawers: dict[object, Drawer] = {}
    """The last build's, by all that its lexicon depends on."""

    def rebuild() -> None:
        settings = replace(read_settings(slides), base_url="", notes=True)
        words = overriding(source, settings.word_list)
        inputs.extend({*_inputs(slides, words, settings)} - {*inputs})
        files = [file for path in _list_files(words, settings) for file in (path, *path.rglob("*"))]
        key = (words, settings.hide_words, settings.house_style, *map(stamp_of, files))
        site = _build(words, slides, settings, drawers.get(key))
        drawers.clear()
        drawers[key] = site.drawer
        inputs.extend(site.talk.folder.files_read - {*inputs})
        show_build(server, site.files)

    try:
        server = SiteServer({}, port)
    except OSError as error:
        raise TiletalkError(f"Port {port} cannot be used: {error.strerror}. Try --port.") from error
    rebuild()
    with server:
        for tick, saved in enumerate(watch_inputs(inputs)):
            if tick == 0:  # The watch has begun, so no save is missed from here on.
                click.echo(f"Serving {server.url} until you press Ctrl+C.")
            if not saved:
                continue
            try:
                rebuild()
                click.echo("Rebuilt.", err=True)
            except (TiletalkError, OSError) as error:
                show_mistake(server, str(error))
                click.echo(f"Error: {error}\nThe last good site is still up.", err=True)


@click.command()
@click.argument("file", type=click.Path(path_type=Path, dir_okay=False))
@click.option("--last-scenes", is_flag=True, help="Take only the last scene of each slide.")
@click.option("--notes", is_flag=True, help="Add the notes, and the Explorations' answers.")
@_slides_option
@with_leaves_option
@with_source
def export(file: Path, last_scenes: bool, notes: bool, slides: Path, source: Source) -> None:
    """Write the talk to FILE, a .pdf or a .pptx, with a page for each scene."""
    from msgspec.structs import replace

    from tiletalk.engine.wordlists.files import write_whole
    from tiletalk.talk.settings import read_settings

    if (kind := file.suffix.lower()) not in (".pdf", ".pptx") or not file.parent.is_dir():
        raise TiletalkError(f"{file} must be a .pdf or a .pptx, in a folder that exists.")
    try:
        from playwright.sync_api import Error, sync_playwright

        from tiletalk.export import browser, files
    except ImportError as error:
        advice = "pip install playwright pypdf python-pptx"
        raise TiletalkError(f"This needs tiletalk's `export` extra: {advice}") from error
    settings = replace(read_settings(slides), notes=notes)
    site = _build(overriding(source, settings.word_list), slides, settings)
    click.echo(f"Exporting {len(site.talk.slides)} slides…", err=True)
    with sync_playwright() as playwright:
        scenes = browser.play(site, browser.launch_chromium(playwright), last_scenes)
        try:
            write_whole(file, (files.to_pdf if kind == ".pdf" else files.to_pptx)(site, scenes))
        except Error as error:
            raise TiletalkError(f"The browser stopped: {error.message:.300}") from error
    click.echo(f"Wrote {file}: {file.stat().st_size / 1e6:.1f} MB.")


def _inputs(slides: Path, source: Source, settings: "Settings") -> list[Path]:
    beside = [slides.with_name("tiletalk.toml")] if slides.is_file() else []
    font = [Path(settings.theme.font)] if settings.theme.font else []
    return [slides, *beside, *font, *_list_files(source, settings)]


def _list_files(source: Source, settings: "Settings") -> list[Path]:
    files = [None if source.is_built_in else source.words, source.leaves, settings.hide_words]
    tiles = source.tiles if os.path.isfile(source.tiles or "") else None  # noqa: PTH113
    return [Path(file) for file in [*files, tiles] if isinstance(file, str)]


def _build(
    source: Source, slides: Path, settings: "Settings", drawer: "Drawer | None" = None
) -> "Site":
    from tiletalk.site.build import build_site

    def open_list() -> Lexicon:
        from tqdm import tqdm

        lexicon = load_lexicon(source)
        with tqdm.external_write_mode():  # The slides' progress may be on the screen.
            report(lexicon)
            click.echo(f"Building the show for {lexicon.provenance.name}…", err=True)
        return lexicon

    # A fault in the user's own files is reported even if no slide needs them.
    has_own_files = not source.is_built_in or source.leaves or source.tiles
    words = open_list() if has_own_files and not drawer else open_list
    site = build_site(words, slides, settings, os.cpu_count() or 1, drawer)
    if _NEED_LEAVE_VALUES & {*vars(site.drawer.word_data.facts), *site.embeds}:
        report_leaves(site.drawer.lexicon)
    for remark in site.talk.remarks:
        click.echo(remark, err=True)
    for warning in site.talk.warnings:
        click.echo(f"Warning: {warning}", err=True)
    return site


def _report_licence(lexicon: Lexicon) -> None:
    licence = lexicon.provenance.licence
    terms = f"Its licence: {licence}" if licence else "No licence was found: check that you may."
    click.echo(f"Hosting this site publishes the word list. {terms}", err=True)


def _how_to_view(out: Path) -> str:
    if os.name == "nt":  # There, http.server takes file types from a registry that is often wrong.
        return "To view the show, run `tiletalk serve` with the same words and slides."
    command = f"python3 -m http.server --bind 127.0.0.1 --directory {quoted(out)}"
    return f"To view it, run this and open http://127.0.0.1:8000/\n  {command}"
