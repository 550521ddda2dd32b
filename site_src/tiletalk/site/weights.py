"""What a reader has to download."""

import posixpath
import re
from collections.abc import Mapping
from functools import lru_cache

import deflate

from tiletalk.site.pages import Site

_NEEDED = re.compile(rb'<(?:script(?: defer)? src|link rel="stylesheet" href)="([^"]+)"')


def describe_weights(site: Site) -> list[str]:
    """Return lines that give the compressed size of the heaviest slide and embed, and Python's."""
    kinds = {
        "slide": [slide.path for slide in site.talk.slides],
        "embed": [embed.path for embed in site.embeds.values()],
    }
    sizes = {
        f"The heaviest {kind}": max(page_weights(site.files, pages).values())
        for kind, pages in kinds.items()
        if pages
    }
    if (python := site.assets.python).runtime:
        scripts = [path for path in site.files if re.fullmatch(rf"{python.runtime}.*\.js", path)]
        packed = sum(len(site.files[str(file["path"])]) for file in python.downloads.values())
        sizes["Python and the words"] = packed + sum(_sent(site.files[path]) for path in scripts)
    return [f"  {name:<22}{size / 1000:>7,.0f} kB" for name, size in sizes.items()]


def page_weights(files: Mapping[str, bytes], paths: list[str]) -> dict[str, int]:
    """Return the compressed size of each page with its scripts and styles."""
    weights = {}
    for path in paths:
        page = files[f"{path}index.html"]
        needed = [posixpath.normpath(path + link.decode()) for link in _NEEDED.findall(page)]
        own = [files[name] for name in needed if name in files]  # A slide may link out.
        weights[path] = sum(map(_sent, [page, *own]))
    return weights


@lru_cache(maxsize=64)
def _sent(content: bytes) -> int:
    return len(deflate.gzip_compress(content, 5))
