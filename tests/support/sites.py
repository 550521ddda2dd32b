"""Sites built by the real command, and served as a host would."""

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
