"""The rules for a slide on a projector and on a phone. Each check returns what breaks them."""

from support.browser import scrolls_sideways, settle

WALLS = [({"width": 1280, "height": 720}, 14), ({"width": 1920, "height": 1080}, 20)]
"""Each screen, with the fewest pixels that text in a picture may have there."""

_TEXTS = """() => {
  const texts = [];
  for (const view of document.querySelectorAll("main .view")) {
    const walker = document.createTreeWalker(view, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode, holder = node.parentElement, range = new Range();
      range.selectNode(node);
      const box = range.getBoundingClientRect(), frame = view.getBoundingClientRect();
      const isShown = holder.checkVisibility({ opacityProperty: true, visibilityProperty: true });
      if (!node.data.trim() || !box.width || !isShown) continue;
      if (holder.closest(".for-screen-readers")) continue;
      let scrolls = false;
      for (let part = holder; part !== view; part = part.parentElement) {
        scrolls ||= /auto|scroll/.test(getComputedStyle(part).overflow);
      }
      const { a, b } = holder.getScreenCTM?.() ?? { a: 1, b: 0 };
      texts.push({
        text: node.data.trim().slice(0, 30),
        size: +(parseFloat(getComputedStyle(holder).fontSize) * Math.hypot(a, b)).toFixed(1),
        beyond: scrolls ? 0 : Math.max(
          frame.left - box.left, box.right - frame.right,
          frame.top - box.top, box.bottom - frame.bottom,
        ) / box.height,
      });
    }
  }
  return texts;
}"""

_COLLISIONS = """() => {
  const names = [
    "main > .heading", ".content > .words", ".visual > .controls", ".visual > .view",
    ".explorations", ".rail ol", ".colophon",
  ];
  const parts = names.map((name) => [name, document.querySelector(name)]).filter(([, one]) => one);
  return parts.flatMap(([name, part], index) => {
    const box = part.getBoundingClientRect();
    const met = parts.slice(index + 1).filter(([, other]) => {
      const { left, right, top, bottom } = other.getBoundingClientRect();
      return Math.min(box.right - left, right - box.left, box.bottom - top, bottom - box.top) > 1;
    });
    const spills = part.scrollWidth > part.clientWidth + 8 ? [`${name} is too narrow`] : [];
    return [...spills, ...met.map(([other]) => `${name} overlaps ${other}`)];
  });
}"""

_CLIPPED = """() => [...document.querySelectorAll(".frame .sheet:not([hidden]) text")]
  .filter((label) => {
    const [box, frame] = [label, label.closest(".frame")].map((one) => one.getBoundingClientRect());
    return box.width && (box.left < frame.left - 0.5 || box.right > frame.right + 0.5);
  })
  .map((label) => label.textContent)"""


def wall_faults(page, least_text):
    """Check the slide as it stands. One of the appendix may scroll."""
    may_scroll = page.locator(".rail .appendix [aria-current]").count()
    faults = [] if may_scroll else _scrolling(page) or page.evaluate(_COLLISIONS)
    texts = page.evaluate(_TEXTS)
    if small := {one["text"]: one["size"] for one in texts if one["size"] < least_text}:
        faults.append(f"small text: {list(small.items())[:6]}")
    # A line's box is taller than its letters, so it may stand out a little.
    if outside := [one["text"] for one in texts if one["beyond"] > 0.25]:
        faults.append(f"text outside the picture: {outside[:6]}")
    return faults


def panel_faults(page):
    """Open More and then Explorations, which must leave the picture as it is, and shut them."""
    faults, at_first = [], _scrolling(page)
    panels = page.locator(".visual > .controls .more, .explorations")
    views = "[...document.querySelectorAll('main .view')].map((one) => one.getBoundingClientRect())"
    before = page.evaluate(views)
    for panel in panels.all():
        panel.evaluate("(panel) => panel.open = true")
        faults += [f"with a panel open, {fault}" for fault in _scrolling(page) if not at_first]
        if page.evaluate(views) != before and not at_first:
            faults.append("an open panel moves the picture")
    panels.evaluate_all("(panels) => panels.forEach((panel) => panel.open = false)")
    return faults


def phone_faults(page):
    faults = ["scrolls sideways"] if scrolls_sideways(page) else []
    if page.locator(".telling > .words").count():  # A scene is on one screen.
        bar = page.locator(".rail").bounding_box()["y"]
        views = [view.bounding_box() for view in page.locator("main .view:visible").all()]
        if (under := max((box["y"] + box["height"] for box in views), default=0) - bar) > 4:
            faults.append(f"the picture ends {under:.0f} px below the top of the navigation bar")
    for view in page.locator("main .view").all()[:1]:
        if (top := view.bounding_box()["y"]) > page.viewport_size["height"] / 2:
            faults.append(f"the picture begins {top:.0f} px down")
    return faults + [f"{label} is clipped" for label in clipped_labels(page)]


def clipped_labels(page):
    """Return the labels that lie beyond the sides of a graph's frame."""
    return page.evaluate(_CLIPPED)


def resize(page, screen):
    page.set_viewport_size(screen)
    settle(page)


def _scrolling(page):
    faults = ["scrolls sideways"] if scrolls_sideways(page) else []
    extra = page.evaluate("document.documentElement.scrollHeight - innerHeight")
    return [*faults, f"scrolls by {extra} px"] if extra > 0 else faults
