"""Scenes in a slide's Markdown."""

import pytest

from tiletalk import TiletalkError

DAWG = '# A\n{{ figure("dawg", words="cat cats bat bats") }}\n\n'
"""The next line is the fourth."""


def test_a_scene_keeps_the_inputs_of_the_last_and_shares_its_drawing_if_it_can(load):
    body = """{{ scene(step=1) }} One
- item
{{ scene(step=3, run=true) }}
Two
. . .
Three
{{ scene(words="dog") }}
```
. . .
```"""
    [slide] = load(DAWG + body).slides
    told = slide.for_scripts
    assert [(one["inputs"], one["run"], one["answer"]) for one in told["scenes"]] == [
        ({"step": "1"}, "", 0),
        ({"step": "3"}, "step", 0),
        ({"step": "3"}, "", 0),
        ({"words": "dog", "step": "3"}, "", 1),
    ]
    assert ["DOG" in answer for answer in told["answers"]] == [False, True]
    assert [scene.prose for scene in slide.scenes][1:3] == [["<p>Two</p>"], ["<p>Three</p>"]]
    assert ". . ." in slide.scenes[3].prose[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (DAWG + "A\n{{ scene(stepp=1) }}", "line 5: there is no input “stepp”"),
        (DAWG + "A\n\n{{ scene(step='x') }}", "line 6: “step” must be a number"),
        (DAWG + "A\n{{ scene(words='c4t') }}", "line 5: “4” is not a tile"),
        (DAWG + "A\n{{ scene(parts='nonesuch') }}", "line 5: the figure has no part “nonesuch”"),
        (DAWG + "A\n{{ scene(words='cat', run=true) }}", "line 5: run=true needs a step"),
        (DAWG + "A {{ scene(step=1) }}", "line 4: a scene must begin its line"),
        (DAWG + "<div>\n\n. . .\n\n</div>", "line 6: a scene must begin its line"),
        ("# A\nB\n{{ scene(step=1) }}", "line 3: .*only on a slide with one chart or figure"),
        ("# A\n" + "b\n. . .\n" * 50, "line 101: .*limit of 50 scenes"),
    ],
    ids=range(9),
)
def test_a_mistake_in_a_scene_has_its_line(load, text, message):
    with pytest.raises(TiletalkError, match=f"1-a.md, {message}"):
        load(text)
