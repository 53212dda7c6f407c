"""The report's content, read from its HTML and compared with what the functions return."""

import html
import re
import shlex
import subprocess
import sys
from datetime import date
from pathlib import Path

import duckdb
import matplotlib
import numpy as np
import pyarrow as pa
import pyarrow.csv
import pytest
from sklearn.metrics import roc_auc_score

import cm_sql
from cm_sql import wording
from cm_sql.functions.registry import bound
from cm_sql.reporting import audit
from cm_sql.reporting.groups import GAP_METRICS
from cm_sql.reporting.request import Request

SAMPLES = Path(__file__).parent.parent / "sample_data"
VISITS, DIGITS = SAMPLES / "visits.csv", SAMPLES / "digits.csv"
BY = ["health", "plan"]


def text(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", markup)).split())


def section(page, name):
    return re.search(rf'<section id="{name}">(.*?)</section>', page, re.DOTALL)[1]


def sections(page):
    return re.findall(r'<section id="(\w+)">', page)


def table(page, kind):
    """The unrounded numbers in the tables of one kind, by each row's heading."""
    bodies = re.findall(rf'<table class="[^"]*\b{kind}\b[^"]*">.*?<tbody>(.*?)</tbody>', page, re.DOTALL)
    rows = re.findall(r"<th scope=\"row\"[^>]*>(.*?)(?:<(?:span|small).*?)?</th>(.*?)</tr>", "".join(bodies), re.DOTALL)
    cells = r'<td (?:data-value="([^"]*)"|class="undefined")'
    return {text(name): [float(value) if value else None for value in re.findall(cells, row)] for name, row in rows}


def assert_shows(shown, result, key, columns):
    rows = result.to_pylist()
    assert rows
    for row in rows:
        assert shown[row[key]] == pytest.approx([row[column] for column in columns])


def measured(source, actual, **arguments):
    """The numbers behind a report, for those that only its plots show."""
    return audit.measure(Request.of(*bound(cm_sql.report, source, actual, **arguments)))


@pytest.fixture(scope="module")
def visits():
    return cm_sql.report(VISITS, "label", "prediction", score="score", challenger="new_prediction", by=BY).html


def findings(page):
    return [
        text(item).removeprefix("serious ") for item in re.findall(r"<li.*?</li>", section(page, "findings"), re.DOTALL)
    ]


def finding(page, words):
    (found,) = [each for each in findings(page) if words in each]
    return found


def counted(names, *rows):
    return dict(zip(names, map(list, zip(*rows, strict=True)), strict=True))


def test_findings_lead_with_what_is_caught_and_what_is_false():
    data = counted("ypk", (1, 1, 37), (1, 0, 53), (0, 1, 383), (0, 0, 9527))
    lead, *others = findings(cm_sql.report(data, "y", "p", count="k").html)
    assert lead.startswith("The model catches 41.1% of the positives, and 91.2% of what it flags is false.")
    assert "precision of 8.8%" in lead
    assert "right on 95.6% of 10,000 rows; flagging nothing would be right on 99.1%" in lead
    assert not any("guessing" in each for each in others)


@pytest.mark.parametrize(
    ("caught", "false_alarms", "words"),
    [(0, 0, "no better than doing nothing"), (300, 3000, "no better than guessing"), (100, 9000, "wrong way round")],
)
def test_a_useless_model_is_called_so(caught, false_alarms, words):
    cells = [(1, 1, caught), (1, 0, 1000 - caught), (0, 1, false_alarms), (0, 0, 10_000 - false_alarms)]
    found = findings(
        cm_sql.report(counted("gypk", *((g, *cell) for g in "ab" for cell in cells)), "y", "p", by="g", count="k").html
    )
    assert words in found[1]
    assert not any("No segment is weak" in each for each in found)


@pytest.fixture(scope="module")
def fraud():
    random = np.random.default_rng(3)
    y, g = random.random(6000) < 0.03, random.choice(["app", "web", "store"], 6000)
    z = random.normal(2.0 * y)
    return {
        "y": y,
        "g": g,
        "z": z,
        "reversed": -z,
        "noise": random.normal(-1, size=6000),
        "new": pa.array(z + y, mask=g == "store"),
    }


def test_a_score_that_points_the_wrong_way(fraud):
    assert "score points the wrong way" in findings(cm_sql.report(fraud, "y", score="reversed", threshold=1).html)[1]


def test_a_random_challenger_is_worse_though_more_accurate(fraud):
    page = cm_sql.report(fraud, "y", score="z", threshold=1, challenger="noise").html
    assert table(page, "compared")["Accuracy"][-1] > 0
    assert finding(page, "The challenger").startswith("The challenger is worse overall. It has ROC AUC 0.")


def test_the_challengers_ranking_and_what_it_never_scored(fraud):
    page = cm_sql.report(fraud, "y", score="z", threshold=1, challenger="new", by="g").html
    expected = cm_sql.compare(fraud, "y", "z", "new", by="g", metrics="roc_auc")
    assert {g: row[:3] for g, row in table(page, "differences").items()} == {
        row["g"]: pytest.approx([row["n"], row["n_missing"], row["difference"]]) for row in expected.to_pylist()
    }
    unscored = (fraud["g"] == "store").sum()
    assert f"lack the challenger's score. Above all in g = store (all {unscored:,} rows)" in finding(page, "lack")
    alone = cm_sql.report(fraud, "y", score="z", threshold=1, challenger="new").html
    assert finding(alone, "The challenger") == finding(page, "The challenger")


def test_each_kind_of_missing_value_is_named():
    data = counted(
        "gypsk",
        ("a", 1, 1, 0.9, 50),
        ("a", 0, 0, 0.1, 50),
        ("b", None, 1, 0.9, 7),
        ("c", 1, None, 0.9, 8),
        ("d", 0, 0, None, 9),
    )
    page = cm_sql.report(data, "y", "p", score="s", by="g", count="k").html
    assert "Above all in g = b (all 7 rows)" in finding(page, "7 of 124 rows (5.6%) lack a label")
    assert "Above all in g = c (all 8 rows)" in finding(page, "8 of 124 rows (6.5%) lack a prediction")
    assert "Above all in g = d (all 9 rows)" in finding(page, "9 of 117 labelled rows (7.7%) lack a score")


def test_gaps_in_both_kinds_of_error_survive_tiny_groups():
    groups = {"B": (1400, 550, 800, 1000), "W": (500, 460, 350, 1140), "tiny": (2, 0, 3, 13), "few": (0, 3, 10, 40)}
    flags = [(1, 1), (1, 0), (0, 1), (0, 0)]
    data = counted(
        "gypk", *((g, *pair, k) for g, sizes in groups.items() for pair, k in zip(flags, sizes, strict=True))
    )
    page = cm_sql.report(data, "y", "p", by="g", count="k", reference={"g": "W"}).html
    assert "is 44.4% for g = B, against 23.5% for W. That is 1.9 times" in finding(page, "The false positive rate")
    assert "is 47.9% for g = W, against 28.2% for B" in finding(page, "positives missed")
    assert table(page, "fairness")["g"][2] == pytest.approx(1400 / 1950 - 500 / 960)
    assert table(page, "gaps")["few"][2] is table(page, "segments")["few"][1] is None
    assert re.findall(r'(\w+)</bdi>\s*<span class="tag">reference', page) == ["W"]


@pytest.mark.parametrize("weight", [None, "w"])
def test_no_figure_rests_on_one_labelled_row(weight):
    rows = [
        ("big", 1, 1, 1.0, 50),
        ("big", 0, 0, 1.0, 50),
        ("lone", 1, 0, 1.0, 1),
        ("lone", 0 if weight else None, 0, 0.0, 5),
    ]
    page = cm_sql.report(
        counted("gypwk", *rows), "y", "p", score="p", challenger="p", by="g", count="k", weight=weight
    ).html
    for kind in ("segments", "rankings", "differences", "gaps"):
        # A selection rate needs no label.
        figures = table(page, kind)["lone"][1 if weight else 3 if kind == "gaps" else 2 :]
        assert set(figures[: -1 if kind == "gaps" else None]) == {None}, kind
    assert "lone" not in section(page, "findings") or not weight


def test_a_slow_decline_is_remarked_on_and_months_keep_their_order():
    months = [date(2024 + month // 12, month % 12 + 1, 9) for month in range(14)]
    rows = [
        (day, *cell)
        for at, day in enumerate(months)
        for cell in [(1, 1, 900 - 15 * at), (1, 0, 100 + 15 * at), (0, 0, 900 + at * 97 % 300)]
    ]
    arguments = {"by": "t", "bands": {"t": "month"}, "period": "t", "every": "month", "count": "k"}
    page = cm_sql.report(counted("typk", *rows), "y", "p", **arguments).html
    last = cm_sql.trend(counted("typk", *rows), "y", "p", period="t", every="month", count="k", metrics="recall")[13:]
    (began,), (before,) = last["changed_at"].to_pylist(), last["reference_value"].to_pylist()
    assert f"since {began}: 70.5% in 2025-02-01, against {before:.1%} before" in finding(page, "Recall has been worse")
    starts = [str(day.replace(day=1)) for day in months]
    assert list(table(page, "segments")) == list(table(page, "periods")) == starts
    assert re.findall(r">(202[-0-9]+)</text>", section(page, "segments"))[:14] == starts


def test_bands_keep_their_order():
    data = {"y": [1, 0] * 15, "p": [1, 0] * 15, "age": [5] * 10 + [30] * 10 + [100] * 10}
    page = cm_sql.report(data, "y", "p", by="age", bands={"age": [9, 100]}).html
    assert list(table(page, "segments")) == ["[-inf, 9)", "[9, 100)", "[100, inf)"]


def test_whole_scores_have_whole_thresholds_and_exact_figures():
    random = np.random.default_rng(4)
    y = random.integers(2, size=2000)
    data = {"y": y, "s": np.clip(random.normal(4 + 2 * y, 2).round(), 1, 10)}
    page = cm_sql.report(data, "y", score="s", threshold=5).html
    sweep = cm_sql.threshold_sweep(data, "y", "s", at=range(1, 11), include="selection_rate")
    sweep = sweep.append_column("name", [[str(each) for each in range(1, 11)]])
    assert len(table(page, "thresholds")) == 10
    assert_shows(
        table(page, "thresholds"), sweep, "name", ["selection_rate", "tp", "fn", "fp", "recall", "precision", "fpr"]
    )
    drawn = re.search("Metrics by threshold.*?</svg>", page, re.DOTALL)[0]
    assert re.findall(r">([0-9.]+)</text>", drawn) == [str(each) for each in range(1, 11)]


def test_the_tables_match_the_functions(visits):
    metrics = ["recall", "precision", "fpr", "kappa"]
    compared = cm_sql.compare(VISITS, "label", "prediction", "new_prediction", by="plan", metrics=metrics).to_pylist()
    gaps = cm_sql.disparity(VISITS, "label", "prediction", by="plan", metrics=GAP_METRICS).to_pylist()
    for kind, rows, column in [("differences", compared, "difference"), ("gaps", gaps, "value")]:
        for plan in {row["plan"] for row in rows}:
            assert table(visits, kind)[plan][1:5] == pytest.approx([r[column] for r in rows if r["plan"] == plan])
    (fairness,) = cm_sql.fairness(VISITS, "label", "prediction", by="plan").to_pylist()
    assert table(visits, "fairness")["plan"] == pytest.approx(list(fairness.values())[:4])
    assert re.findall(r'([\w ]+)</bdi>\s*<span class="tag">reference', visits) == ["excellent", "free"]
    ranking = cm_sql.score_metrics(VISITS, "label", "score", by="plan", include="all")
    assert_shows(table(visits, "rankings"), ranking, "plan", ["n", "roc_auc", "gini", "ks"])
    (tenth,) = cm_sql.gains(VISITS, "label", "score", top=0.1).to_pylist()
    assert table(visits, "gains")["Top 10%"][:5] == pytest.approx(
        [tenth[name] for name in ("n", "tp", "recall", "precision", "lift")]
    )


def test_every_listed_call_runs_and_the_command_makes_the_same_page(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = [f"{row % 2};0,{row * 7 % 100:02};{row % 90};2024-01-{row % 9 + 1:02}" for row in range(400)]
    Path("it's here.csv").write_text("\n".join(["y;s;age;day", *rows]), encoding="utf-16")
    arguments = {
        "by": "age",
        "bands": {"age": [25.0, 45.5]},
        "reference": "[25, 45.5)",
        "period": "day",
        "since": date(2024, 1, 5),
    }
    page = cm_sql.report(
        "it's here.csv", "y", score="s", challenger="s", title="-x", encoding="utf-16", **arguments
    ).html
    start, *calls = [
        html.unescape(code) for code in re.findall(r'<code class="python[^"]*">(.*?)</code>', page, re.DOTALL)
    ]
    names = {}
    exec(start.rpartition("\n")[0], names)
    assert findings(eval(start.rpartition("\n")[2], names).html) == findings(page)
    exec("\n".join(calls), names)
    assert len(calls) > 10
    command = shlex.split(html.unescape(re.search(r'<code class="command">(.*?)</code>', page)[1]))
    subprocess.run([sys.executable, "-m", "cm_sql", *command[1:]], check=True)
    assert table(Path("audit.html").read_text(encoding="utf-8"), "gaps") == table(page, "gaps")


def test_the_sql_shown_repeats_the_numbers(visits):
    queries = [html.unescape(sql) for sql in re.findall(r"<pre>(.*?)</pre>", visits, re.DOTALL)]
    with duckdb.connect() as connection:
        connection.register("predictions", pyarrow.csv.read_csv(VISITS))
        connection.execute(f"create table tally as {queries[0]}")
        results = [connection.sql(query).to_arrow_table() for query in queries]
    headline = table(visits, "headline")
    for name, column in [("F1", "f1"), ("ROC AUC", "roc_auc"), ("Calibration error", "ece")]:
        result = next(result for result in results if column in result.column_names)
        assert headline[name] == pytest.approx([result[column][-1].as_py()])


def test_many_classes():
    page = cm_sql.report(DIGITS, "label", "prediction", by="ink").html
    assert sections(page) == ["findings", "overall", "segments", "classes", "method"]
    report = cm_sql.class_report(DIGITS, "label", "prediction")
    assert_shows(table(page, "classes"), report, "class", ["support", "precision", "recall", "f1"])
    by_ink = cm_sql.multiclass_metrics(DIGITS, "label", "prediction", by="ink")
    assert_shows(table(page, "segments"), by_ink, "ink", ["n", "accuracy", "balanced_accuracy", "f1_macro", "kappa"])
    assert table(page, "weak-accuracy")["ink = light"][:2] == pytest.approx(table(page, "segments")["light"][:2])
    assert next(iter(table(page, "confusions").items())) == ("2 taken for 8", pytest.approx([41, 41 / 177]))
    worst = min(report.to_pylist(), key=lambda row: row["recall"])
    assert f"is {worst['class']}: {worst['recall']:.1%} of it is found" in finding(page, "The worst class")


def test_too_many_classes_for_the_matrix_keep_the_commonest_confusion():
    data = {"y": [*range(200), 150], "p": [*range(200), 199], "k": [1] * 200 + [7]}
    matrix = measured(data, "y", predicted="p", count="k").matrix
    assert len(matrix.classes) == 20
    assert matrix.cells["150", "199"] == (7, 7 / 8)


def test_weights_counts_and_missing_labels_survive_the_tally_and_a_one_shot_stream():
    random = np.random.default_rng(0)
    labels = ["spam", "ham", None]
    columns = {"y": labels, "old": [0.2, 0.8], "new": [0.1, 0.4], "w": [0.5, 3.0], "k": [1, 4], "g": ["a", "b"]}
    data = pa.table(
        {name: [values[i] for i in random.integers(len(values), size=300)] for name, values in columns.items()}
    )
    shared = {"positive": "spam", "weight": "w", "count": "k"}
    page = cm_sql.report(
        data.to_reader(), "y", score="old", challenger="new", threshold=[0.5, 0.3], by="g", **shared
    ).html
    expected = cm_sql.metrics(data, "y", score="old", by="g", include="fpr", confidence=0.95, **shared)
    assert_shows(
        table(page, "segments"), expected, "g", ["n", "n_missing", "recall", "precision", "fpr", "f1", "accuracy"]
    )
    assert f"{expected['recall_low'][0].as_py():.1%} to {expected['recall_high'][0].as_py():.1%}" in page
    assert finding(page, "lack a label").startswith(f"{sum(expected['n_missing'].to_pylist())} of")
    (f1,) = cm_sql.compare(data, "y", "old", "new", threshold=[0.5, 0.3], metrics="f1", **shared).to_pylist()
    assert table(page, "compared")["F1"] == pytest.approx([f1["n"], f1["baseline"], f1["challenger"], f1["difference"]])


def test_binary_labels_may_be_spelt_differently_in_each_column():
    data = {"y": ["Y", "y", "n", "N"], "p": [1, 0, 0, 0]}
    assert table(cm_sql.report(data, "y", "p").html, "headline")["Recall"] == [0.5]


@pytest.mark.parametrize(
    ("scale", "is_probability"),
    [
        pytest.param(lambda z: 4 * z, False, id="logits"),
        pytest.param(lambda z: 700 + 9 * z, False, id="points"),
        pytest.param(lambda z: np.exp(z - 12), True, id="near 0"),
        pytest.param(lambda z: 0.5 + z / 1e5, True, id="near a half"),
    ],
)
def test_curves_follow_any_scale_without_using_a_rows_score(scale, is_probability):
    random = np.random.default_rng(1)
    labels = random.integers(2, size=5000)
    values = scale(random.normal(labels))
    scores = measured({"y": labels, "s": values}, "y", score="s", threshold=0).scores
    fpr, recall = ([row[rate] for row in reversed(scores.sweep)] for rate in ("fpr", "recall"))
    assert (fpr[0], fpr[-1]) == (0, 1)
    assert max(np.diff(fpr)) < 0.05
    assert np.trapezoid(recall, fpr) == pytest.approx(roc_auc_score(labels, values), abs=0.002)
    assert not {row["threshold"] for row in scores.sweep} & set(values)
    assert bool(scores.bins) == is_probability
    assert all(row["n"] >= 5 for row in scores.bins)


def test_thousands_of_segments_keep_the_weak_one_and_name_no_individual():
    random = np.random.default_rng(2)
    stores = np.arange(100_000) % 5000
    labels = random.integers(2, size=len(stores))
    predictions = np.where((stores == 4321) | (random.random(len(stores)) < 0.1), 1 - labels, labels)
    data = {"y": labels, "p": predictions, "store": stores, "id": [f"person-{row}" for row in range(len(stores))]}
    page = cm_sql.report(data, "y", "p", by=["store", "id"]).html
    assert table(page, "segments")["4321"][::5] == [20, 0]
    assert "Left out: 4,950 of 5,000 segments of store" in text(page)
    assert "Left out: 100,000 of 100,000 segments of id" in text(page)
    assert "person-" not in page
    assert len(page.encode()) < 3_000_000


@pytest.mark.parametrize("labels", [[], [None, None]])
def test_nothing_to_evaluate(labels):
    data = {"y": labels, "s": [0.5] * len(labels), "g": ["a"] * len(labels)}
    page = cm_sql.report(data, "y", score="s", challenger="s", by="g").html
    assert sections(page) == ["findings", "method"]
    assert "nothing to evaluate" in page


def test_one_class_gives_undefined_values_and_no_curves():
    page = cm_sql.report({"y": [0] * 9, "s": [-1.0] * 9, "g": ["a"] * 9}, "y", score="s", threshold=0, by="g").html
    assert table(page, "segments") == {"a": [9, None, None, 0, None, 1]}
    assert sections(page) == ["findings", "overall", "segments", "method"]


def test_the_users_matplotlib_settings_are_neither_used_nor_changed():
    with matplotlib.rc_context({"text.usetex": True, "svg.fonttype": "path"}):
        before = list(dict.items(matplotlib.rcParams))  # Reading them as usual would choose a backend.
        page = cm_sql.report({"y": ["$a$", "b"], "p": ["$a$", "b"]}, "y", "p").html
        assert list(dict.items(matplotlib.rcParams)) == before
    assert ">$a$</text>" in page


@pytest.mark.parametrize(("share", "shown"), [(1, "100.0%"), (0.9996, "99.96%"), (0.00002, "0.002%"), (0, "0.0%")])
def test_rounding_never_passes_for_all_or_none(share, shown):
    assert wording.number(share) == shown


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({}, "pass predicted"),
        ({"predicted": "y", "score": "s", "threshold": 0.3}, "not both"),
        ({"score": "logit"}, "probabilities"),
        ({"score": "s", "challenger": "logit"}, "probabilities"),
        ({"predicted": "s"}, "not a class"),
        ({"predicted": "three", "score": "s"}, "needs two classes"),
        ({"predicted": "y", "every": "day"}, "go with period"),
        ({"predicted": "y", "by": "three", "reference": {"race": 1}}, "must name columns of by"),
        ({"predicted": "p", "by": "recall"}, "named like a result column"),
    ],
)
def test_bad_input(arguments, message):
    data = {"y": [0, 1], "p": [0, 1], "s": [0.2, 0.7], "logit": [-3, 2], "three": [2, 1], "recall": ["a", "b"]}
    with pytest.raises(cm_sql.InputError, match=message):
        cm_sql.report(data, "y", **arguments)


def test_without_matplotlib_the_message_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    with pytest.raises(cm_sql.InputError, match=r"\[report\]"):
        cm_sql.report(VISITS, "label", "prediction")


def test_starting_up_imports_nothing_of_the_report():
    code = (
        "import sys, cm_sql.cli; print([name for name in sys.modules if 'matplotlib' in name or 'reporting.' in name])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_command_reads_standard_input_and_shows_no_scratch_path(tmp_path):
    output = tmp_path / "audit.html"
    rows = b"y,s\n1,0.9\n0,0.2\n1,0.3\n0,0.1\nNA,0.5\n"
    command = [sys.executable, "-m", "cm_sql", "report", "-", "--actual", "y", "--score", "s", "-o", output]
    subprocess.run(command, input=rows, check=True)
    page = output.read_text(encoding="utf-8")
    assert table(page, "headline")["Accuracy"] == [0.75]
    assert "4 rows from standard input" in text(page)
    assert "read_csv" not in page


def test_the_input_is_never_overwritten(tmp_path):
    source = tmp_path / "scored.csv"
    source.write_text("y,p\n1,1\n")
    with pytest.raises(cm_sql.InputError, match="is an input"):
        cm_sql.report(source, "y", "p", output=source)
    assert source.read_text() == "y,p\n1,1\n"
