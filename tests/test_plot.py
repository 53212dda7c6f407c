"""`plot` and --plot."""

import io
import subprocess
import sys

import pytest

import cm_sql
from cm_sql.functions import FUNCTIONS
from conformance.test_conformance import CASES
from support import DIGITS, VISITS

PREDICTED, SCORED = (VISITS, "label", "prediction"), (VISITS, "label", "score")


def drawn(axes):
    return [line.get_xydata().tolist() for line in axes.lines]


@pytest.mark.parametrize("function", FUNCTIONS)
def test_every_function_has_a_plot(function):
    """Its first case with segments or else its last, and any without rows."""
    cases = [case for case in CASES if case.function == function and not isinstance(case.answer, str)]
    full = [case for case in cases if case.table.num_rows and case.expected]
    first = next((case for case in full if case.arguments.get("by") in ("g", "h")), full[-1])
    for case in [first, *(case for case in cases if not case.table.num_rows)]:
        figure = cm_sql.plot(FUNCTIONS[function](case.table, **case.arguments))
        assert case is not first or all(axes.has_data() for axes in figure.axes)


def test_segments_stand_with_their_intervals():
    result = cm_sql.metrics(*PREDICTED, by="plan", totals="overall", confidence=0.95)
    (axes,) = cm_sql.plot(result.to_pandas(), "recall").axes
    assert [label.get_text() for label in axes.get_yticklabels()] == [
        "plan",
        *result["plan"].to_pylist()[:-1],
        "All rows",
    ]
    for line, row in enumerate(result.to_pylist(), 1):
        assert [[row["recall_low"], line], [row["recall_high"], line]] in drawn(axes)
        assert [[row["recall"], line]] in drawn(axes)


def test_curves_gains_and_trends_pass_through_the_results():
    sweep = cm_sql.threshold_sweep(*SCORED, at=[0.6, 0.7])
    assert [[row["fpr"], row["recall"]] for row in sweep.to_pylist()] in drawn(cm_sql.plot(sweep).axes[0])
    gains = cm_sql.gains(*SCORED, top=[0.1, 10095])
    line = cm_sql.plot(gains).axes[0].lines[-1]
    assert list(line.get_xdata()) == pytest.approx([0, 0.1, 0.5])
    assert list(line.get_ydata()) == [0, *gains["recall"].to_pylist()]
    trend = cm_sql.trend({"t": ["9", "9", "10"], "y": [1] * 3, "p": [1, 0, 1]}, "y", "p", period="t", metrics="recall")
    assert [[0, 0.5], [1, 1]] in drawn(cm_sql.plot(trend).axes[0])


def test_the_matrix_has_its_counts_and_names_stay_text():
    figure = cm_sql.plot(cm_sql.confusion_matrix({"y": ["$\\x$", "$\\x$", "b"], "p": ["b"] * 3}, "y", "p"))
    assert {"2\n100.0%", "1\n100.0%"} <= {text.get_text() for text in figure.axes[0].texts}
    figure.savefig(io.BytesIO())
    assert figure._repr_png_().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("result", "metrics", "message"),
    [
        (lambda: {"a": [1]}, None, "cannot plot a table with the columns a"),
        (lambda: 3, None, "cannot plot a int"),
        (lambda: cm_sql.metrics(*PREDICTED), "mcc", "no metric 'mcc'"),
        (lambda: cm_sql.metrics(*PREDICTED, by="score"), None, "room for 60 segments"),
    ],
)
def test_bad_input(result, metrics, message):
    with pytest.raises(cm_sql.InputError, match=message):
        cm_sql.plot(result(), metrics)


def test_the_command_draws_beside_its_output(tmp_path):
    command = [sys.executable, "-m", "cm_sql", "check", DIGITS, "--actual=label", "--predicted=prediction"]
    command += ["--classes=all", "--at-least=recall=0.99", "--plot"]
    done = subprocess.run([*command, tmp_path / "a.svg"], capture_output=True, text=True)
    assert (done.returncode, "recall" in done.stdout) == (1, True)
    assert "<svg" in (tmp_path / "a.svg").read_text()
    assert subprocess.run([*command, tmp_path / "a.txt"], capture_output=True).returncode == 2


def test_among_many_trends_the_one_that_drops_is_named():
    rows = [
        {"g": f"s{segment}", "t": day, "y": 1, "p": found, "size": size}
        for segment in range(20)
        for day in range(4)
        for found, size in [(1, 900), (0, 400 if (segment, day) == (13, 3) else 100)]
    ]
    columns = {name: [row[name] for row in rows] for name in rows[0]}
    (axes,) = cm_sql.plot(cm_sql.trend(columns, "y", "p", period="t", by="g", count="size", metrics="recall")).axes
    assert axes.get_legend_handles_labels()[1] == ["s13", "Judged"]
    assert sum(len(line) == 4 for line in drawn(axes)) == 20
