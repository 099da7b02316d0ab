# Every target does its own set-up. All that it needs is Python 3.11+, Node 20+ and make.

PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed
DEV := .venv/installed-dev
NODE_MODULES := extension/node_modules/.package-lock.json
BUNDLED := companion/whosees/bundled
EXTENSION := $(BUNDLED)/chrome-mv3/manifest.json $(BUNDLED)/firefox-mv3/manifest.json
NODE22 := $(CURDIR)/.venv/node22
BLUESKY_SERVER := live/bluesky/node_modules/.package-lock.json
GECKODRIVER := .venv/gecko/bin/geckodriver
EXTENSION_SOURCES := $(shell find extension \( -name node_modules -o -name .wxt \) -prune -o -type f -print) \
  companion/whosees/cli/page/colours.css

.PHONY: run demo pair build test test-live databases lint protocol chromium firefox dist bench train

run: build
	$(BIN)/whosees serve

demo: build chromium
	$(BIN)/whosees demo

pair: $(INSTALLED)
	@$(BIN)/whosees pair

build: $(INSTALLED) $(EXTENSION)

test: $(DEV) $(EXTENSION) chromium firefox
	cd extension && npm test
	$(BIN)/pytest tests
	$(BIN)/pytest e2e --reruns 1

test-live: $(DEV) $(EXTENSION) chromium databases $(BLUESKY_SERVER)
	$(BIN)/pytest live --reruns 1

# The compiler is for the SQLite binding of Bluesky's server.
databases:
	@ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 && command -v redis-server >/dev/null && command -v g++ >/dev/null \
	  || { apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq postgresql redis-server g++; }

lint: $(DEV) $(NODE_MODULES)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python scripts/generate_protocol.py --check
	cd extension && npm run lint && npm run typecheck

protocol: $(INSTALLED) $(NODE_MODULES)
	$(BIN)/python scripts/generate_protocol.py

chromium: $(INSTALLED)
	@$(BIN)/python scripts/ensure_browser.py chromium

firefox: $(GECKODRIVER)
	@$(BIN)/python scripts/ensure_browser.py firefox

bench: $(DEV) $(EXTENSION) chromium
	@test -d "$(SHARED)" || { echo "Name the data folder: make bench SHARED=..."; exit 1; }
	$(BIN)/python -m pip install --quiet presidio-analyzer
	$(BIN)/python -m benchmarks.interfaces $(SHARED) --posts 200 --friends 50
	$(BIN)/python -m benchmarks.interfaces $(SHARED)
	$(BIN)/python -m benchmarks.feed $(SHARED)
	$(BIN)/python -m benchmarks.facebook_reader $(SHARED)
	$(BIN)/python -m benchmarks.friend_map
	$(BIN)/python -m benchmarks.archives $(SHARED)
	$(BIN)/python -m benchmarks.score
	$(BIN)/python -m benchmarks.inference.posts_speed $(SHARED)
	$(BIN)/python -m benchmarks.inference.profile_guesses $(SHARED)
	$(BIN)/python -m benchmarks.wizard.speed

train: $(INSTALLED)
	@test -d "$(SHARED)" || { echo "Name the data folder: make train SHARED=..."; exit 1; }
	$(BIN)/python -m pip install --quiet --requirement training/requirements.txt
	$(BIN)/python -m training.text.train $(SHARED)
	$(BIN)/python -m training.profile.lexicon $(SHARED)
	$(BIN)/python -m training.profile.personality $(SHARED)

# Building the wheel builds both extensions.
dist: $(INSTALLED) $(NODE_MODULES)
	rm -rf dist
	$(BIN)/python -m pip wheel --quiet --no-deps --wheel-dir dist .
	for browser in chrome firefox; do \
	  $(BIN)/python -m zipfile --create dist/whosees-$$browser.zip $(BUNDLED)/$$browser-mv3/* || exit; \
	done
	cd extension && npx --yes web-ext@10.9.0 lint --warnings-as-errors --source-dir ../$(BUNDLED)/firefox-mv3

$(GECKODRIVER): | $(DEV)
	$(BIN)/python scripts/conda_install.py .venv/gecko geckodriver

$(NODE22)/bin/node: | $(DEV)
	$(BIN)/python scripts/conda_install.py $(NODE22) nodejs=22

$(BLUESKY_SERVER): live/bluesky/package-lock.json | $(NODE22)/bin/node databases
	cd live/bluesky && PATH="$(NODE22)/bin:$$PATH" npm_config_nodedir="$(NODE22)" npm ci --no-audit --no-fund --loglevel=error

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "WhoSees needs Python 3.11 or later.")'
	$(PYTHON) -m venv .venv

$(INSTALLED): pyproject.toml | $(BIN)/pip
	@echo "Installing the companion. The first time, this takes a few minutes."
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

$(DEV): pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	@touch $@ $(INSTALLED)

$(NODE_MODULES): extension/package-lock.json
	@node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' || { echo "WhoSees needs Node 20 or later."; exit 1; }
	cd extension && npm ci --no-audit --no-fund --loglevel=error

$(BUNDLED)/%-mv3/manifest.json: $(NODE_MODULES) $(EXTENSION_SOURCES)
	@echo "Building the extension for $*."
	@cd extension && npx wxt build --browser $* --level error
