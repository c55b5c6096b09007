# Each target sets up .venv and whatever else it needs. Only Python 3.11+ and make are required.

PYTHON ?= $(shell command -v python3.11 || command -v python3)
BIN := .venv/bin
NPM := $(BIN)/python scripts/npm.py

INSTALLED := .venv/.installed
INSTALLED_DEV := .venv/.installed-dev
NODE_MODULES := web/node_modules/.package-lock.json
CLIENT := src/manaquest/server/static/index.html
# Folders are listed too, so that deleting a file rebuilds the client.
CLIENT_SOURCES := $(shell find web -mindepth 1 -name node_modules -prune -o -print)

.PHONY: balance play test lint lint-python lint-client client wheel bench bench-tables soak soak-server measure-generator measure-cube measure-territory
.DELETE_ON_ERROR:

play: $(INSTALLED) $(CLIENT)
	$(BIN)/manaquest $(ARGS)

# Tests start many processes, so the source is compiled first. They run in the order of their files,
# so that the browser's keep one server and one Chromium.
test: $(INSTALLED_DEV) $(NODE_MODULES)
	$(MAKE) --jobs 2 lint client
	$(BIN)/python scripts/ensure_chromium.py
	$(BIN)/python -m compileall -q -j 0 src
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder $(ARGS)

lint: lint-python lint-client

lint-python: $(INSTALLED_DEV)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

lint-client: $(NODE_MODULES)
	$(NPM) run check

client: $(CLIENT)

wheel: | $(BIN)/pip
	$(BIN)/pip wheel --no-deps --wheel-dir dist .

$(BIN)/pip:
	$(PYTHON) -m venv .venv

$(INSTALLED): pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

$(INSTALLED_DEV): pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@ $(INSTALLED)

$(NODE_MODULES): web/package.json web/package-lock.json | $(BIN)/pip
	$(NPM) ci --include=dev --no-audit --no-fund
	touch $@

$(CLIENT): $(NODE_MODULES) $(CLIENT_SOURCES)
	$(NPM) run build
	touch $@

bench: $(INSTALLED)
	$(BIN)/python -m scripts.bench $(ARGS)
	$(MAKE) bench-tables ARGS=

bench-tables: $(INSTALLED)
	$(BIN)/python -m scripts.bench_tables $(ARGS)

balance: $(INSTALLED)
	$(BIN)/python -m scripts.balance $(ARGS)

soak: $(INSTALLED)
	$(BIN)/python scripts/soak.py $(ARGS)
	$(MAKE) soak-server ARGS=

soak-server: $(INSTALLED)
	$(BIN)/python -m scripts.soak_server $(ARGS)

measure-generator: $(INSTALLED)
	$(BIN)/python scripts/measure_generator.py $(ARGS)

measure-cube: $(INSTALLED)
	$(BIN)/python scripts/measure_cube.py colors $(ARGS)
	$(BIN)/python scripts/measure_cube.py wares $(ARGS)

measure-territory: $(INSTALLED)
	$(BIN)/python scripts/measure_territory.py $(ARGS)
