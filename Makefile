PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run demo test lint bench

run: .venv/.bot  ## Start the bot, or the demo if .env has no token
	@$(BIN)/gamenight

demo: .venv/.bot  ## Play in a browser
	@$(BIN)/gamenight demo

test: .venv/.dev
	$(BIN)/pytest -q -n auto

lint: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

bench: .venv/.bot  ## Time every command, button and picture; docs/performance.md has the others
	@$(INSTALL) -e '.[bench]'
	$(BIN)/python -m benchmarks.commands
	$(BIN)/python -m benchmarks.records
	$(BIN)/python -m benchmarks.pictures
	$(BIN)/python -m benchmarks.rules

.venv/.bot: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit("Game Night needs Python 3.11 or newer: try make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	@echo "Installing into .venv ..."
	@$(PYTHON) -m venv .venv
	@$(INSTALL) -e .
	@touch $@

.venv/.dev: .venv/.bot
	@$(INSTALL) -e '.[dev]'
	@touch $@
