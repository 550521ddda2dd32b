"""The files with which an author starts a talk: slides, settings, and what deploys it."""

import hashlib
import json
from importlib import metadata
from pathlib import Path
from string import Template
from typing import Any, NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

from tiletalk import resources
from tiletalk.site.output import Files
from tiletalk.talk.settings import FILE, read_settings

_TO_FILL_IN = "tiletalk @ git+https://fill-in.invalid/tiletalk.git@COMMIT"


class Pin(NamedTuple):
    """How a host can install the very tiletalk that is running."""

    requirement: str
    wheel: Path | None = None
    """A file to keep with the talk, as no host could fetch it."""
    problem: str = ""


def starter_files(pin: Pin, *, blank: bool) -> Files:
    """Return a copy of the built-in show, or one slide, with all else that a talk needs."""
    own = {path.name: path for path in resources.STARTER.iterdir()}
    if blank:
        title, slides = "My talk", [own["010-hello.md"]]
    else:
        title = read_settings(resources.SLIDES).title
        slides = [*resources.SLIDES.glob("*.md"), own["175-vowels.md"]]
    copies = {path.name: path for path in [*slides, own["vowels.py"], own["netlify.toml"]]}
    copies[".github/workflows/pages.yml"] = own["pages.yml"]
    if pin.wheel:
        copies[pin.requirement] = pin.wheel
    files = Files({name: path.read_bytes() for name, path in copies.items()})
    settings = Template(own[FILE].read_text("utf-8"))
    files.add(FILE, settings.substitute(title=title))
    advice = f"# Change the next line before you deploy: {pin.problem}\n" if pin.problem else ""
    files.add("requirements.txt", f"{advice}{pin.requirement}\n")
    files.add(".gitignore", "dist/\n.venv/\n")
    return files


def installed_pin() -> Pin:
    """Pin this tiletalk, from the record that pip keeps of where it came from."""
    found = next(iter(metadata.distributions(name="tiletalk")), None)
    return pin_for(json.loads((found and found.read_text("direct_url.json")) or "{}"))


def pin_for(origin: dict[str, Any]) -> Pin:
    """Turn such a record into a requirement. Never the bare name, which anyone could publish."""
    url = origin.get("url", "")
    is_local = url.startswith("file:")
    if vcs := origin.get("vcs_info"):
        problem = "it names a repository on this machine, which a host cannot reach."
        requirement = f"tiletalk @ {vcs['vcs']}+{url}@{vcs['commit_id']}"
        return Pin(requirement, problem=problem if is_local else "")
    if "archive_info" in origin:
        digest = origin["archive_info"].get("hashes", {}).get("sha256")
        if not is_local:
            return Pin(f"tiletalk @ {url}" + (f"#sha256={digest}" if digest else ""))
        wheel = Path(url2pathname(urlsplit(url).path))
        if wheel.is_file() and digest in (None, hashlib.sha256(wheel.read_bytes()).hexdigest()):
            return Pin(f"./vendor/{wheel.name}", wheel)
    return Pin(_TO_FILL_IN, problem="give the git address or the wheel that tiletalk comes from.")
