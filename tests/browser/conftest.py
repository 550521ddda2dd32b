"""Fixtures for the browser tests alone."""

import os
from pathlib import Path

import pytest

from support.sites import BASE_URL, build_once, read_folder, serve
from support.talks import build_slide
from tiletalk.sources import Source, load_lexicon


@pytest.fixture(scope="session")
def deploys(tmp_path_factory, tiny_list):
    """Two small sites with different words."""
    folder = tmp_path_factory.mktemp("deploys")
    (folder / "birds.txt").write_text("hen\nowl\nrobin\nwren\n")
    sites = []
    for title, words in [("Pets", tiny_list), ("Birds", folder / "birds.txt")]:
        lexicon, finder = load_lexicon(Source(str(words))), '{{ figure("finder") }}'
        sites.append(build_slide(folder, lexicon, finder, title, pages=["handout", "charts"]))
    return sites


@pytest.fixture(scope="session")
def talk_folder(run_folder, sample_list):
    """The site of a folder of slides that never changes, for tests that know titles and order."""
    slides = Path(__file__).parents[1] / "released" / "1" / "init"
    cache = os.environ.get("TILETALK_TEST_CACHE", run_folder / "cache")
    arguments = ("--words", sample_list, "--slides", slides, "--base-url", BASE_URL)
    return build_once(run_folder, "talk", *arguments, TILETALK_CACHE=cache)


@pytest.fixture(scope="session")
def talk_files(talk_folder):
    return read_folder(talk_folder)


@pytest.fixture(scope="session")
def talk(talk_folder):
    """The address of that site, with a final slash."""
    with serve(talk_folder) as server:
        yield server.url
