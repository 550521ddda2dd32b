"""What a reader has to download."""

import gzip
import posixpath
import re

from tiletalk.site.pages import Site

_NEEDED = re.compile(rb'<(?:script defer src|link rel="stylesheet" href)="([^"]+)"')


def describe_weights(site: Site) -> list[str]:
    """Return lines that give each slide's compressed size with its scripts and styles."""
    sizes: dict[str, int] = {}

    def compressed(path: str) -> int:
        if path not in sizes:
            sizes[path] = len(gzip.compress(site.files[path], compresslevel=4))
        return sizes[path]

    lines = []
    for slide in site.show.slides:
        page = f"{slide.path}index.html"
        links = _NEEDED.findall(site.files[page])
        needed = [posixpath.normpath(slide.path + link.decode()) for link in links]
        own = [path for path in needed if path in site.files]  # A slide may link to any address.
        lines.append(_line(f"/{slide.path}", sum(map(compressed, [page, *own]))))
    engine = sum(len(site.files[str(file["path"])]) for file in site.assets.downloads.values())
    scripts = [path for path in site.files if re.fullmatch(rf"{site.assets.runtime}.*\.js", path)]
    return [*lines, _line("Python and the words", engine + sum(map(compressed, scripts)))]


def _line(name: str, size: int) -> str:
    return f"  {name:<22}{size / 1000:>7,.0f} kB"
