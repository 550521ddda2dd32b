"""Every scene of the built-in show suits a projector, a phone and a screen reader."""

from support.browser import NARROW, axe_violations
from support.layout import WALLS, panel_faults, phone_faults, resize, wall_faults
from support.show import open_panels, walk_scenes


def barriers(page):
    open_panels(page)
    found = axe_violations(page)
    open_panels(page, is_open=False)
    return found


def test_every_scene_fits_a_light_wall_and_is_accessible(new_page, eowl_site):
    (screen, least_text), larger = WALLS
    page = new_page(viewport=screen, reduced_motion="reduce")
    page.goto(eowl_site)
    faults = []
    for _, is_last in walk_scenes(page):
        found = wall_faults(page, least_text) + barriers(page)
        if is_last:
            found += panel_faults(page)
            resize(page, larger[0])
            found += wall_faults(page, larger[1])
            resize(page, screen)
        faults += [(page.url, fault) for fault in found]
    assert not faults, "\n".join(map(str, faults))


def test_every_scene_fits_a_dark_phone_and_plays_with_no_python(new_page, eowl_site):
    page = new_page(
        viewport=NARROW, color_scheme="dark", reduced_motion="reduce", errors_expected=True
    )
    page.context.route("**/assets/runtime/**", lambda route: route.abort())
    page.goto(eowl_site)
    faults = []
    for _, is_last in walk_scenes(page):
        found = phone_faults(page) + (barriers(page) if is_last else [])
        if not is_last:
            found += page.get_by_role("alert").filter(visible=True).all_inner_texts()
        faults += [(page.url, fault) for fault in found]
    assert not faults, "\n".join(map(str, faults))
