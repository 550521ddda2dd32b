"""The page of licences covers what a site ships, down to what is inside Pyodide's WebAssembly."""

import gzip
import json
from pathlib import Path

from support.sites import text_of

PACKAGE = json.loads((Path(__file__).parents[2] / "package.json").read_text("utf-8"))

# Text that shows a library to be in the WebAssembly, and a line of that library's notice.
LINKED = {
    b"emscripten_": "Emscripten authors",
    b"ZSTD_compress": "Meta Platforms",
    b"BZ2_bzCompress": "Julian R Seward",
    b"ffi_call": "Anthony Green",
    b"expat_": "Thai Open Source Software Center",
    b"mpd_qquantize": "Stefan Krah",
    b"hiwire_new": "github.com/hoodmane/hiwire",
    b"mimalloc": "Daan Leijen",
    b"lzma_code": "tukaani-project/xz",
    b"sqlite3_open": "sqlite.org/copyright",
    b" inflate 1.": "Jean-loup Gailly and Mark Adler",
}


def test_pyodides_source_and_the_libraries_linked_into_it_are_given(site_files):
    page = text_of(site_files["source/licences/index.html"])
    assert f"github.com/pyodide/pyodide/tree/{PACKAGE['dependencies']['pyodide']}" in page
    [wasm] = [gzip.decompress(data) for name, data in site_files.items() if "wasm.bin" in name]
    for symbol, notice in LINKED.items():
        assert (symbol in wasm, notice in page) == (True, True), symbol


def test_the_lists_of_hidden_words_are_credited(site_files):
    page = text_of(site_files["source/licences/index.html"])
    for credit in ("Titus Wormer", "Shutterstock, Inc.", "Attribution 4.0 International"):
        assert credit in page
