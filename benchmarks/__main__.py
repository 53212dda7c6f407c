"""Run `python -m benchmarks headline|width|warehouses|monitors|gates|verdicts [PART ...]`. See docs/performance.md."""

import importlib
import sys
from pathlib import Path

# The tests' throwaway engines and dbt projects serve here too.
sys.path.append(str(Path(__file__).parents[1] / "tests"))

suite, *parts = sys.argv[1:]
for name, part in importlib.import_module(f"benchmarks.{suite}").PARTS.items():
    if name in parts or not parts:
        part()
