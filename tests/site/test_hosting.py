import json
import re
import subprocess
from fnmatch import fnmatchcase
from pathlib import Path

import pytest

from support.command import tiletalk
from support.sites import page_paths
from tiletalk import TiletalkError
from tiletalk.site.server import headers_for
from tiletalk.talk.address import parse_base_url

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def netlify(site_folder):
    command = ["node", "tests/support/netlify.mjs", site_folder.resolve() / "_headers"]
    return json.loads(subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout)


def test_netlify_reads_the_build_settings(netlify):
    build = netlify["build"]
    assert (build["command"], Path(build["publish"]).name) == ("make site WORDS=eowl", "dist")
    assert build["environment"] == {"PYTHON_VERSION": "3.12", "NODE_VERSION": "22"}


def test_our_server_sends_what_netlify_would_and_no_header_is_set_twice(netlify, site_files):
    assert netlify["errors"] == []
    for name in site_files:
        rules = [rule for rule in netlify["headers"] if fnmatchcase(f"/{name}", rule["for"])]
        theirs = sorted(header for rule in rules for header in rule["values"].items())
        assert sorted(headers_for(name, site_files).items()) == theirs


def test_the_headers(site_files):
    embed = headers_for("embed/word-lengths/", site_files)
    assert "script-src * 'wasm-unsafe-eval';" in embed["Content-Security-Policy"]
    assert "'self'" not in str(embed)  # In WebKit it would shut a sandboxed embed's files out.
    for name in page_paths(site_files) + [name for name in site_files if name.endswith("html")]:
        policy = headers_for(name, site_files)["Content-Security-Policy"]
        assert ("script-src 'self' 'wasm-unsafe-eval';" in policy) != name.startswith("embed/")
    assert not re.search("frame-ancestors|X-Frame", str(embed))
    assert headers_for("charts/word-lengths.csv", site_files)["Access-Control-Allow-Origin"] == "*"
    for name in site_files:
        for_ever = "immutable" in headers_for(name, site_files).get("Cache-Control", "")
        assert for_ever == bool(re.match(r"assets/\w+/[0-9a-f]{12}/", name)), name


def test_no_page_needs_light_dark(site_files):
    names = [name for name in site_files if name.endswith((".css", ".html", ".js"))]
    assert [name for name in names if b"light-dark(" in site_files[name]] == []


def test_the_404_page_needs_no_other_file(site_files):
    links = re.findall(rb'(?:href|src)="([a-z]*)', site_files["404.html"])
    assert set(links) == {b"data", b"https"}


def test_a_base_url_is_tidied():
    assert parse_base_url("https://example.org") == "https://example.org/"
    assert parse_base_url('http://[::1]:80/a"b//') == "http://[::1]:80/a%22b/"


@pytest.mark.parametrize(
    "text",
    ["", "example.org", "ftp://a.org", "https://", "https://a.org:x", "https://a.org/?b",
     "https://a b.org", "https://me:secret@a.org", 'https://a.org"><b>', "javascript:alert(1)"],
)  # fmt: skip
def test_a_bad_base_url_is_refused(text):
    with pytest.raises(TiletalkError, match="base URL"):
        parse_base_url(text)


@pytest.mark.parametrize(("context", "used"), [("production", "live"), ("deploy-preview", "trial")])
def test_on_netlify_the_address_comes_from_the_environment(tmp_path, context, used):
    settings = {"NETLIFY": "true", "CONTEXT": context, "URL": "live", "DEPLOY_PRIME_URL": "trial"}
    result = tiletalk("build", cwd=tmp_path, **settings)
    assert (result.returncode, f"“{used}”" in result.stderr) == (2, True)
