"""A reader's own list is read by the code of the command line, and stays until it is removed."""

from itertools import product
from string import ascii_lowercase

import pytest
from playwright.sync_api import expect

from support.browser import axe_violations, wait_for_python
from support.layout import WALLS
from support.sites import HOSTILE
from support.word_lists import workbook
from tiletalk.site.server import SiteServer

CLUB = f"word;meaning\r\nzap;{HOSTILE}\r\npaz;\r\nx-ray;\r\n".encode("utf-16")

# It writes the first version of the stored format, which every later site must open.
STORE = """(snapshot) => new Promise((done) => {
  const opening = indexedDB.open("tiletalk-own-list");
  opening.onsuccess = () => {
    const writing = opening.result.transaction("lists", "readwrite");
    writing.objectStore("lists").put({
      version: 1, id: "0.1", name: "old.txt", hand: "cat", columns: [],
      settings: {column: "", fold_accents: false, no_names: false},
      file: new TextEncoder().encode("act\\ncat").buffer,
      snapshot: new Uint8Array(snapshot).buffer,
    }, new URL("/", location).href);
    writing.oncomplete = done;
  };
})"""


@pytest.fixture
def host(deploys):
    with SiteServer(deploys[0]) as server:
        yield server


def choose(page, name, data):
    page.locator("[type=file]").set_input_files({"name": name, "mimeType": "", "buffer": data})


def expect_list(page, name, words):
    expect(page.locator(".in-use")).to_contain_text(name)
    expect(page.locator("[data-figure]")).to_have_attribute("data-own-list", name)
    expect(page.locator(".results .word")).to_have_text(words)


def test_a_list_outlasts_bad_files_reload_and_a_redeploy(page, host, deploys, sample_words):
    requests = []
    page.context.on("request", lambda request: requests.append(request))
    page.goto(host.url)
    wait_for_python(page)
    assert not [one for one in requests if "decoder" in one.url]
    choose(page, "club.csv", CLUB)
    expect_list(page, "club.csv", ["paz", "zap"])
    expect(page.locator("[data-about]")).to_contain_text("as a title or header: “word;meaning”")

    choose(
        page, "long.txt", "\n".join(map("".join, product(sample_words, ascii_lowercase))).encode()
    )
    expect(page.locator(".own-list").get_by_role("progressbar")).to_be_visible()
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator(".own-list").get_by_role("progressbar")).to_be_hidden()
    choose(page, "empty.txt", b"")
    expect(page.get_by_role("alert")).to_contain_text("empty.txt is empty")
    choose(page, "animals.xlsx", workbook([["cat"]]))
    expect(page.get_by_role("alert")).to_contain_text("Save it as CSV")
    expect(page.get_by_role("alert")).to_contain_text("still uses club.csv")
    assert axe_violations(page) == []
    assert {one.method for one in requests} == {"GET"}

    requests.clear()
    host.files = deploys[1]
    page.goto(host.url)
    expect_list(page, "club.csv", ["paz", "zap"])
    page.get_by_role("button", name="zap").click()
    expect(page.locator(".meaning")).to_have_text(HOSTILE)
    page.get_by_role("button", name="Close").click()
    assert not [one for one in requests if one.url.endswith(("decoder.bin", "gaddag.bin"))]

    page.get_by_role("button", name="Remove").click()
    expect(page.get_by_role("status")).to_contain_text("a list of 4")
    with page.expect_request("**/gaddag.bin"):
        page.reload()
    expect(page.locator(".in-use")).to_be_hidden()


def test_the_reader_chooses_a_column_and_finds_it_again_after_back(new_page, site):
    page = new_page(viewport=WALLS[0][0])
    columns = page.get_by_label("The words are in")
    rows = "Kind,Beast,Nom\npet,cat,chat\nwild,fox,renard\npet,dog,chien\nwild,elk,élan"
    page.goto(site + "finder/?mode=prefix&q=ch")
    choose(page, "animals.csv", rows.encode("cp1252"))
    expect(page.get_by_role("alert")).to_contain_text("“Kind” mostly repeats itself")
    columns.select_option(label="Column 3, “Nom”: chat, renard, chien")
    expect_list(page, "animals.csv", ["chien", "chat"])

    page.keyboard.press("PageDown")
    expect(page.locator(".finder")).to_have_count(0)
    page.go_back()
    expect_list(page, "animals.csv", ["chien", "chat"])
    page.get_by_text("Settings for reading animals.csv").click()
    expect(columns).to_have_value("3")

    page.keyboard.press("PageUp")  # A scene's words are about the site's list.
    expect(page.get_by_role("status")).to_contain_text("a list of 12,893")
    page.keyboard.press("PageDown")
    expect(page.get_by_role("status")).to_contain_text("a list of 4")

    page.get_by_role("button", name="Embed").click()
    dialog = page.locator("dialog.share")
    expect(dialog.get_by_text("will have the site’s list")).to_be_in_viewport()
    assert dialog.evaluate("dialog => dialog.scrollHeight <= dialog.clientHeight")
    page.keyboard.press("Escape")
    expect(page.locator("iframe")).to_have_count(0)


def test_the_reader_chooses_an_editions_tiles(page, host):
    page.goto(host.url + "?mode=contains&q=ár")
    choose(page, "palabras.txt", "árbol\ncaro\naño".encode())
    expect_list(page, "palabras.txt", ["árbol"])
    page.get_by_label("Tile set").select_option(label="Spanish")
    expect_list(page, "palabras.txt", ["arbol", "caro"])


def test_a_snapshot_that_cannot_be_opened_is_made_again_though_storage_is_full(page, host):
    page.goto(host.url)
    expect(page.locator("[data-engine=busy], [data-engine=ready]").first).to_be_attached()
    page.evaluate("async () => { while (!(await indexedDB.databases()).length); }")
    page.evaluate(STORE, [*b"damaged"])
    page.add_init_script("""IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError");
    }""")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("storage is full, so old.txt will last only")
    expect_list(page, "old.txt", ["act", "cat"])


def test_a_browser_that_refuses_storage_can_still_search_a_list(page, host):
    page.add_init_script("""Object.defineProperty(window, "indexedDB", {
        get() { throw new DOMException("", "SecurityError"); },
    })""")
    page.goto(host.url)
    choose(page, "club.csv", CLUB)
    expect_list(page, "club.csv", ["paz", "zap"])
    expect(page.get_by_role("alert")).to_contain_text("does not let the site store anything")
