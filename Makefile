# Needs only Python and make: uv is installed under .tools, and installs the rest under .venv.
PYTHON ?= python3
UV := .tools/bin/uv
RUN := $(UV) run --locked --all-extras

.PHONY: demo test lint

demo: $(UV)
	$(UV) run --locked --no-dev museec summarize examples/lighthouse.txt --words 60

test: $(UV)
	$(RUN) museec models install en de
	$(RUN) pytest -n auto

lint: $(UV)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) lint-imports

$(UV):
	$(PYTHON) -m venv .tools
	.tools/bin/python -m pip install --quiet 'uv>=0.14,<0.15'
