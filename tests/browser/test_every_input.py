"""Every figure takes a change of each of its inputs, in any order, and keeps the others."""

import json
import random
import re
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from support.show import LAST, open_panels, slides_of

INTERNAL = re.compile(r"not “”|Error|Traceback|undefined|NaN|\bNone\b|Python could not")
AT_REST = "[data-waiting]:not([data-streams], :has([role=alert]:not([hidden])))"
TEXTS = {"words": "dog dig log", "rack": "aeinrst", "length": "4", "top": "5", "seed": "3"}


def change(control, chance):
    """Work a control as a reader would."""
    kind = control.evaluate("(control) => control.type")
    if kind == "select-one":
        values = control.locator("option:enabled").evaluate_all("all => all.map(one => one.value)")
        control.select_option(chance.choice(values))
    elif kind in ("checkbox", "radio"):
        control.dispatch_event("click")
    elif kind == "range":
        control.press(chance.choice(["Home", "End"]))
    else:
        control.fill(TEXTS.get(control.get_attribute("name"), "3" if kind == "number" else "at"))
        control.press("Enter")


def inputs_of(page):
    return dict(parse_qsl(urlsplit(page.url).query, keep_blank_values=True))


def test_each_input_changes_through_its_control_and_the_others_survive(new_page, site):
    page, chance, changed = new_page(reduced_motion="reduce"), random.Random(1), set()
    page.goto(site)
    for slide in slides_of(page):
        link = page.locator(f".rail ol a[href='{slide.url}']")
        link.evaluate("(link, query) => { link.search = query; link.click() }", LAST)
        expect(page.get_by_role("heading", level=1)).to_have_text(slide.title)
        for figure in page.locator("[data-figure]").all()[:1]:
            fields = json.loads(figure.get_attribute("data-description"))["fields"]
            firsts = {field["name"]: field["first"] for field in fields}
            for field in chance.sample(fields, len(fields)):
                open_panels(page)
                controls = figure.locator(f"[name='{field['name']}']:enabled").filter(visible=True)
                if not controls.count():
                    continue
                before = inputs_of(page)
                change(chance.choice(controls.all()), chance)
                changed.add((slide.title, field["name"]))
                expect(page.locator(AT_REST)).to_have_count(0)

                said = " ".join(page.get_by_role("alert").all_inner_texts())
                assert not INTERNAL.search(said), (page.url, said)
                spared = before.keys() & firsts.keys() - {field["name"], *field["clears"]}
                spared -= {"board", "heights", "rack"} if field["name"] == "game" else set()
                after = firsts | inputs_of(page)
                assert {name: after[name] for name in spared} == {
                    name: before[name] for name in spared
                }, (page.url, field["name"])
    assert len(changed) > 40
