"""Runs inside Pyodide, under Node. Writes the standard library that the engine uses, compiled.

Compiling the library is most of stock Pyodide's start-up, and unused modules are half its bytes.
"""

import ast
import importlib
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import ModuleType

# What Pyodide imports as it starts.
AT_START = [
    *(f"_pyodide.{name}" for name in ("_future_helper", "docstring", "jsbind")),
    "pyodide.code",
]
# Loaded by name or only on an error, so no import statement shows them.
HIDDEN = [
    *(f"encodings.{name}" for name in ("ascii", "cp437", "latin_1", "utf_8", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
    "linecache",
    "tokenize",
    "traceback",
    "warnings",
]
# Imported by Pyodide and Jinja for work that no page asks of them: to await, to install packages,
# to read a URL's host and to compile templates. A stand-in takes the place of each.
HOLLOW = [
    *("asyncio", "pyodide.webloop", "pyodide._package_loader", "ipaddress"),
    *(f"jinja2.{name}" for name in ("bccache", "compiler", "lexer", "parser")),
]
STAND_IN = """
def __getattr__(name):
    def missing(*arguments, **keywords):
        if name not in ("_initialize_event_loop", "init_loaded_packages", "iscoroutinefunction"):
            raise NotImplementedError(f"This Python was made without {__name__}.")

    if name.startswith("__"):
        raise AttributeError(name)
    return missing
"""
WRITE_CACHES = """
import os
for path, content in CACHES.items():
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with open(path, "wb") as file:
        file.write(content)
"""
# What chardet imports, and the old encodings that it tries. A build adds chardet itself.
FOR_THE_DECODER = [
    *("__future__", "encodings.cp037", "encodings.cp1252", "hashlib", "importlib.readers"),
    *("importlib.resources", "importlib.resources._adapters"),
]
# Loaded at start-up by modules that can do without them.
OPTIONAL = ("compression/zstd/",)
LIBRARIES = "/libraries"
STOCK = next(path for path in sys.path if path.endswith(".zip"))
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)
CHECKED_HASH = (3).to_bytes(4, "little")

Compiled = dict[str, bytes]


def engine_imports() -> Iterator[str]:
    """Yield every module that the engine imports, even inside a function."""
    from tiletalk import resources

    for path in resources.browser_files():
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                yield node.module


def our_caches() -> Compiled:
    """Return a module that writes out, compiled, what the finder's first answer imports.

    Each file holds the hash of its source, so Python ignores it if a build sends other source.
    """
    from tiletalk import worker
    from tiletalk.drawing.templates import compiled_templates

    worker.figure_named("finder")
    ours = (module for name, module in sys.modules.items() if name.split(".")[0] == "tiletalk")
    paths = [Path(str(module.__file__)) for module in ours]
    sources = {str(path.relative_to("/source")): path.read_bytes() for path in paths}
    templates = compiled_templates(
        "finder/figure.html", "finder/words.html", "drawing/controls.html"
    )
    sources |= {f"tiletalk/{name}": source.encode() for name, source in templates.items()}
    caches = {
        importlib.util.cache_from_source(name): _pyc(
            name, source, CHECKED_HASH + importlib.util.source_hash(source), optimize=0
        )
        for name, source in sorted(sources.items())
    }
    return {"our_caches.pyc": _pyc("our_caches.py", f"CACHES = {caches}{WRITE_CACHES}".encode())}


def start_afresh() -> Compiled:
    """Forget the library that is loaded, and put the stand-ins in its place."""
    for name in _loaded():
        del sys.modules[name]
    for name in HOLLOW:
        sys.modules[name] = ModuleType(name)
        exec(STAND_IN, vars(sys.modules[name]))
    return {f"{name.replace('.', '/')}.pyc": _pyc(name, STAND_IN.encode()) for name in HOLLOW}


def library_for(imports: Iterable[str]) -> Compiled:
    """Import some modules, and compile all that this loads."""
    before = _loaded()
    for name in imports:
        importlib.import_module(name)
    compiled = {}
    with zipfile.ZipFile(STOCK) as stock:
        for origin in {*_loaded().values()} - {*before.values()}:
            name = origin.removeprefix(f"{STOCK}/").removeprefix(f"{LIBRARIES}/")
            if not name.startswith(OPTIONAL):
                source = Path(origin).read_bytes() if LIBRARIES in origin else stock.read(name)
                # Pyodide reads its own docstrings. The others are dropped.
                compiled[f"{name}c"] = _pyc(name, source, optimize=0 if "pyodide" in name else 2)
    return compiled


def _loaded() -> dict[str, str]:
    specs = {name: getattr(module, "__spec__", None) for name, module in sys.modules.items()}
    origins = {name: str(spec.origin) for name, spec in specs.items() if spec}
    return {name: path for name, path in origins.items() if path.startswith((STOCK, LIBRARIES))}


def _pyc(name: str, source: bytes, header: bytes = UNCHECKED_HASH, optimize: int = 2) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return importlib.util.MAGIC_NUMBER + header + marshal.dumps(code)


def _write(path: str, compiled: Compiled, compression: int) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in sorted(compiled.items()):
            archive.writestr(zipfile.ZipInfo(name), content, compression)


def main() -> None:
    """Write what every page needs, and apart from it what only the decoder does."""
    sys.dont_write_bytecode = True
    sys.path += ["/source", LIBRARIES]
    standard = [name for name in engine_imports() if name.split(".")[0] in sys.stdlib_module_names]
    trimmed = our_caches() | start_afresh()
    trimmed |= library_for([*AT_START, *HIDDEN, *standard, "jinja2"])
    _write("/trimmed.zip", trimmed, zipfile.ZIP_STORED)
    _write("/decoder.zip", library_for(FOR_THE_DECODER), zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    main()
