# Needs only Python and make: uv is installed under .tools, and installs the rest under .venv.
PYTHON ?= python3
TOOL := .tools/bin/uv
RUN := $(TOOL) run --locked --all-extras
export UV := $(CURDIR)/$(TOOL)

.PHONY: demo test lint

demo: $(TOOL)
	$(TOOL) run --locked --no-dev museec summarize examples/lighthouse.txt --words 60

test: $(TOOL)
	$(RUN) museec models install en de
	$(RUN) pytest -n auto

lint: $(TOOL)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) lint-imports
	protos/generate.sh --check

$(TOOL):
	$(PYTHON) -m venv .tools
	.tools/bin/python -m pip install --quiet 'uv>=0.14,<0.15'
