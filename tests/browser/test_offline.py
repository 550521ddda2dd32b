"""Save for offline, with the server really stopped and with one deploy after another."""

import base64
import hashlib
import json
import socket
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from threading import Event

import pytest
from playwright.sync_api import expect

from support.browser import NARROW, axe_violations, scrolls_sideways, wait_for_python
from support.sites import MOUNT, page_paths
from tiletalk.site.server import SiteServer

WORKERS = "navigator.serviceWorker.getRegistrations().then(all => all.map(one => one.scope))"
COPIES = "caches.keys()"
RELEASED = Path(__file__).parents[1] / "released"


class Host(SiteServer):
    """A server that also drops its open connections when it stops."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.connections = []

    def get_request(self):
        connection, address = super().get_request()
        self.connections.append(connection)
        return connection, address

    def __exit__(self, *_):
        super().__exit__()
        for connection in self.connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


class Interrupted(dict):
    """A site's files. The request for its word list hangs, and is cut off once `drop` is set."""

    def __init__(self, files):
        super().__init__(files)
        self.reached, self.drop = Event(), Event()

    def __getitem__(self, name):
        if name.endswith("gaddag.bin"):
            self.reached.set()
            self.drop.wait(60)
            raise ConnectionError
        return super().__getitem__(name)


@pytest.fixture
def page(new_page):
    return new_page(errors_expected=True)


def save(page, url):
    page.goto(url)
    page.get_by_role("button", name="Save for offline").click()
    expect(page.locator("[data-offline]")).to_have_text("Saved for offline")
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")


def expect_state(page, state):
    expect(page.locator("[data-offline]")).to_have_attribute("data-offline", state)


def wait_for_copies(page, condition):
    """Wait until a condition holds of the caches' `names`. Playwright cannot poll a promise."""
    page.evaluate("() => { setInterval(async () => (window.names = await caches.keys()), 50) }")
    page.wait_for_function(f"() => window.names && {condition}")


def clear_http_cache(page):
    """The browser's own cache could hide a file that was not saved."""
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def expect_title(page, url, title):
    clear_http_cache(page)
    page.goto(url + "handout/")
    expect(page.get_by_role("heading", level=1)).to_have_text(title)


def expect_show(page, url, title, words):
    clear_http_cache(page)
    page.goto(url + "?mode=pattern&q=*")
    expect(page.get_by_role("heading", level=1)).to_have_text(title)
    expect(page.locator(".results .word")).to_have_text(words)


def test_the_whole_show_works_with_the_server_stopped(page, site_files):
    with Host(site_files, mount=MOUNT) as host:
        for path in ("embed/word-lengths/", "conclusion/"):
            page.goto(host.url + path)
        assert (page.evaluate(WORKERS), page.evaluate(COPIES)) == ([], [])
        page.set_viewport_size(NARROW)
        save(page, host.url + "conclusion/")
        assert page.locator("dialog.offline progress").evaluate("bar => bar.value") > 0.99
        assert axe_violations(page) == []
        assert not scrolls_sideways(page)

    clear_http_cache(page)
    paths = page_paths(site_files) + [name for name in site_files if name.startswith("assets/")]
    fetch = "urls => Promise.all(urls.map(url => fetch(url).then(reply => reply.status)))"
    assert set(page.evaluate(fetch, [host.url + path for path in paths])) == {200}
    page.goto(host.url + "finder?q=?all")
    expect(page.get_by_role("status")).to_contain_text("83 words")
    file = {"name": "own.txt", "mimeType": "", "buffer": "año\nniño\n".encode("cp1252")}
    page.locator("[type=file]").set_input_files(file)
    expect(page.locator("[data-about]")).to_contain_text("own.txt: 2 words")
    page.goto(host.url + "sparseness/index.html")
    expect(page.locator("tt-chart[data-live]")).to_be_visible()
    page.goto(host.url + "charts/")
    for label, start in [("CSV", b"Letters,Words"), ("PNG", b"\x89PNG")]:
        with page.expect_download() as download:
            page.locator("#word-lengths").get_by_role("link", name=label).click()
        assert download.value.path().read_bytes().startswith(start)
    page.goto(host.url + "play/?game=scrabble&seed=1")
    wait_for_python(page)


