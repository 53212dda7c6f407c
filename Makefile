# Each target sets up the environment that it needs.
PYTHON ?= python3
DEMO := .venv-demo/bin
DEV := .venv/bin
SAMPLE := sample_data/visits.csv --actual label --predicted prediction
export DBT_SEND_ANONYMOUS_USAGE_STATS := false

.PHONY: demo example test test-slow test-warehouses test-browser test-oldest lint bench bench-width bench-warehouses bench-monitors bench-verdicts macros

demo: .venv-demo/report.installed
	$(DEMO)/cm-sql metrics $(SAMPLE) --by plan --totals overall
	$(DEMO)/cm-sql report $(SAMPLE) --score score --challenger new_prediction \
		--by health --by plan --by limitation -o audit.html

example: .venv-demo/dbt.installed
	cd examples/dbt && ../../$(DEMO)/dbt deps && ../../$(DEMO)/dbt build

test: .venv/test.installed
	$(DEV)/pytest -n 2 -m "not (slow or warehouse or browser)"

test-slow: .venv/test.installed
	$(DEV)/pytest -n 2 -m "slow and not (warehouse or browser)"

test-warehouses: .venv/warehouses.installed .venv/trino
	$(DEV)/pytest -n 2 -m warehouse

test-browser: .venv/test.installed
	$(DEV)/pytest -m browser

# The oldest DuckDB and pyarrow go in a folder of their own, ahead of the environment's.
test-oldest: .venv/test.installed
	$(DEV)/pip install -q --no-deps --upgrade --target .venv/oldest duckdb==1.4.0 pyarrow==21.0.0
	PYTHONPATH=$(CURDIR)/.venv/oldest $(DEV)/pytest -n 2 -m "not (slow or warehouse or browser)" \
		--ignore tests/test_statistics.py

lint: .venv/test.installed
	$(DEV)/ruff check .
	$(DEV)/ruff format --check .
	$(DEV)/mypy
	@echo "Lines of over 120 columns in macros/:"
	@! LC_ALL=C.UTF-8 grep -rnE '^.{121}' macros --include='*.sql' --exclude=public.sql

bench: .venv/bench.installed
	$(DEV)/python -m benchmarks headline
	$(DEV)/python -m benchmarks gates

bench-width: .venv/bench.installed
	$(DEV)/python -m benchmarks width

bench-warehouses: .venv/bench.installed .venv/warehouses.installed .venv/trino
	$(DEV)/python -m benchmarks warehouses

bench-monitors: .venv/bench.installed .venv/nannyml .venv/evidently
	$(DEV)/python -m benchmarks monitors

.venv/nannyml .venv/evidently:
	$(PYTHON) -m venv $@
	$@/bin/pip install -q $(@F) pyarrow statsmodels "pandas<3"

bench-verdicts: .venv/test.installed
	$(DEV)/python -m benchmarks verdicts

macros: .venv/test.installed
	$(DEV)/python -m cm_sql.generate

.venv/trino: | .venv/warehouses.installed
	micromamba create -y -q -p $(CURDIR)/$@ -c conda-forge trino-server=434

define install
	test -x $(@D)/bin/pip || $(PYTHON) -m venv $(@D)
	$(@D)/bin/pip install -q -c constraints.txt -e ".[$*]"
	touch $@
endef

.venv/%.installed: pyproject.toml constraints.txt
	$(install)

.venv-demo/%.installed: pyproject.toml constraints.txt
	$(install)
