"""What lets a browser tell one build from the next, and save one whole for offline use."""

import base64
import hashlib
import json
import re

from tiletalk.site.pages import Site

_SCRIPTS_AT_THE_ROOT = ("fresh.js", "offline.js")
_FOR_MACHINES = ("_headers", ".nojekyll", "404.html", "oembed/", "robots.txt", "sitemap.xml")
_UNSTAMPED = b' data-build=""'
_OWN_FILE = re.compile(
    rb'<(?:img\s[^<>]*?\bsrc|link data-theme [^<>]*?\bhref)="\.\.?/[^"<>?#]*(?=")'
)


def add_lasting_scripts(site: Site) -> None:
    """Copy the scripts whose addresses must outlast a build."""
    for name in _SCRIPTS_AT_THE_ROOT:
        site.files.add(name, site.files[site.assets.web + name])


def stamp_build(site: Site) -> None:
    """Name the build for its contents, and list its files. No file may be added after this.

    Each page holds the name, to compare with `build.json`. So does the address of each of its
    pictures and the author's styles, which a browser would otherwise keep from an earlier build.
    """
    files = site.files
    digests = {path: _digest(content) for path, content in sorted(files.items())}
    build = hashlib.sha256(json.dumps(digests).encode()).hexdigest()[:16]
    pages = {path for path in files if path.endswith(".html") and _UNSTAMPED in files[path]}
    for path in pages:
        page = files[path].replace(_UNSTAMPED, f' data-build="{build}"'.encode(), 1)
        files[path] = _OWN_FILE.sub(rf"\g<0>?build={build}".encode(), page)
    files.add("build.json", json.dumps({"build": build}))

    listed = [
        {
            "path": re.sub(r"(^|/)index\.html$", r"\1", path),
            "size": len(content),
            "sha256": None if path in pages else digests.get(path) or _digest(content),
        }
        for path, content in sorted(files.items())
        if not path.startswith(_FOR_MACHINES)
    ]
    files.add("offline.json", json.dumps({"build": build, "files": listed}))


def _digest(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()
