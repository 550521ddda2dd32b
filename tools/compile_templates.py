"""Compiles every Jinja template to Python, in the package's `_built` folder."""

import shutil

from tiletalk import resources
from tiletalk.drawing.templates import PRECOMPILED, precompiled_path, to_python


def main() -> None:
    """Write the templates of the pages and of the figures, in place of any earlier ones."""
    shutil.rmtree(PRECOMPILED, ignore_errors=True)
    PRECOMPILED.mkdir(parents=True)
    pages = [path for path in resources.TEMPLATES.rglob("*") if path.is_file()]
    for path in [*pages, *resources.figure_templates()]:
        name = path.relative_to(resources.TEMPLATES if path in pages else resources.PACKAGE)
        source = path.read_text("utf-8")
        precompiled_path(source).write_text(to_python(source, name.as_posix()), "utf-8")


if __name__ == "__main__":
    main()
