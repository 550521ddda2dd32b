"""import-linter checks the order of the layers. These check what it cannot."""

import ast
import re
import sys

from tiletalk import resources, worker


def libraries_of(paths):
    imported = set()
    for path in paths:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    return {name.split(".")[0] for name in imported} - sys.stdlib_module_names - {"tiletalk"}


def test_the_engine_uses_only_the_standard_library_and_its_decoders():
    assert libraries_of((resources.PACKAGE / "engine").rglob("*.py")) == {"chardet", "openpyxl"}


def test_the_browser_is_sent_no_code_whose_libraries_it_lacks():
    # It does without the last, and asks for a spreadsheet to be saved as CSV.
    assert libraries_of(resources.browser_files()) == {
        "chardet",
        "jinja2",
        "markupsafe",
        "openpyxl",
    }


def test_no_figure_reads_the_address_or_looks_outside_its_element():
    outside = (
        r"\b(location|history|localStorage)\.|\(document\b|\bdocument\.(query|get|body)|lib/site"
    )
    names = [name for name in worker.figure_names() if not worker.figure_named(name).is_page]
    scripts = [path for name in names for path in (resources.FIGURES / name).rglob("*.js")]
    assert scripts
    assert [path for path in scripts if re.search(outside, path.read_text("utf-8"))] == []
