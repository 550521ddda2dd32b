"""Where data, templates and slides are: in a checkout, in a wheel or in the browser."""

from pathlib import Path
from typing import Any

from tiletalk.errors import TiletalkError

PACKAGE = Path(__file__).parent

SHIPPED = ("data", "templates", "site_src/slides", "site_src/starter", "docs/api.md")
"""A wheel carries these inside the package, and a checkout has them at its root."""
_SHIPPED = PACKAGE / "_shipped"
ROOT = _SHIPPED if _SHIPPED.is_dir() else PACKAGE.parent.parent

DATA = ROOT / "data"
TEMPLATES = ROOT / "templates"
SLIDES = ROOT / "site_src" / "slides"
STARTER = ROOT / "site_src" / "starter"
API_MANUAL = ROOT / "docs" / "api.md"
FIGURES = PACKAGE / "figures"
COMPILED_TEMPLATES = PACKAGE / "_compiled"
"""Only the browser has this."""


def data_table(name: str) -> dict[str, Any]:
    """Read `data/NAME.toml`."""
    import tomllib  # Slow to import in the browser, where most pages never need it.

    return tomllib.loads((DATA / f"{name}.toml").read_text("utf-8"))


def built(name: str) -> Path:
    """Return a file or folder that `tools/bundle.mjs` made from the npm packages."""
    path = PACKAGE / "_built" / name
    if not path.exists():
        raise TiletalkError(
            f"This copy of tiletalk lacks its bundled files ({name}). "
            "In a checkout, run `make setup`; otherwise install tiletalk again."
        )
    return path


def browser_files() -> list[Path]:
    """Return the Python source that the browser is sent: all that a figure may need there."""
    layers = ("engine", "drawing")
    folders = [PACKAGE / layer for layer in layers]
    folders += [path.parent for path in FIGURES.glob("*/figure.py")]
    files = {path for folder in folders for path in folder.rglob("*.py")}
    files |= {*PACKAGE.glob("*.py"), FIGURES / "__init__.py"}
    for_builds = ("chart.py", "__main__.py", "terminal.py", "charts/*", "drawing/highlight.py")
    return sorted(path for path in files if not any(map(path.match, for_builds)))


def figure_templates() -> list[Path]:
    """Return the templates that are within the package: those of the figures, and their parts."""
    paths = (path for folder in ("drawing", "figures") for path in (PACKAGE / folder).rglob("*"))
    return sorted(path for path in paths if path.suffix in (".html", ".txt"))
