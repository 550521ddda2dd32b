PYTHON ?= python3
BIN := .venv/bin
NODE_BIN := node_modules/.bin
# Any Python can run this, and one that is too old says so.
CHECK_PYTHON := -c 'import sys; sys.version_info >= (3, 11) or sys.exit( \
	"tiletalk needs Python 3.11 or later, and this is %d.%d. Name another: make PYTHON=python3.13" \
	% sys.version_info[:2])'
# Python compiles only the modules that are used, and keeps them for the next process.
INSTALL := $(BIN)/pip install --quiet --no-compile
unexport PYTHONDONTWRITEBYTECODE

.PHONY: site test test-js test-python lint format bench chromium setup setup-dev

# Builds dist/. WORDS is `eowl` or a path; without it, the bundled list is used.
site: setup
	$(BIN)/tiletalk build $(if $(WORDS),--words "$(WORDS)")

# With --jobs, the three run side by side.
test: lint test-js test-python

test-js: setup
	node --test tests/js/*.test.js

test-python: setup-dev chromium
	$(BIN)/pytest --numprocesses=auto --dist=worksteal

lint: setup-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NODE_BIN)/biome ci --error-on-warnings
	$(BIN)/python tools/request_types.py
	$(NODE_BIN)/tsc

format: setup-dev
	$(BIN)/ruff check --fix-only --quiet
	$(BIN)/ruff format
	$(NODE_BIN)/biome check --write

# PARTS chooses among engine, pages, pyodide, builds, talks, large and sweep. The long duels run only if named.
bench: setup-dev chromium
	$(INSTALL) GADDAG==1.0.1
	$(BIN)/python -m bench $(PARTS)

chromium: .venv/installed-dev
	sh tools/install-chromium.sh

setup: .venv/installed node_modules/.package-lock.json
	node tools/bundle.mjs

setup-dev: setup .venv/installed-dev

# A .venv without pip, or with too old a Python, is made afresh.
.venv/installed: requirements.txt pyproject.toml
	@test -x $(BIN)/pip && $(BIN)/python $(CHECK_PYTHON) 2>/dev/null || { \
		$(PYTHON) $(CHECK_PYTHON) && { $(PYTHON) -m venv --clear .venv || { rm -rf .venv; false; }; }; }
	$(INSTALL) --requirement requirements.txt
	$(INSTALL) --no-deps --editable .
	touch $@

.venv/installed-dev: requirements-dev.txt | .venv/installed
	$(INSTALL) --requirement requirements-dev.txt
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --include=dev
