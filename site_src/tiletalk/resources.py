"""Where data, templates and slides are: in a checkout, in a wheel or in the browser."""

from pathlib import Path

from tiletalk.errors import TiletalkError

PACKAGE = Path(__file__).parent

# A wheel and the browser carry these folders inside the package. A checkout has them at its root.
_SHIPPED = PACKAGE / "_shipped"
_ROOT = _SHIPPED if _SHIPPED.is_dir() else PACKAGE.parent.parent

DATA = _ROOT / "data"
TEMPLATES = _ROOT / "templates"
SLIDES = _ROOT / "site_src" / "slides"


def built(name: str) -> Path:
    """Return a file or folder that `tools/bundle.mjs` made from the npm packages."""
    path = PACKAGE / "_built" / name
    if not path.exists():
        raise TiletalkError(
            f"This copy of tiletalk lacks its bundled files ({name}). "
            "In a checkout, run `make setup`; otherwise install tiletalk again."
        )
    return path


def engine_files() -> list[Path]:
    """Return the Python source that runs in the browser: the layers up to the bridge."""
    layers = ("tiles", "lexicon", "wordlists", "games", "stats", "bridge")
    files = [PACKAGE / name for name in ("__init__.py", "errors.py", "phrases.py", "resources.py")]
    return files + [path for layer in layers for path in sorted((PACKAGE / layer).rglob("*.py"))]
