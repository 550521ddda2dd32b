"""What a released site stored in a reader's browser opens whole in today's."""

import json
from pathlib import Path

from playwright.sync_api import expect

STORED = Path(__file__).parents[1] / "released" / "2" / "browser"

# The sample writes each ArrayBuffer as {"base64": …}, and its key without the origin.
FILL_INDEXED_DB = """(text) => new Promise((done) => {
  const bytesOf = (base64) => Uint8Array.from(atob(base64), (char) => char.charCodeAt(0)).buffer;
  const sample = JSON.parse(text, (_, value) => (value.base64 ? bytesOf(value.base64) : value));
  const opening = indexedDB.open(sample.database, sample.version);
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore(sample.store).put(sample.value, location.origin + sample.key);
  opening.onsuccess = () => done(opening.result.close());
})"""


def test_the_finders_kept_list_opens_with_its_words_settings_and_file(page, site):
    page.goto(site + "source/licences/")
    page.evaluate(FILL_INDEXED_DB, (STORED / "indexed-db.json").read_text("utf-8"))
    page.goto(site + "finder/?mode=pattern&q=*")
    words = page.locator(".results .word")
    expect(page.locator(".in-use")).to_contain_text("bêtes.csv")
    expect(words).to_have_text(["renard", "chien", "chat", "elan"])

    page.get_by_text("Settings for reading bêtes.csv").click()
    columns = page.get_by_label("The words are in")
    expect(columns).to_have_value("3")
    columns.select_option("2")
    expect(words).to_have_text(["cat", "dog", "elk", "fox"])


def test_a_kept_edit_opens_in_the_code_editor(page, site):
    stored = json.loads((STORED / "local-storage.json").read_text("utf-8"))
    page.goto(site + "source/licences/")
    page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    page.goto(site + "code/")
    lines = page.get_by_role("textbox", name="The code of the").locator(".cm-line")
    expect(lines).to_have_text(["# Café, “quoted”", 'print("kept", 6 * 7)', ""])
