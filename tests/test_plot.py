"""`plot` and --plot."""

import io
import re
import subprocess
import sys

import pyarrow as pa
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
    assert axes.get_legend_handles_labels()[1] == ["s13"]
    assert sum(len(line) == 4 for line in drawn(axes)) == 20


LONG = [f"enterprise customers of the {side} region who pay by the month" for side in ("northern", "southern")]
# Each has two segments, and the last two have a total as well.
ALIKE = {
    "the middle": ({"g": LONG}, None),
    "a far middle": ({"g": [f"{'x' * 99}{mark}{'x' * 99}" for mark in "ab"]}, None),
    "commas": ({"g": ["a, b", "a"], "h": ["c", "b, c"]}, None),
    "no value": ({"g": [None, "(no value)"]}, None),
    "empty": ({"g": ["", "(empty)"]}, None),
    "a control code": ({"g": ["a\tb", "a\\tb"]}, None),
    "a space": ({"g": ["a", "a "]}, None),
    "not a number": ({"g": [1.5, float("nan")]}, None),
    "the total": ({"g": ["All rows", "b"]}, "overall"),
    "margins": ({"g": ["yes", "no"], "h": ["no", "yes"]}, "margins"),
}
each_alike = pytest.mark.parametrize("kind", ALIKE)


def alike(kind):
    """Rows for segments whose names could be confused, the arguments that group them, and how many groups they give."""
    segments, totals = ALIKE[kind]
    rows = {name: [value for value in values for _ in range(4)] for name, values in segments.items()}
    rows |= {"y": [1, 0] * 4, "s": [0.9, 0.2, 0.6, 0.7, 0.1, 0.4, 0.8, 0.3], "t": [1, 1, 2, 2] * 2}
    groups = {None: 2, "overall": 3, "margins": 5}[totals]
    return pa.table(rows), {"score": "s", "by": list(segments), "totals": totals}, groups


def texts(labels):
    return [label.get_text() for label in labels]


def count_apart(names):
    return len({name.strip() for name in names})


@each_alike
@pytest.mark.parametrize(
    ("function", "more", "guides"),
    [
        (cm_sql.threshold_sweep, {"at": [0.25, 0.5]}, 1),
        (cm_sql.gains, {"top": [0.25, 0.5]}, 1),
        (cm_sql.calibration, {}, 1),
        (cm_sql.trend, {"period": "t", "metrics": "recall"}, 0),
    ],
)
def test_each_segment_has_its_own_line_and_name(function, more, guides, kind):
    rows, arguments, groups = alike(kind)
    axes = cm_sql.plot(function(rows, "y", **arguments, **more)).axes[0]
    names = [name for name in axes.get_legend_handles_labels()[1] if name != "Judged"]
    assert len(names) == count_apart(names) == groups + guides


@each_alike
def test_each_segment_has_its_own_dot_and_matrix(kind):
    rows, arguments, groups = alike(kind)
    (axes,) = cm_sql.plot(cm_sql.metrics(rows, "y", **arguments), "recall").axes
    assert count_apart(texts(axes.get_yticklabels())[1:]) == len(axes.lines) == groups
    matrices = cm_sql.plot(cm_sql.confusion_matrix(rows, "y", **arguments)).axes
    assert count_apart(axes.get_title("left") for axes in matrices) == groups


@each_alike
def test_each_segment_has_its_own_classes(kind):
    rows, arguments, groups = alike(kind)
    report = cm_sql.class_report(rows, "y", "t", by=arguments["by"], totals=arguments["totals"])
    (axes,) = cm_sql.plot(report, "f1").axes
    headings = [label for label in axes.get_yticklabels() if label.get_fontweight() == "bold"]
    assert count_apart(set(texts(headings)) - {", ".join(arguments["by"])}) == groups


def test_a_shortened_name_shows_where_it_differs():
    rows, arguments, _ = alike("the middle")
    (axes,) = cm_sql.plot(cm_sql.metrics(rows, "y", **arguments), "recall").axes
    _, north, south = texts(axes.get_yticklabels())
    assert ("north" in north, "south" in south, len(north) <= 25) == (True, True, True)


def test_names_that_could_be_confused_say_their_columns():
    rows, arguments, _ = alike("margins")
    (axes,) = cm_sql.plot(cm_sql.metrics(rows, "y", **arguments), "recall").axes
    assert texts(axes.get_yticklabels()) == ["g, h", "g = 'no'", "g = 'yes'", "h = 'no'", "h = 'yes'", "All rows"]


def test_classes_have_their_own_names():
    rows = {"y": LONG, "p": LONG[::-1]}
    (axes,) = cm_sql.plot(cm_sql.confusion_matrix(rows, "y", "p")).axes
    assert count_apart(texts(axes.get_xticklabels())) == count_apart(texts(axes.get_yticklabels())) == 2
    (axes,) = cm_sql.plot(cm_sql.class_report(rows, "y", "p"), "f1").axes
    assert count_apart(texts(axes.get_yticklabels())) == len(axes.get_yticklabels())


def test_each_segment_has_its_own_distribution_of_scores():
    rows, _, _ = alike("no value")
    figure = cm_sql.plot(cm_sql.score_tally(rows, "y", "s", by="g"))
    assert [axes.get_title("left") for axes in figure.axes] == ["'(no value)'", "(no value)"]


def test_a_segment_with_nothing_to_draw_is_still_named():
    rows = {"g": ["a", "a", "b"], "y": [1, 1, 1], "p": [1, 0, 1], "t": [1, 2, None]}
    (axes,) = cm_sql.plot(cm_sql.trend(rows, "y", "p", period="t", by="g", metrics="recall")).axes
    assert axes.get_legend_handles_labels()[1][:2] == ["a", "b"]


@pytest.mark.parametrize("kind", ["the middle", "no value"])
def test_the_reports_drawings_keep_names_apart(kind):
    rows, _, _ = alike(kind)
    page = cm_sql.report(pa.concat_tables([rows] * 5), "y", score="s", by="g").html
    drawing = next(each for each in re.findall("<svg.*?</svg>", page, re.DOTALL) if ">g</text>" in each)
    names = [name for name in re.findall(">([^<]*)</text>", drawing) if "…" in name or "no value" in name]
    assert count_apart(names) == 2
