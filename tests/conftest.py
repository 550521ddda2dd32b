"""Fixtures that the whole suite shares."""

import json
import os
import re
from pathlib import Path
from zipfile import ZipFile

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings
from playwright.sync_api import expect, sync_playwright
from tools.chromium import launch_chromium

from support.browser import WIDE, watch
from support.game_table import build_table
from support.lexicons import lexicon_of
from support.sample import PROVENANCE, read_sample
from support.sites import BASE_URL, EQUATIONS, build_once, read_folder, serve
from tiletalk import save_lexicon

ROOT = Path(__file__).parent.parent

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_xdist_auto_num_workers():
    """One more than there are cores, since a browser's test spends part of its time waiting."""
    return min((os.cpu_count() or 1) + 1, 4)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("TILETALK_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"TILETALK_NO_SKIPS is set, and this test skipped: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def run_folder(tmp_path_factory, worker_id):
    """A folder that all the processes of one test run share."""
    own = tmp_path_factory.getbasetemp()
    return own if worker_id == "master" else own.parent


@pytest.fixture(scope="session", autouse=True)
def private_cache(run_folder):
    """Keeps the tests, and the commands that they start, out of the user's cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TILETALK_CACHE", str(run_folder / "cache"))
        yield


@pytest.fixture(scope="session")
def reference():
    """The folder of reference data, which is not part of the repository."""
    folder = (ROOT / os.environ.get("TILETALK_REFERENCE_DATA", "../shared/data")).resolve()
    if not (folder / "eowl-facts.json").exists():
        pytest.skip("no reference data: set TILETALK_REFERENCE_DATA to its folder")
    return folder


@pytest.fixture(scope="session")
def eowl_facts(reference):
    return json.loads((reference / "eowl-facts.json").read_text())


@pytest.fixture(scope="session")
def eowl_words(reference):
    """The EOWL's playable words, read without any of the product's code."""
    with ZipFile(reference / "eowl" / "EOWL LF Delimited Format.zip") as archive:
        names = [name for name in archive.namelist() if re.search(r"/[A-Z] Words", name)]
        lines = b"\n".join(map(archive.read, names)).split(b"\n")
    return sorted({line.decode() for line in lines if re.fullmatch(rb"[a-z]{2,}", line)})


@pytest.fixture(scope="session")
def eowl(eowl_words):
    """The EOWL as a lexicon."""
    return lexicon_of(eowl_words)


@pytest.fixture(scope="session")
def eowl_folder(run_folder, reference):
    """The one large site, for outside figures. TILETALK_TEST_SITE names one built already."""
    if built := os.environ.get("TILETALK_TEST_SITE"):
        return Path(built)
    arguments = ("--words", "eowl", "--base-url", BASE_URL)
    return build_once(run_folder, "eowl", *arguments, TILETALK_EOWL=reference / "eowl")


@pytest.fixture(scope="session")
def eowl_files(eowl_folder):
    return read_folder(eowl_folder)


@pytest.fixture(scope="session")
def sample_words():
    return read_sample()


@pytest.fixture(scope="session")
def sample(sample_words):
    """The lexicon of `site`, from which a test takes the answers that it expects there."""
    return lexicon_of(sample_words, provenance=PROVENANCE)


@pytest.fixture(scope="session")
def sample_list(run_folder, sample):
    """The sample as a file, for `--words`."""
    path = run_folder / "sample.gaddag"
    with FileLock(run_folder / "sample.lock"):
        if not path.exists():
            save_lexicon(sample, path)
    return path


@pytest.fixture(scope="session")
def site_folder(run_folder, sample_list):
    """The sample's site. TILETALK_TEST_CACHE names a cache that makes the next run's quicker."""
    cache = os.environ.get("TILETALK_TEST_CACHE", run_folder / "cache")
    arguments = ("--words", sample_list, "--base-url", BASE_URL)
    return build_once(run_folder, "sample", *arguments, TILETALK_CACHE=cache)


@pytest.fixture(scope="session")
def site_files(site_folder):
    return read_folder(site_folder)


@pytest.fixture(scope="session")
def site(site_folder):
    """The address of the sample's site, with a final slash."""
    with serve(site_folder) as server:
        yield server.url


@pytest.fixture(scope="session")
def eowl_site(eowl_folder):
    """The address of the EOWL's site, with a final slash."""
    with serve(eowl_folder) as server:
        yield server.url


@pytest.fixture(scope="session")
def table_site(run_folder):
    """The address of a game table with a few hundred words."""
    with serve(build_table(run_folder)) as server:
        yield server.url


@pytest.fixture(scope="session")
def chromium():
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        # A page lives for seconds, so to optimise its WebAssembly would only double the work.
        yield launch_chromium(playwright, "--disable-gpu", "--js-flags=--liftoff-only")


@pytest.fixture
def new_page(chromium):
    """Opens a page in a fresh profile. An error in its console fails the test."""
    opened = []

    def open_page(*, errors_expected=False, **options):
        context = chromium.new_context(**{"viewport": WIDE, **options})
        context.set_default_timeout(60_000)
        opened.append((context, [] if errors_expected else watch(context)))
        return context.new_page()

    yield open_page
    faults = [fault for _, found in opened for fault in found]
    for context, _ in opened:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def tiny_list(run_folder):
    """Three words, none of two letters."""
    path = run_folder / "pets.txt"
    with FileLock(run_folder / "pets.lock"):
        if not path.exists():
            path.write_text("cat\ndog\nhorse\n")
    return path


@pytest.fixture(scope="session")
def equations_folder(run_folder, tmp_path_factory):
    """The site of a dictionary whose tiles, meanings and author would all act if they could."""
    path = tmp_path_factory.mktemp("equations") / "equations.dic"
    path.write_text(EQUATIONS, "utf-8")
    return build_once(run_folder, "equations", "--words", path)
