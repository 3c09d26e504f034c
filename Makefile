# Every target builds .venv from envs/requirements.lock first. ARGS goes to snakemake, pytest or the benchmarks.

SUITABLE = import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 13))
PYTHON ?= $(shell for name in python3 python3.13 python3.12 python3.11; do \
	$$name -c '$(SUITABLE)' 2>/dev/null && echo $$name && break; done)
DATA ?= ../shared/data
BIN = .venv/bin
PIP = $(BIN)/python -m pip install --quiet --disable-pip-version-check
SNAKEMAKE = $(BIN)/snakemake --cores 8

.PHONY: run demo test lint bench reference schema lock

run: .venv/ready
	$(SNAKEMAKE) $(ARGS)

demo: .venv/ready
	$(SNAKEMAKE) --configfile config/demo.yaml $(ARGS)

test: .venv/ready
	$(BIN)/python -m pytest $(ARGS)

lint: .venv/ready
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/snakefmt --check Snakefile rules
	$(BIN)/snakemake --lint

# fastText, a peer, is built from source and needs a C++ compiler. The peers get OpenBLAS at its best.
bench: .venv/ready
	$(PIP) --require-hashes --no-deps -r envs/bench.lock
	env -u OPENBLAS_CORETYPE -u OPENBLAS_L2_SIZE $(BIN)/python -m benchmarks --data $(DATA) $(ARGS)

# The study repeats skip-gram many times, so it runs on the kernel.
PAPER = --configfile config/paper.yaml config/teacher.yaml --config corpus=$(DATA)/corpus data_dir=$(DATA)/eval
reference: .venv/ready
	$(SNAKEMAKE) all $(PAPER) results_dir=results/paper
	$(SNAKEMAKE) study $(PAPER) results_dir=results/seeds 'skipgram={engine: kernel}'
	$(BIN)/python -m benchmarks.reference results/paper results/seeds

schema: .venv/ready
	$(BIN)/python -c 'import json, relvec.config.schema as s; print(json.dumps(s.config_schema(), indent=1))' \
		> workflow/schemas/config.schema.json

# Needs uv.
LOCK = uv pip compile --quiet --universal --python-version 3.11 --generate-hashes --no-header --no-annotate
lock:
	$(LOCK) pyproject.toml --extra dev --extra teacher --extra slurm -o envs/requirements.lock
	$(LOCK) --group bench --constraint envs/requirements.lock --no-emit-package numpy \
		--no-emit-package setuptools -o envs/bench.lock

.venv/ready: envs/requirements.lock pyproject.toml
	@test -n "$(PYTHON)" || { echo "relvec needs Python 3.11 to 3.13; name one with PYTHON=..." >&2; exit 1; }
	$(PYTHON) -m venv .venv
	@echo "Installing the locked packages into .venv; this takes a few minutes, once."
	$(PIP) --require-hashes --no-deps -r envs/requirements.lock
	$(PIP) --no-deps --no-build-isolation --editable .
	touch $@
