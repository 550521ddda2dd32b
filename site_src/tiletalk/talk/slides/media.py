"""Takes into a show the files that its slides and its theme name, and those that they name."""

import os
import posixpath
import re
from urllib.parse import quote, unquote

from tiletalk.errors import TiletalkError
from tiletalk.talk.settings import FILE
from tiletalk.talk.slides.model import Talk
from tiletalk.talk.slides.styles import change_addresses

MEDIA = "media/"
MARKDOWN = (".md", ".markdown", ".qmd", ".mdx", ".rmd")
ELSEWHERE = re.compile(r"[a-z][a-z0-9+.-]*:|//|#|$", re.I)
"""The start of an address that is not that of a file or page of the site."""
REMOTE = re.compile(r"(https?:|ftp:|file:)?//|[a-z]:[/\\]", re.I)


def take_theme(talk: Talk) -> None:
    """Take the logo and the style sheet."""
    for name in filter(None, (talk.settings.theme.logo, talk.settings.theme.css)):
        try:
            take_file(name, talk)
        except TiletalkError as error:
            raise TiletalkError(f"{talk.folder.path / FILE}, under [theme]: {error}") from error


def take_file(name: str, talk: Talk) -> str:
    """Take a file by its path from the folder, and return that path in its plainest form."""
    path = posixpath.normpath(name)
    if ".." in re.split(r"[/\\]", path):
        raise TiletalkError(f"{name} is outside the folder of slides. Put a copy of it there.")
    if path not in talk.media:
        if is_markdown(path, talk):
            raise TiletalkError(f"{name} is not published, as Markdown may hold notes or drafts.")
        talk.media[path] = talk.folder.read_bytes(name)
        if path.lower().endswith(".css"):
            _take_styled(path, talk)
    return path


def is_markdown(name: str, talk: Talk) -> bool:
    """Whether a path from the folder, or a symbolic link there, leads to a file of Markdown."""
    target = os.path.realpath(talk.folder.path / name.replace("\0", ""))
    return name.lower().endswith(MARKDOWN) or target.lower().endswith(MARKDOWN)


def refuse_remote(address: str) -> None:
    """Refuse what a page would load from another site. Its security policy would block that."""
    if REMOTE.match(address):
        raise TiletalkError(
            f"pages load nothing from other sites. Put a copy of {address:.200} in this folder."
        )


def split_address(address: str) -> tuple[str, str]:
    """Return the path that an address stands for, and its query and fragment as written.

    >>> split_address("my%20font.woff?v=2#a")
    ('my font.woff', '?v=2#a')
    """
    path = re.split("[?#]", address)[0]
    return unquote(path), address[len(path) :]


def _take_styled(sheet: str, talk: Talk) -> None:
    home = posixpath.dirname(sheet)

    def take(address: str, line: int) -> str:
        path, rest = split_address(address)
        try:
            refuse_remote(address)
            if ELSEWHERE.match(address):
                return address
            taken = take_file(posixpath.join(home, path).lstrip("/"), talk)
        except TiletalkError as error:
            raise TiletalkError(f"{talk.folder.path / sheet}, line {line}: {error}") from error
        return quote(posixpath.relpath(taken, home or ".")) + rest if path[:1] == "/" else address

    talk.media[sheet] = change_addresses(talk.folder.read_text(sheet), take).encode()
