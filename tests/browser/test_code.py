"""The editor at /code/, and the Python of its own that runs the code."""

from playwright.sync_api import expect

from support.browser import NARROW, axe_violations, wait_for_python
from tiletalk.figures.code.programs import PROGRAMS

KEY = "Object.keys(localStorage).find((key) => key.endsWith(':code:trie'))"

HURRY = """() => {
  const { setTimeout } = window;
  window.setTimeout = (work, delay, ...rest) => {
    if (delay === 10_000) [window.setTimeout, delay] = [setTimeout, 100];
    return setTimeout(work, delay, ...rest);
  };
}"""
"""Makes the next wait of ten seconds a short one."""


def editor_of(page):
    return page.get_by_role("textbox", name="The code of the")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def run(page, source):
    editor_of(page).press("ControlOrMeta+a")
    page.keyboard.insert_text(source)
    page.keyboard.press("ControlOrMeta+Enter")


def expect_outcome(page, text):
    expect(page.locator(".outcome:visible")).to_contain_text(text, use_inner_text=True)


def test_no_code_harms_the_page_the_next_run_or_the_shows_python(page, site):
    page.goto(site + "finder/?q=retains")
    wait_for_python(page)
    page.locator(".rail a[href$='/code/']").click()
    button(page, "Make the change").click()
    [shows] = page.workers
    button(page, "Run").click()
    expect_outcome(page, "call care fall falls")

    run(page, "import collections, itertools, math, random, re, time\n\nprint(len(word))")
    expect_outcome(page, "Did you mean: 'words'?")
    expect(page.locator(".cm-activeLine")).to_have_text("print(len(word))")
    assert axe_violations(page) == []
    for source, message in [
        ("import statistics", "There is no module “statistics”"),
        ("x = bytes(600 * 2**20)", "ran out of memory"),
        ("def f(): f()\nf()", "Calls went too deep"),
        ("while True: print('more')", "printed more than"),
        ("exit()", "Your code called exit()"),
        ("input()", "asked for input"),
    ]:
        run(page, source)
        expect_outcome(page, message)

    run(page, "print(7 * 8)\nwhile True: pass")
    expect_outcome(page, "56")
    with page.workers[-1].expect_event("close"):
        button(page, "Stop").click()
    expect_outcome(page, "You stopped it.")
    expect(button(page, "Run")).to_be_focused()

    page.evaluate(HURRY)
    run(page, "while True: pass")
    expect_outcome(page, "ran for 10 seconds")

    with page.expect_worker():
        button(page, "Run").click()
    page.go_back()
    page.locator("input[name=q]").fill("zzz")
    expect(page.locator(".stale")).to_have_count(0)
    # A browser takes some seconds to end a worker that is in a loop.
    while others := [worker for worker in page.workers if worker != shows]:
        with others[0].expect_event("close"):
            pass
    assert page.workers == [shows]


def test_run_works_again_once_the_connection_is_back(new_page, site):
    page = new_page(errors_expected=True)
    page.goto(site + "code/")
    page.context.set_offline(True)
    run(page, "print(6 * 7)")
    expect(page.get_by_role("alert")).to_contain_text("Check your connection")
    page.context.set_offline(False)
    button(page, "Run").click()
    expect_outcome(page, "42")


def end_of_editor(page):
    """CodeMirror puts in the page only the lines near those in view."""
    editor_of(page).press("ControlOrMeta+End")
    return editor_of(page)


def test_an_edit_is_kept_until_it_is_reset_and_keys_lead_out_of_the_editor(new_page, site):
    page = new_page(viewport=NARROW)
    page.goto(site + "code/?source=print(1)")
    expect(end_of_editor(page).get_by_text("The rack spells")).to_be_in_viewport()
    page.keyboard.insert_text("\n# from far")
    page.keyboard.press("Tab")
    expect(editor_of(page)).not_to_be_focused()
    kept = page.evaluate(f"JSON.parse(localStorage[{KEY}])")
    assert kept == {"version": 1, "source": PROGRAMS[0].source + "\n# from far"}

    page.reload()
    expect(end_of_editor(page)).to_contain_text("# from far")
    expect_outcome(page, "before your change")
    button(page, "Reset").click()
    expect(end_of_editor(page)).not_to_contain_text("# from far")
    assert page.evaluate(KEY) is None
    button(page, "Undo reset").click()
    expect(end_of_editor(page)).to_contain_text("# from far")
    assert page.workers == []

    page.evaluate(f"""localStorage[{KEY}] = '{{"version": 2, "source": "later"}}'""")
    page.reload()
    expect(page.get_by_text("This page cannot read").first).to_be_visible()
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('Full') } }")
    button(page, "Make the change").click()
    expect(page.get_by_text("will not keep your edit").first).to_be_visible()
    page.keyboard.press("PageDown")
    expect(page).to_have_url(site + "about/")
    page.go_back()
    expect(button(page, "Reset")).to_be_enabled()
