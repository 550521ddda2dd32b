"""The public address of a site."""

import os
import re
from urllib.parse import quote, urlsplit

from tiletalk.errors import TiletalkError


def parse_base_url(text: str) -> str:
    """Return the site's public address with a final slash, or say what is wrong with it."""

    def refusal(problem: str) -> TiletalkError:
        return TiletalkError(f"The base URL “{text}” {problem}. Example: https://example.org/talk/")

    try:
        url = urlsplit(text)
        _ = url.port
    except ValueError as error:
        raise refusal("has a bad host or port") from error
    if url.scheme not in ("http", "https"):
        raise refusal("does not start with https:// or http://")
    if not url.hostname or not re.fullmatch(r"[\w.:\[\]-]+", url.netloc):
        raise refusal("needs a plain host name")
    if re.search(r"[?#\s]", text):
        raise refusal("may not hold a query, a fragment or a space")
    return f"{url.scheme}://{url.netloc}{quote(url.path.rstrip('/'), safe='/%')}/"


def netlify_url() -> str:
    """Return the address of this deploy, if Netlify is building it, or else nothing."""
    production = os.environ.get("CONTEXT", "production") == "production"
    address = os.environ.get("URL" if production else "DEPLOY_PRIME_URL")
    return parse_base_url(address) if address and os.environ.get("NETLIFY") == "true" else ""
