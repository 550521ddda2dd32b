"""Small talks. One holds only what its slides use, and so is quick to build."""

import json

from tiletalk.site.build import build_site


def write_settings(folder, pages=()):
    """Ask for no page but the slides, these `pages`, and the embeds of what the slides show."""
    (folder / "tiletalk.toml").write_text(f"pages = {json.dumps(pages)}\n")


def build_slide(folder, lexicon, body, title="A", pages=()):
    """Return the files of a talk that opens with this slide."""
    write_settings(folder, pages)
    (folder / "1-a.md").write_text(f"---\ntitle: {title}\n---\nText.\n\n{body}\n", "utf-8")
    return build_site(lexicon, folder).files
