PYTHON ?= $(shell for p in python3 python3.13 python3.12 python3.11; do \
	$$p -c 'import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 13))' 2>/dev/null && echo $$p && break; done)
BIN := .venv/bin
JS := build/js/node_modules/.bin
JS_TOOLS := @biomejs/biome@2.6.12 dprint@0.65.0 @dprint/typescript@0.101.0 dprint-plugin-malva@0.16.0
PORT ?= 8000
MARKS ?= not needs and not slow

.PHONY: demo install test release-check lint lint-python lint-js format bench stand-ins check-wheel constraints languages pins release-data docs pictures

demo: install
	$(BIN)/refundbot demo --port $(PORT)

install: .venv/installed

# uv is many times faster. pip is the fallback, because it knows a machine's own mirror settings.
.venv/installed: pyproject.toml constraints.txt
	@test -n "$(PYTHON)" || { echo "refundbot needs Python 3.11, 3.12 or 3.13." >&2; exit 1; }
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install -q -c constraints.txt uv
	$(BIN)/uv pip install -q --compile-bytecode --python $(BIN)/python -c constraints.txt -e '.[dev]' \
		|| $(BIN)/pip install -q -c constraints.txt -e '.[dev]'
	touch $@

# Tests start many processes, and each would compile the source again where Python may not write bytecode.
test: install
	$(BIN)/python -m compileall -q bot workflow policies telemetry tests benchmarks
	env -u PYTHONDONTWRITEBYTECODE $(BIN)/pytest -n 4 --dist worksteal -m "$(MARKS)" $(PYTEST_ARGS)

# Every test, with each matrix in full, then the clothing shop's requests, and the soak on both databases.
release-check: install stand-ins
	$(MAKE) test MARKS= PYTEST_ARGS="--exhaustive --no-skips"
	$(BIN)/python -m benchmarks.clothing
	$(BIN)/python -m tests.system.soak
	$(BIN)/python -m tests.system.soak --postgres --cases 500 --returns 500 --others 500

lint: lint-python lint-js

lint-python: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/lint-imports --no-logo .ci/test-imports.toml

lint-js: build/js/installed
	$(JS)/biome lint --error-on-warnings
	$(JS)/dprint check

format: install build/js/installed
	$(BIN)/ruff format .
	$(JS)/dprint fmt

# No lock file: none of these has a dependency but its own binary, at its own version.
build/js/installed: Makefile
	@command -v npm >/dev/null || { echo "Checking the cards' JSX needs Node.js and npm. On Debian:" \
		"apt-get install npm. To check only the Python: make lint-python" >&2; exit 1; }
	npm install --prefix build/js --loglevel=error --save-exact --no-package-lock --ignore-scripts --no-audit --no-fund \
		$(JS_TOOLS)
	touch $@

bench: install
	$(BIN)/python -m compileall -q bot workflow policies telemetry
	$(BIN)/python -m benchmarks.speed $(BENCH_ARGS)

stand-ins: install
	.ci/stand-ins

check-wheel: install
	$(BIN)/python .ci/check_wheel.py

# Learns the intents' weights again, after a change to a language's examples or spelling. ONLY=de does one.
languages: install
	$(BIN)/uv pip install -q --python $(BIN)/python -c constraints.txt -e '.[languages]'
	$(BIN)/python -m bot.dialogue.understanding.learning $(ONLY)

docs: install
	$(BIN)/python -m docs.generate

# The manual's screenshots. It needs Chromium.
pictures: install
	$(BIN)/python -m tests.system.browser.pictures

pins: install
	$(BIN)/python -m tests.system.interface.pins

release-data: install
	$(BIN)/python -m tests.system.releases.write

# Pins what is new in pyproject.toml. Delete constraints.txt first to move every pin up.
constraints:
	$(BIN)/uv pip compile -q pyproject.toml --extra dev --universal --python-version 3.11 --no-header --no-annotate \
		-o constraints.txt
