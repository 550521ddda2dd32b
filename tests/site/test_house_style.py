"""A house style is set once, and reaches every page and every form of a chart."""

import json
import re
import shutil
from base64 import b64encode
from colorsys import rgb_to_hsv
from html import unescape
from io import BytesIO
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from support.command import tiletalk
from support.sites import read_folder
from tiletalk.drawing.charts.house import HouseStyle

FONT = (
    Path(__file__).parents[2] / "node_modules/@fontsource/dosis/files/dosis-latin-200-normal.woff2"
)
SOURCE = "Analysis: <b>Club</b> & co"
SPEC = {
    "data": {"values": [{"pet": pet, "n": n} for n, pet in enumerate(["cat", "dog", "hen"], 1)]},
    "params": [{"name": "least", "value": 0, "bind": {"input": "range", "name": "At least"}}],
    "transform": [{"filter": "datum.n >= least"}],
    "mark": "bar",
    "encoding": {"x": {"field": "n", "type": "quantitative"}, "color": {"field": "pet"}},
}
SETTINGS = f"""source = "{SOURCE}"
words_name = "Our <i>pets</i>"
base_url = "https://example.org/"
pages = ["read"]
[theme]
palette = ["#C70000", "005689", "#666"]
css = "club.css"
"""


@pytest.fixture(scope="module")
def build(tmp_path_factory, tiny_list):
    folder = tmp_path_factory.mktemp("house")
    shutil.copy(FONT, folder / "club.woff2")
    (folder / "club.css").write_text("h1 { color: teal }")
    for name in ("pets", "vets"):
        (folder / f"{name}.vl.json").write_text(json.dumps(SPEC))
    calls = ['"word-lengths"', '"pets.vl.json"', '"vets.vl.json", source="The vet"']
    calls.append('"pets.vl.json", least=3, id="most"')
    (folder / "1-a.md").write_text("# A\n\n" + "\n\n".join(f"{{{{ chart({c}) }}}}" for c in calls))

    def with_settings(text):
        (folder / "tiletalk.toml").write_text(text)
        built = tiletalk("build", "--words", tiny_list, cwd=folder)
        assert built.returncode == 0, built.stderr
        return read_folder(folder / "dist")

    return with_settings


@pytest.fixture(scope="module")
def files(build):
    return build(SETTINGS + 'font = "club.woff2"')


def text_of(markup):
    return unescape(re.sub("<[^>]*>", "", markup.decode()))


def test_the_palette_colours_our_charts_and_the_authors(files):
    assert b'fill="#c70000"' in files["charts/word-lengths.svg"]
    for form in ("charts/pets.svg", "embed/pets/index.html"):
        bars = re.search(rb"role-mark.*?</g>", files[form])[0]
        assert re.findall(rb'fill="(.*?)"', bars) == [b"#c70000", b"#005689", b"#666666"]
    for picture in ("charts/word-lengths.png", "cards/a.png"):
        colours = Image.open(BytesIO(files[picture])).convert("RGB").getcolors(10**6)
        assert max(n for n, colour in colours if colour == (0xC7, 0, 0)) > 10_000


def test_the_font_is_in_pages_embeds_and_pictures(build, files):
    held = b64encode(FONT.read_bytes())
    holders = {Path(name).name for name in files if held in files[name]}
    assert holders >= {"site.css", "embed.css", "word-lengths.svg", "pets.svg"}
    plain = build(SETTINGS)
    assert b"@font-face{font-family:Dosis" in plain["charts/word-lengths.svg"]
    assert [files[name] == plain[name] for name in ("cards/a.png", "charts/pets.png")] == [0, 0]


def test_the_style_sheet_reaches_every_page(files):
    pages = [name for name in files if name.endswith(".html")]
    assert {"404.html", "embed/pets/index.html", "read/index.html"} <= {*pages}
    assert [name for name in pages if b"media/club.css" not in files[name]] == []


def test_the_source_and_the_lists_name_are_shown_as_text(files):
    for name in ("charts/word-lengths.svg", "charts/pets.svg", "embed/pets/index.html"):
        assert SOURCE in text_of(files[name]), name
    for name in ("charts/vets.svg", "embed/vets/index.html"):
        assert ("The vet" in text_of(files[name]), SOURCE in text_of(files[name])) == (True, False)
    assert "Our <i>pets</i>" in text_of(files["index.html"])
    assert b"pets.txt" not in files["index.html"]


def test_the_files_of_a_filtered_chart_have_its_rows_and_state_its_filter(files):
    assert files["charts/most.csv"].split() == [b"pet,n", b"hen,3"]
    assert len(files["charts/pets.csv"].split()) == 4
    assert b">At least: 3<" in files["charts/most.svg"]
    assert b"At least" not in files["charts/pets.svg"]


@settings(max_examples=200)
@given(st.lists(st.binary(min_size=3, max_size=3).map(lambda rgb: f"#{rgb.hex()}"), max_size=3))
def test_the_colours_that_carry_a_meaning_stay_apart(colours):
    palette = HouseStyle(("#c70000", *colours)[-3:]).palette
    for scheme in (0, 1):
        names = ("blue", "orange", "green", "purple", "red")
        hsv = {name: rgb_to_hsv(*bytes.fromhex(palette[name][scheme][1:])) for name in names}
        hues = [360 * hue for hue, saturation, value in hsv.values() if saturation * value > 40]
        assert len(hues) >= 3
        assert min(abs((a - b + 180) % 360 - 180) for a, b in combinations(hues, 2)) > 18
