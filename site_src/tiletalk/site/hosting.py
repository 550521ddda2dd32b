"""What a web host needs besides the pages."""

import re

from tiletalk.site.pages import Site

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
    rules = (
        rule + "".join(f"\n  {name}: {value}" for name, value in headers.items())
        for rule, headers in table.items()
    )
    site.files.add("_headers", "\n\n".join(rules) + "\n")
    site.files.add(".nojekyll", "")


def _policy(source: str) -> str:
    """Styles may be inline; scripts may not. Nothing limits framing: anyone may embed a chart."""
    return (
        f"default-src {source}; script-src {source} 'wasm-unsafe-eval'; "
        f"style-src {source} 'unsafe-inline'; img-src {source} data: blob:; "
        f"font-src {source} data:; object-src 'none'; base-uri 'none'"
    )
