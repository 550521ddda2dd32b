"""The files with which an author starts a talk: slides, settings, and what deploys it."""

import json
from importlib import metadata
from string import Template
from typing import Any, Literal

from tiletalk import resources
from tiletalk.site.output import Files
from tiletalk.site.wheel import pack_wheel
from tiletalk.talk.settings import FILE, built_in_slides, read_settings


def starter_files(start: Literal["named", "copied", "blank"]) -> Files:
    """Return a talk that names the built-in slides, has copies of them, or has one of its own."""
    own = {path.name: path for path in resources.STARTER.iterdir()}
    slides = sorted([*built_in_slides().values(), own["175-vowels.md"]], key=lambda one: one.name)
    names = {path: name for name, path in built_in_slides().items()}
    kept = {"named": [own["175-vowels.md"]], "copied": slides, "blank": [own["010-hello.md"]]}
    copies = {path.name: path for path in [*kept[start], own["vowels.py"], own["netlify.toml"]]}
    copies[".github/workflows/pages.yml"] = own["pages.yml"]
    files = Files({name: path.read_bytes() for name, path in copies.items()})

    title = "My talk" if start == "blank" else read_settings(resources.SLIDES).title
    listed = "".join(f'  "{names.get(path, path.name)}",\n' for path in slides)
    entry = f"slides = [\n{listed}]" if start == "named" else '# slides = ["trie", "mine.md"]'
    files.add(FILE, Template(own[FILE].read_text("utf-8")).substitute(title=title, slides=entry))

    installed = metadata.distribution("tiletalk")
    requirement = public_requirement(json.loads(installed.read_text("direct_url.json") or "{}"))
    if not requirement:
        name, wheel = pack_wheel(installed)
        files.add(f"vendor/{name}", wheel)
        requirement = f"./vendor/{name}"
    files.add("requirements.txt", f"{requirement}\n")
    return files


def public_requirement(origin: dict[str, Any]) -> str | None:
    """Pin tiletalk by pip's record of where it came from, if a host can fetch it from there.

    It is never the bare name, which anyone could publish. Nor is it an address with a login.
    """
    url = origin.get("url", "")
    if not url.startswith("https://") or "@" in url:
        return None
    if vcs := origin.get("vcs_info"):
        return f"tiletalk @ {vcs['vcs']}+{url}@{vcs['commit_id']}"
    digest = origin.get("archive_info", {}).get("hashes", {}).get("sha256")
    return f"tiletalk @ {url}" + (f"#sha256={digest}" if digest else "")
