PYTHON ?= python3
BIN := .venv/bin
# `make bench PYTHON=...` measures that interpreter, in an environment of its own.
BENCH := .venv$(if $(findstring command,$(origin PYTHON)),/bench-$(firstword $(shell echo $(PYTHON) | cksum)))
NODE_MODULES := client/node_modules/.package-lock.json
PAGE := server/energy_table/static/index.html
TYPES := client/src/protocol/generated.ts
GENERATE := ($(BIN)/python -m energy_protocol.schema | (cd client && npm run -s types) && $(BIN)/python scripts/constants.py)
# The tests start dozens of Python processes, and each would compile the same files again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run check test test-quick test-client test-oldest lint lint-python lint-client types wheel bench faults pins screenshots

run: .venv/installed $(PAGE)
	$(BIN)/energy-table serve $(ARGS)

# This is for each change: every linter and type check, and the tests that need neither a server nor a browser.
check:
	$(MAKE) --no-print-directory --jobs=2 lint-client lint-python test-quick test-client

test-quick: .venv/installed-dev
	$(BIN)/pytest --quiet tests/rules tests/teamwork tests/tactics tests/studies tests/test_docs.py

# Tests often wait, so three fill two cores. In the order of their names, the long browser files come first.
test:
	$(MAKE) --no-print-directory --jobs=2 lint-client lint-python test-client $(PAGE)
	scripts/need-programs
	$(BIN)/pytest --numprocesses=3 --dist=loadfile --no-loadscope-reorder

test-client: $(NODE_MODULES)
	cd client && npm test

# By default, this runs the tests that lean most on the libraries. ARGS=tests/server runs more.
OLDEST_TESTS := $(addprefix tests/server/test_,$(addsuffix .py,cli gc_schedule image_encoding operating routes socket web_server))
test-oldest: .venv/oldest/installed $(PAGE)
	scripts/need-programs
	.venv/oldest/bin/pytest --numprocesses=3 --dist=worksteal $(or $(ARGS),$(OLDEST_TESTS))

lint:
	$(MAKE) --no-print-directory --jobs=2 lint-python lint-client

lint-python: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python scripts/reference.py | diff -u docs/reference.md - || { echo "Run 'make types'."; exit 1; }

lint-client: .venv/installed-dev $(NODE_MODULES)
	$(GENERATE) | diff -u $(TYPES) - || { echo "The client's types have drifted from shared/: run 'make types'."; exit 1; }
	cd client && npm run lint
	cd benchmarks/peers && ../../client/node_modules/.bin/eslint . && ../../client/node_modules/.bin/prettier --check .

types: .venv/installed $(NODE_MODULES)
	$(GENERATE) > $(TYPES)
	$(BIN)/python scripts/reference.py > docs/reference.md

wheel: .venv/installed-dev
	$(BIN)/python -m build --wheel

bench: $(BENCH)/installed-dev $(PAGE)
	scripts/need-programs
	$(BENCH)/bin/python -m benchmarks $(ARGS)

faults: .venv/installed-dev
	$(BIN)/python -m tests.faults $(ARGS)

screenshots: .venv/installed-dev $(PAGE)
	$(BIN)/pytest tests/browser/screenshots.py

# Needs uv.
pins:
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate pyproject.toml -o requirements.txt \
		--extra ngrok
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate pyproject.toml -o requirements-postgres.txt \
		--extra postgres -c requirements.txt
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate pyproject.toml -o requirements-dev.txt \
		--extra dev --extra ngrok --extra postgres -c requirements-postgres.txt
	uv pip compile -q --python-version 3.11 --no-header --no-annotate pyproject.toml -o requirements-oldest.txt \
		--extra ngrok --extra postgres --resolution lowest-direct --upgrade

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Energy Table needs Python 3.11 or later. If it has another name here: make PYTHON=python3.12"; exit 1; }
	$(PYTHON) -m venv .venv

.venv/installed: requirements.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -r requirements.txt
	$(BIN)/pip install -q --no-deps -e .
	touch $@

.venv/installed-dev: requirements-dev.txt .venv/installed
	$(BIN)/pip install -q -r requirements-dev.txt
	touch $@

.venv/bench-%/installed-dev: requirements-dev.txt pyproject.toml
	$(PYTHON) -m venv --clear $(@D)
	$(@D)/bin/pip install -q -r requirements-dev.txt
	$(@D)/bin/pip install -q --no-deps -e .
	touch $@

.venv/oldest/installed: requirements-oldest.txt | $(BIN)/pip
	$(BIN)/python -m venv --clear .venv/oldest
	.venv/oldest/bin/pip install -q -r requirements-oldest.txt -e . $$(grep -E '^(hypothesis|jsonpatch|pytest.*|pyyaml|trustme)==' requirements-dev.txt)
	touch $@

$(NODE_MODULES): client/package-lock.json
	@command -v node >/dev/null || { echo "Energy Table needs Node.js 20.19, or 22.12 and later, to build its page."; exit 1; }
	@node client/check-node.js
	cd client && npm ci --ignore-scripts --loglevel=error
	touch $@

$(PAGE): $(NODE_MODULES) $(shell find client/src client/worker client/public client/index.html) $(wildcard client/*.ts shared/energy_content/*.json shared/energy_content/maps/* shared/energy_content/adventures/*/*)
	cd client && npm run -s build -- --logLevel warn
