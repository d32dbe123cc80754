PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PIPELINES ?= en_core_web_md fr_core_news_md de_core_news_md es_core_news_md it_core_news_md pt_core_news_md
CORE_TESTS ?= tests/cli tests/data tests/test_docs.py tests/metrics/test_saved_files.py

# Data that is kept beside the checkout is used in place of the user's cache.
ifneq ($(wildcard ../shared/data),)
export TREESPEAK_DATA ?= $(abspath ../shared/data)
endif

.PHONY: demo test test-lowest test-installs pipelines

demo: $(VENV)/.core
	$(BIN)/treespeak realise examples/en-shallow.conllu
	$(BIN)/treespeak realise examples/en-deep.jsonl

test: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	OMP_NUM_THREADS=1 $(BIN)/pytest -q -n 2 --dist loadfile

# The core, with each dependency at its lower bound; then with the newest NumPy, which a user's
# other packages may bring.
test-lowest: LOWEST := $(VENV)/lowest/bin
test-lowest:
	$(PYTHON) -m venv --clear $(VENV)/lowest
	sed -n '/^dependencies/,/^]/s/^ *"\(.*\)>=\([^,"]*\).*/\1==\2/p' pyproject.toml > $(LOWEST)/../lowest.txt
	$(LOWEST)/pip install -q -r $(LOWEST)/../lowest.txt -e . pytest hypothesis
	OMP_NUM_THREADS=1 $(LOWEST)/pytest -q $(CORE_TESTS)
	$(LOWEST)/pip install -q --upgrade numpy
	$(LOWEST)/treespeak realise examples/en-shallow.conllu

# Both distributions, each as a wheel and from git, on the README's examples outside the checkout.
test-installs: pipelines
	$(BIN)/python tests/release/installs.py

# spaCy's pipelines are not on PyPI. conda-forge's are plain Python packages, so they are
# unpacked without their dependencies and put on the environment's path.
pipelines: $(VENV)/.dev
	test "$$(ls $(PIPELINES:%=$(VENV)/pipelines/conda-meta/spacy-model-%-*) 2>/dev/null | wc -l)" \
		-eq $(words $(PIPELINES)) || { rm -rf $(VENV)/pipelines && micromamba create -q -y --no-deps \
		-c conda-forge -p $(abspath $(VENV))/pipelines $(PIPELINES:%=spacy-model-%); }
	find $(abspath $(VENV))/pipelines -name '*.dist-info' -exec dirname {} + | sort -u \
		> "$$($(BIN)/python -c 'import site; print(site.getsitepackages()[0])')/pipelines.pth"

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.core: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e .
	touch $@

$(VENV)/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install -q -c constraints.txt -e '.[dev]'
	touch $@ $(VENV)/.core
