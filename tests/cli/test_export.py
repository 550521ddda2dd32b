"""`tiletalk export`, with a real browser."""

import json

import pptx
import pytest
from pypdf import PdfReader

from support.command import tiletalk

CHART = {
    "data": {"values": [{"pet": "otter", "n": 1}, {"pet": "vole", "n": 2}]},
    "params": [{"name": "least", "value": 1, "bind": {"input": "number"}}],
    "transform": [{"filter": "datum.n >= least"}],
    "mark": "bar",
    "encoding": {"x": {"field": "n", "type": "quantitative"}, "y": {"field": "pet"}},
    "description": "Voles lead.",
}
SCENES = """# Pets & <vets>?
Two pets.

{{ chart("pets.vl.json") }}

{{ scene(least=2) }}
One pet. See [the list](2-list.md).

## Explorations
- Which leads?

  > SECRET answer

## Notes
SECRET note
"""


@pytest.fixture(scope="module")
def talk(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export")
    (folder / "tiletalk.toml").write_text('notes = true\nbase_url = "https://example.org/"')
    (folder / "pets.vl.json").write_text(json.dumps(CHART))
    (folder / "1-pets.md").write_text(SCENES.replace("<vets>", r"\<vets\>"))
    (folder / "2-list.md").write_text("# A list\n" + "".join(f"- Item {n}\n" for n in range(60)))
    return folder


@pytest.fixture
def export(talk, tiny_list):
    return lambda *flags, **env: tiletalk("export", "--words", tiny_list, *flags, cwd=talk, **env)


def pages_of(file):
    return [" ".join(page.extract_text().split()) for page in PdfReader(file).pages]


def test_a_pdf_has_a_page_of_real_text_for_each_scene_and_no_notes(export, talk):
    assert export("talk.pdf").returncode == 0
    first, second, long = pages_of(talk / "talk.pdf")
    assert [text in first for text in ("Two pets.", "otter", "One pet.")] == [True, True, False]
    assert [text in second for text in ("Which leads?", "vole", "otter")] == [True, True, False]
    assert ("Item 59" in long, "SECRET" in first + second + long) == (True, False)
    pdf = PdfReader(talk / "talk.pdf")
    assert {(page.mediabox.width, page.mediabox.height) for page in pdf.pages} == {(960, 540)}
    assert [mark.title for mark in pdf.outline] == ["Pets & <vets>?", "A list"]
    links = [link["/A"]["/URI"] for page in pdf.pages for link in page.annotations or ()]
    assert links == ["https://example.org/list/"]


def test_notes_follow_the_last_scene_of_their_slide(export, talk):
    assert export("notes.PDF", "--last-scenes", "--notes").returncode == 0
    last, notes, long = pages_of(talk / "notes.PDF")
    assert ("One pet." in last, notes.count("SECRET"), "Item 0" in long) == (True, 2, True)


def test_a_powerpoint_file_has_titles_alternative_text_and_notes(export, talk):
    assert export("talk.pptx", "--notes").returncode == 0
    first, second, _ = pptx.Presentation(talk / "talk.pptx").slides
    title, picture = first.shapes
    assert (title.text, picture.image.size) == ("Pets & <vets>?", (1920, 1080))
    assert picture.element.nvPicPr.cNvPr.get("descr") == "Pets & <vets>?: Two pets. Voles lead."
    assert picture.image.blob != second.shapes[1].image.blob
    assert second.notes_slide.notes_text_frame.text.count("SECRET") == 2


def test_what_is_missing_is_named_and_the_old_file_is_kept(export, talk, tmp_path):
    (tmp_path / "pptx.py").write_text("raise ImportError")
    (talk / "old.pdf").write_text("old")
    for result, message in [
        (export("old.key"), "must be a .pdf or a .pptx"),
        (export("old.pdf", PYTHONPATH=tmp_path), "pip install playwright pypdf python-pptx"),
        (export("old.pdf", TILETALK_CHROMIUM=tmp_path / "absent"), "could not be started"),
    ]:
        assert (result.returncode, message in result.stderr) == (2, True), result.stderr
    assert (talk / "old.pdf").read_text() == "old"
