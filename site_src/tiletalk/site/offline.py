"""The service worker behind "Save for offline", with the list of what it saves.

A deploy that differs in any file gets a worker that differs, which is how browsers learn of it.
"""

import base64
import hashlib
import json

from tiletalk.site.pages import Site

WORKER = "offline.js"
_FOR_MACHINES = ("_headers", ".nojekyll", "404.html", "oembed/", "robots.txt", "sitemap.xml")


def add_offline_worker(site: Site) -> None:
    """List every file that a reader may need. This has to be the last file of a build."""
    assets = site.assets
    marks = [assets.web, assets.runtime, assets.meanings]
    marks += [str(download["path"]) for download in assets.downloads.values()]
    digests = {
        path: _digest(content)
        for path, content in sorted(site.files.items())
        if not path.startswith(_FOR_MACHINES)
    }

    def describe(path: str) -> dict[str, object]:
        content = site.files[path]
        is_page = path.endswith(".html") and all(mark.encode() in content for mark in marks)
        return {
            "path": path.removesuffix("index.html") if f"/{path}".endswith("/index.html") else path,
            "size": len(content),
            "sha256": None if is_page else digests[path],
        }

    deploy = {
        "version": _digest(json.dumps(digests).encode())[:16],
        "marks": marks,
        "files": [describe(path) for path in digests],
    }
    heading = f"self.DEPLOY = {json.dumps(deploy)};\n".encode()
    site.files.add(WORKER, heading + site.files[assets.web + WORKER])


def _digest(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()
