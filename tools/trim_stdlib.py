"""Runs inside Pyodide, under Node. Writes the standard library that the engine uses, compiled.

Compiling the library is most of stock Pyodide's start-up, and unused modules are half its bytes.
"""

import ast
import importlib
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterator

# Loaded by name or only on an error, so no import statement shows them.
HIDDEN = [
    *(f"encodings.{name}" for name in ("ascii", "cp437", "cp1252", "latin_1", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
    "linecache",
    "tokenize",
    "traceback",
    "warnings",
]
# Loaded at start-up by modules that can do without them.
OPTIONAL = ("ssl.py", "compression/zstd/")
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)


def engine_imports() -> Iterator[str]:
    """Yield every module that the engine imports, even inside a function."""
    from tiletalk import resources

    for path in resources.engine_files():
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                yield node.module


def main() -> None:
    """Import all that is needed, then compile whatever that loaded from the library."""
    sys.dont_write_bytecode = True
    sys.path.append("/source")
    for name in [*engine_imports(), *HIDDEN]:
        if not name.startswith("tiletalk"):
            importlib.import_module(name)

    library = next(path for path in sys.path if path.endswith(".zip"))
    loaded = {
        spec.origin for m in list(sys.modules.values()) if (spec := getattr(m, "__spec__", None))
    }
    with zipfile.ZipFile(library) as whole, zipfile.ZipFile("/trimmed.zip", "w") as trimmed:
        for name in sorted(whole.namelist()):
            if f"{library}/{name}" in loaded and not name.startswith(OPTIONAL):
                # Pyodide reads its own docstrings. The others are dropped.
                level = 0 if "pyodide" in name else 2
                code = compile(whole.read(name), name, "exec", optimize=level)
                pyc = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code)
                trimmed.writestr(zipfile.ZipInfo(f"{name}c"), pyc)


if __name__ == "__main__":
    main()