def test_a_failed_update_keeps_the_old_copy_and_a_good_one_replaces_it(page, deploys):
    pets, birds = deploys
    [old_words], [new_words] = ([n for n in files if n.endswith("gaddag.bin")] for files in deploys)
    with Host(pets) as host:
        save(page, host.url)
        old_copy = page.evaluate(COPIES)
        half_deployed = {new_words: pets[old_words], "handout/index.html": pets["index.html"]}
        for name, stale in half_deployed.items():
            host.files = birds | {name: stale}
            page.get_by_role("button", name="Close").click()
            page.get_by_role("button", name="Saved for offline").click()
            expect(page.get_by_role("alert")).to_contain_text(
                f"could not be updated. /{name.removesuffix('index.html')} is from another version"
            )
            assert page.evaluate(COPIES) == old_copy
    expect_show(page, host.url, "Pets", ["horse", "cat", "dog"])

    with Host(birds, host.server_port):
        page.goto(host.url + "handout/")
        expect(page.get_by_role("heading", level=1)).to_have_text("Birds")
        wait_for_copies(page, f"!names.includes({old_copy[0]!r})")
        wait_for_copies(page, "names.length === 1")
    expect_show(page, host.url, "Birds", ["robin", "wren", "hen", "owl"])


def test_two_sites_on_one_origin_are_saved_and_removed_apart(page, deploys):
    pets, birds = deploys
    with Host(pets | {f"birds/{name}": content for name, content in birds.items()}) as host:
        outer, inner = host.url, host.url + "birds/"
        for url in (outer, inner):
            save(page, url + "handout/")
        page.goto(outer + "handout/")
        page.get_by_role("button", name="Saved for offline").click()
        for button, sites in [
            ("Remove", [inner]),
            ("Save now", [outer, inner]),
            ("Remove", [inner]),
        ]:
            page.get_by_role("button", name=button).click()
            expect_state(page, "saved" if outer in sites else "absent")
            assert sorted(page.evaluate(WORKERS)) == sites
            assert sorted(name.split()[1] for name in page.evaluate(COPIES)) == sites
    page.goto(inner + "handout/")
    expect(page.get_by_role("heading", level=1)).to_have_text("Birds")


def test_a_failed_save_says_why_keeps_nothing_and_can_be_tried_again(page, deploys):
    files = deploys[0]
    with Host({name: files[name] for name in files if name != "charts/index.json"}) as host:
        page.goto(host.url + "handout/")
        page.get_by_role("button", name="Save for offline").click()
        problem = page.get_by_role("alert")
        expect(problem).to_have_text(
            "Nothing was saved. The site answered 404 for /charts/index.json."
        )
        assert (page.evaluate(WORKERS), page.evaluate(COPIES)) == ([], [])
        host.files = files
        page.get_by_role("button", name="Save now").click()
        expect(page.get_by_role("button", name="Remove the saved copy")).to_be_visible()
        expect(problem).to_be_hidden()


def test_a_network_that_hangs_is_not_waited_for(page, deploys):
    with Host(deploys[0]) as host:
        save(page, host.url + "handout/")
    with socket.create_server(("127.0.0.1", host.server_port)):  # It listens, and never answers.
        page.goto(host.url + "charts/")
        expect(page.get_by_role("heading", level=1)).to_have_text("Charts")


def begin_interrupted_save(page, host):
    page.goto(host.url + "handout/")
    page.get_by_role("button", name="Save for offline").click()
    assert host.files.reached.wait(30)


def test_a_save_outlives_its_page_and_fetches_no_file_twice(page, deploys):
    pets = deploys[0]
    with Host(Interrupted(pets)) as host:
        begin_interrupted_save(page, host)
        page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
        host.files.drop.set()
        expect(page.get_by_role("alert")).to_contain_text("Saving will go on when it answers.")

        # The files come in reverse order, so the embeds are saved, and may not be asked for.
        host.files = {name: pets[name] for name in pets if not name.startswith("embed/")}
        page.goto(host.url + "charts/")
        expect_state(page, "saved")
        assert len(page.evaluate(COPIES)) == 1
    expect_title(page, host.url, "Pets")


def test_a_save_that_a_deploy_overtakes_ends_with_the_new_build(page, deploys):
    with Host(slow := Interrupted(deploys[0])) as host:
        begin_interrupted_save(page, host)
        host.files = deploys[1]
        slow.drop.set()
        expect_state(page, "saved")
        [copy] = page.evaluate(COPIES)
        assert copy.endswith(json.loads(deploys[1]["build.json"])["build"])


def test_a_lost_connection_is_tried_again_while_the_page_is_open(page, deploys):
    page.clock.install()
    with Host(slow := Interrupted(deploys[0])) as host:
        begin_interrupted_save(page, host)
        slow.drop.set()
        expect(page.get_by_role("alert")).to_contain_text("could not be reached")
        host.files = deploys[0]
        page.clock.fast_forward(10_000)
        expect_state(page, "saved")
        expect(page.get_by_role("alert")).to_be_hidden()


