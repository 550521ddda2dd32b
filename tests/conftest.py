"""Fixtures that the whole suite shares."""

import json
import os
import re
from pathlib import Path
from zipfile import ZipFile

import pytest
from hypothesis import HealthCheck, settings

from support.lexicons import lexicon_of

ROOT = Path(__file__).parent.parent

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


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
