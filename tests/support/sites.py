"""Sites built by the real command, and served as a host would."""

import re
from html import unescape
from urllib.parse import unquote, urljoin, urlsplit

from filelock import FileLock

from support.command import tiletalk
from tiletalk.site.server import SiteServer

MOUNT = "/talks/words/"
BASE_URL = "https://example.org/talks/words/"


def build_once(run_folder, name, *arguments, **environment):
    """Build a site, or wait for the process of this test run that is building it."""
    out = run_folder / f"site-{name}"
    with FileLock(run_folder / f"site-{name}.lock"):
        if not out.exists():
            result = tiletalk("build", "--out", out, *arguments, **environment)
            assert result.returncode == 0, result.stderr
    return out


def read_folder(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def serve(folder, mount=MOUNT):
    """For a `with` block: serves under a sub-path, with the site's production headers."""
    return SiteServer(read_folder(folder), mount=mount)


def text_of(html):
    """What a page says, without its tags, scripts and drawings."""
    visible = re.sub(r"<(script|svg)\b.*?</\1>", "", html.decode(), flags=re.S)
    return " ".join(unescape(re.sub(r"<[^>]+>", "", visible)).split())


def page_paths(files):
    return [
        name.removesuffix("index.html") for name in sorted(files) if name.endswith("index.html")
    ]


def broken_links(files):
    """Each link that leads to no file, or that would not work under a sub-path."""
    broken = []
    for name, content in files.items():
        if name.endswith(".html") and name != "404.html":
            links = re.findall(r'<[a-z][^<>]*?\s(?:href|src)="([^"]*)"', content.decode())
        else:
            links = (
                re.findall(r'url\("?([^")]+)', content.decode()) if name.endswith(".css") else []
            )
        for link in map(unescape, links):
            url = urlsplit(urljoin(BASE_URL + name, link))
            if url.hostname == urlsplit(BASE_URL).hostname:
                target = unquote(url.path).removeprefix(MOUNT)
                if target not in files and f"{target}index.html" not in files:
                    broken.append((name, link))
    return broken


# Text that means something to HTML, to Jinja, to Markdown and to a spreadsheet.
HOSTILE = "=1+1 </script><img src=x onerror=alert(1)> {{ 7*7 }} *stars*"
EQUATIONS = f"""[Header]
Author={HOSTILE}
Licence={HOSTILE}
Comment={HOSTILE}
Letters=⁼,1,2,3,+,*,<,>,a,b
Values=0,1,2,3,4,8,10,10,1,1
Counts=18,10,8,7,4,3,1,1,2,2
[Replace]
a=</script>
b={{{{7*7}}}}
[Words]
1+2⁼3=a sum; the smallest here
+1={HOSTILE}
3>2
*a*={HOSTILE}
ab
1<2
2*1⁼2
"""
