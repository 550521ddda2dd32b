"""Follows docs/slides.md as an author would."""

import re
from pathlib import Path

from support.command import tiletalk
from support.sites import read_folder, text_of

GUIDE = (Path(__file__).parents[2] / "docs" / "slides.md").read_text("utf-8")


def test_the_guide_leads_to_a_talk_and_its_embed(tmp_path, tiny_list):
    assert tiletalk("init", "talk", cwd=tmp_path).returncode == 0
    talk = tmp_path / "talk"
    (talk / "175-vowels.md").unlink()
    for name, text in re.findall(r'```\w+ title="(.+?)"\n(.*?)```', GUIDE, re.S):
        (talk / name).write_text(text, "utf-8")
    built = tiletalk("build", "--words", tiny_list, cwd=talk)
    assert (built.returncode, "Warning" in built.stderr) == (0, False), built.stderr

    files = read_folder(talk / "dist")
    assert "Words at the Tuesday club" in text_of(files["index.html"])
    assert "many of our 3 words" in text_of(files["endings/index.html"])
    assert b"SE,1" in files["charts/endings.csv"]
    assert b'fill="#c70000"' in files["charts/endings.svg"]
    for path in re.findall(r"https://example\.org/talk/([\w/.]*)", GUIDE):
        assert path in files or f"{path}index.html" in files, path
