"""The packaging hook: puts the browser's files, the templates, slides and data into the wheel."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SHIPPED = ("data", "templates", "site_src/slides", "site_src/starter", "docs/api.md")
"""As in `tiletalk.resources`, which cannot be imported before its dependencies are there."""


class BundleHook(BuildHookInterface):  # type: ignore[type-arg]
    """Runs npm and the bundler, so that an installed tiletalk needs neither."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Prepare the files of a wheel. An editable install leaves that to `make setup`."""
        if version == "editable":
            return
        node, npm = shutil.which("node"), shutil.which("npm")
        if not (node and npm):
            raise SystemExit(
                "Building tiletalk from its source needs Node.js 20 or later and npm, to fetch "
                "Pyodide, Vega and the word list. Install them, or install a tiletalk wheel."
            )
        if not _packages_are_current(Path(self.root)):
            # `npm ci` empties node_modules, so a developer's linters must be asked for again.
            has_linters = Path(self.root, "node_modules", "@biomejs", "biome").exists()
            scope = "--include=dev" if has_linters else "--omit=dev"
            subprocess.run([npm, "ci", scope], cwd=self.root, check=True)
        environment = os.environ | {"TILETALK_PYTHON": sys.executable}
        subprocess.run([node, "tools/bundle.mjs"], cwd=self.root, env=environment, check=True)
        build_data["force_include"] |= {name: f"tiletalk/_shipped/{name}" for name in SHIPPED}


def _packages_are_current(root: Path) -> bool:
    installed = root / "node_modules" / ".package-lock.json"
    wanted = root / "package-lock.json"
    return installed.exists() and installed.stat().st_mtime >= wanted.stat().st_mtime