def test_a_full_disk_is_told_and_nothing_is_kept(page, deploys):
    with Host(deploys[0]) as host:
        page.goto(host.url + "handout/")
        quota = {"origin": host.url.rstrip("/"), "quotaSize": 1_000_000}
        page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
        page.get_by_role("button", name="Save for offline").click()
        expect(page.get_by_role("alert")).to_contain_text("no room")
        assert (page.evaluate(WORKERS), page.evaluate(COPIES)) == ([], [])


def test_a_save_can_be_stopped_from_another_tab_and_leaves_nothing(page, deploys):
    with Host(Interrupted(deploys[0])) as host:
        begin_interrupted_save(page, host)
        other = page.context.new_page()
        other.goto(host.url + "charts/")
        other.get_by_role("button", name="Saving…").click()
        other.get_by_role("button", name="Stop and discard").click()
        for tab in (other, page):
            expect_state(tab, "absent")
        assert (page.evaluate(WORKERS), page.evaluate(COPIES)) == ([], [])
        expect(page.get_by_role("alert")).to_be_hidden()
        host.files.drop.set()


def test_the_copy_of_a_site_that_has_gone_says_so_until_it_is_back(page, deploys):
    with Host(deploys[0]) as host:
        save(page, host.url + "handout/")
        host.files = {}
        page.reload()
        expect(page.get_by_role("heading", level=1)).to_have_text("Pets")
        page.get_by_role("button", name="no longer kept up to date").click()
        expect(page.get_by_text("keeps itself up to date")).to_be_hidden()
        expect(page.get_by_role("button", name="Remove the saved copy")).to_be_visible()
        host.files = deploys[0]
        page.reload()
        expect_state(page, "saved")


def test_a_site_that_has_moved_is_followed(page, deploys):
    class Redirect(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(301)
            self.send_header("Location", new.url + self.path[1:])
            self.end_headers()

    with Host(deploys[0]) as old:
        save(page, old.url + "handout/")
    with Host(deploys[1]) as new, Host({}, old.server_port) as signpost:
        signpost.RequestHandlerClass = Redirect
        page.reload()
        expect(page).to_have_url(new.url + "handout/")
        expect(page.get_by_role("heading", level=1)).to_have_text("Birds")
    expect_title(page, old.url, "Pets")
    expect_state(page, "lost")


def with_first_worker(files):
    """The site with the first release's worker, which saves the files listed in front of it."""
    listed = [
        {
            "path": name.removesuffix("index.html"),
            "size": len(content),
            "sha256": base64.b64encode(hashlib.sha256(content).digest()).decode(),
        }
        for name, content in files.items()
        if not name.startswith("offline.")
    ]
    heading = f"self.DEPLOY = {json.dumps({'version': 'first', 'marks': [], 'files': listed})};"
    worker = (RELEASED / "1" / "offline-worker.txt").read_bytes()
    return files | {"offline.js": heading.encode() + worker}


def with_second_worker(files):
    """The site with the second release's worker, which saves it when it is told to."""
    manifest = json.loads(files["offline.json"])
    manifest["files"] = [file for file in manifest["files"] if file["path"] != "offline.js"]
    worker = (RELEASED / "2" / "browser" / "offline-worker.txt").read_bytes()
    return files | {"offline.js": worker, "offline.json": json.dumps(manifest).encode()}


@pytest.mark.parametrize("with_released_worker", [with_first_worker, with_second_worker])
def test_a_copy_that_a_release_saved_serves_until_a_newer_one_is_whole(
    page, deploys, with_released_worker
):
    pets, birds = deploys
    with Host(with_released_worker(pets)) as host:
        page.goto(host.url + "build.json")
        page.evaluate("""async () => {
            await navigator.serviceWorker.register("offline.js");
            (await navigator.serviceWorker.ready).active.postMessage("save");
        }""")
        wait_for_copies(page, "names.length === 1 && !names[0].endsWith('unfinished')")
        [old_copy] = page.evaluate(COPIES)
        host.files = Interrupted(birds)
        page.goto(host.url + "handout/")
        assert host.files.reached.wait(30)
    host.files.drop.set()
    expect_title(page, host.url, "Pets")
    expect_state(page, "saved")

    with Host(birds, host.server_port):
        page.goto(host.url + "handout/")
        wait_for_copies(page, f"!names.includes({old_copy!r})")
    expect_title(page, host.url, "Birds")
