"""What a web host needs besides the pages."""

import re

from tiletalk.errors import TiletalkError
from tiletalk.site.pages import Site
from tiletalk.talk.folder import Folder

_FROM_ANYWHERE = {"Access-Control-Allow-Origin": "*"}

# Hosts join the values of a header that two matching rules set, so no two rules here do that.
_HEADERS = {
    "/*": {
        "Referrer-Policy": "strict-origin-when-cross-origin",
        "X-Content-Type-Options": "nosniff",
    },
    # A sandboxed embed has no origin, so even its own site's files are another's.
    "/assets/*": {"Cache-Control": "public, max-age=31536000, immutable"} | _FROM_ANYWHERE,
    "/charts/*": _FROM_ANYWHERE,
    "/embed/*": _FROM_ANYWHERE,
    "/oembed/*": _FROM_ANYWHERE,
}


def add_hosting_files(site: Site) -> None:
    """Add the headers, the page for a wrong address, and GitHub's cue to leave files alone."""
    site.files.add("404.html", site.render("404.html"))
    table = dict(_HEADERS)
    for rule in ["/", *sorted({"/" + re.sub("/.*", "/*", name) for name in site.files})]:
        # In a sandboxed frame, WebKit lets 'self' match nothing. Nor is the site's origin known.
        # A worker can start there only from a `data:` address.
        policy = _policy("*") + "; worker-src * data:" if rule == "/embed/*" else _policy("'self'")
        table[rule] = table.get(rule, {}) | {"Content-Security-Policy": policy}
    for rule, own in _authors_headers(site.talk.folder).items():
        replaced = {name.lower() for name in own}
        ours = table.get(rule, {})
        table[rule] = {name: ours[name] for name in ours if name.lower() not in replaced} | own
    rules = (
        rule + "".join(f"\n  {name}: {value}" for name, value in headers.items())
        for rule, headers in table.items()
    )
    site.files.add("_headers", "\n\n".join(rules) + "\n")
    site.files.add(".nojekyll", "")


def _authors_headers(folder: Folder) -> dict[str, dict[str, str]]:
    """Read the talk's own `_headers`, if it has one: the headers under each path."""
    text = folder.read_text("_headers") if (folder.path / "_headers").exists() else ""
    table: dict[str, dict[str, str]] = {}
    headers = None
    for number, line in enumerate(map(str.strip, text.splitlines()), start=1):
        if line.startswith(("/", "https://")):
            headers = table.setdefault(line, {})
        elif headers is not None and (header := re.fullmatch(r"([\w-]+) *:\s*(.+)", line)):
            name, value = header.groups()
            headers[name] = f"{headers[name]}, {value}" if name in headers else value
        elif line and not line.startswith("#"):
            raise TiletalkError(
                f"{folder.path / '_headers'}, line {number}: write a path such as /* on one line, "
                "and under it each header as “Name: value”."
            )
    return table


def _policy(source: str) -> str:
    """Styles may be inline; scripts may not. Nothing limits framing: anyone may embed a chart."""
    return (
        f"default-src {source}; script-src {source} 'wasm-unsafe-eval'; "
        f"style-src {source} 'unsafe-inline'; img-src {source} data: blob:; "
        f"font-src {source} data:; object-src 'none'; base-uri 'none'"
    )
