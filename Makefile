PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --constraint constraints.txt --editable

.PHONY: demo study pilot reports test test-slow test-serving test-engine lint

# The study's report comes first, since it needs no torch and no model.
demo: study
	@echo "Open that page now. Next, a tiny model goes through the whole job, which takes about 7 minutes."
	@$(MAKE) --no-print-directory .venv/local
	$(BIN)/face-eval demo

study: .venv/core
	$(BIN)/face-eval report reports/impartial/logs -o demo/study --judge offline/claude

pilot: .venv/local
	scripts/pilot.sh

reports: .venv/core
	$(BIN)/python scripts/reports.py

test: .venv/installed
	OMP_NUM_THREADS=1 $(BIN)/pytest -q -n 2 --dist loadfile -m 'not slow'

test-slow: .venv/installed
	OMP_NUM_THREADS=1 $(BIN)/pytest -q -n 2 --dist loadfile -m slow

test-serving: .venv/installed
	bash .ci/test-serving

test-engine: .venv/installed
	$(if $(VLLM),,$(error Name a vllm that can generate: make test-engine VLLM=PATH))
	VLLM=$(abspath $(VLLM)) $(BIN)/pytest -q tests/engine/test_engine.py

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/core: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) .
	touch $@

.venv/local: .venv/core
	$(INSTALL) '.[local]'
	touch $@

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) '.[dev,local,slurm,train]'
	touch .venv/core .venv/local $@
