PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo pilot test test-slow test-serving test-engine lint

demo: .venv/installed
	$(BIN)/face-eval demo

pilot: .venv/installed
	scripts/pilot.sh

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

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev,local,slurm,train]'
	touch $@
