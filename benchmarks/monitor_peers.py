"""The last seven days of each segment against the days before, in a monitoring library. monitors.py runs it."""

import json
import sys
import time
from collections.abc import Callable

import pandas as pd

Judge = Callable[[pd.DataFrame, pd.DataFrame], list[float]]


def nannyml() -> tuple[list[str], Judge]:
    from nannyml import PerformanceCalculator

    def recalls(reference: pd.DataFrame, latest: pd.DataFrame) -> list[float]:
        metrics = ["accuracy", "precision", "recall", "f1"]
        columns = {"y_true": "y", "y_pred": "p", "y_pred_proba": "s", "timestamp_column_name": "ts"}
        calculator = PerformanceCalculator(metrics, problem_type="classification_binary", chunk_period="D", **columns)
        result = calculator.fit(reference).calculate(latest).filter(period="analysis")
        return result.to_df()["recall"]["value"].tolist()

    return ["y", "p", "s"], recalls  # It requires a score, though these metrics use none.


def evidently() -> tuple[list[str], Judge]:
    from evidently import DataDefinition, Dataset, Report
    from evidently.metrics import ValueDrift

    def dataset(rows: pd.DataFrame) -> Dataset:
        return Dataset.from_pandas(rows[["s"]], DataDefinition(numerical_columns=["s"]))

    def indexes(reference: pd.DataFrame, latest: pd.DataFrame) -> list[float]:
        report, before = Report([ValueDrift(column="s", method="psi")]), dataset(reference)
        runs = (report.run(dataset(day), before) for _, day in latest.groupby(latest.ts.dt.floor("D")))
        return [float(run.dict()["metrics"][0]["value"]) for run in runs]

    return ["s"], indexes


if __name__ == "__main__":
    columns, judge = {"nannyml": nannyml, "evidently": evidently}[sys.argv[1]]()
    start = time.perf_counter()
    rows = pd.read_parquet(sys.argv[2], columns=["g", "ts", *columns])
    since = rows.ts.max().floor("D") - pd.Timedelta(days=6)
    values = [value for _, own in rows.groupby("g") for value in judge(own[own.ts < since], own[own.ts >= since])]
    print(json.dumps({"seconds": time.perf_counter() - start, "values": values}))
