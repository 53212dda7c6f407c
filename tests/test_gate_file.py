"""A file of gates, from Python and the command line, and the Markdown for a pull request."""

import re
import shutil
import subprocess
import sys

import duckdb
import pyarrow as pa
import pyarrow.csv
import pytest
from markdown_it import MarkdownIt

import cm_sql
from cm_sql import session
from support import VISITS, engines

GATES = """
source: scored.csv
actual: label
predicted: prediction
score: score
by: plan
gates:
  - metric_bounds: {name: floor, at_least: {recall: 0.999}}
  - metric_bounds: {at_least: {roc_auc: 0.5}, by: null}
  - no_regression: {baseline: score, challenger: new_score, metrics: roc_auc, margin: {roc_auc: 1e-1}}
  - disparity_within: {metrics: recall, max_difference: 0.001}
"""
STOPPED = r"^2 of 4 gates stopped\.\nfloor: \d of 5 checks did not pass:\n  plan=.*(?s:.*)\ndisparity_within: "


@pytest.fixture
def gates(tmp_path):
    """In a folder that is not the current one, and whose name a glob would misread."""
    folder = tmp_path / "model [1]"
    folder.mkdir()
    shutil.copy(VISITS, folder / "scored.csv")

    def write(text=GATES):
        (folder / "gates.yml").write_text(text, encoding="utf-8")
        return folder / "gates.yml"

    return write


def command(*words):
    return subprocess.run([sys.executable, "-m", "cm_sql", *words], capture_output=True, text=True, encoding="utf-8")


def stopped(*arguments, **options):
    with pytest.raises(AssertionError, match=STOPPED) as raised:
        cm_sql.assert_gates(*arguments, **options)
    return str(raised.value)


def test_all_gates_run_on_a_source_that_is_opened_once(gates, monkeypatch):
    opened, open_source = [], session.open_source
    monkeypatch.setattr(session, "open_source", lambda *given: opened.append(1) or open_source(*given))
    complaint = stopped(gates())
    assert len(opened) == 1
    with pytest.raises(AssertionError) as alone:
        cm_sql.assert_metrics(VISITS, "label", "prediction", by="plan", at_least={"recall": 0.999})
    assert f"floor: {alone.value}\n" in complaint


def test_every_kind_of_source_gives_the_same_verdicts(gates):
    expected, rows = stopped(gates()), pyarrow.csv.read_csv(VISITS)
    assert stopped(gates(), rows.to_reader()) == expected
    assert stopped(gates(GATES.replace("scored.csv", "'sco*.csv'"))) == expected
    assert stopped(gates(GATES.replace("source: scored.csv", "sql: from 'scored.csv'"))) == expected
    with duckdb.connect() as connection:
        connection.register("scored", rows)
        assert stopped(gates(GATES.replace("scored.csv", "scored")), connection=connection) == expected


@pytest.mark.parametrize("server", engines.each_server()[:1])
def test_a_connection_in_the_file(gates, server, request):
    warehouse = request.getfixturevalue(server)
    warehouse.load({"scored": pyarrow.csv.read_csv(VISITS)})
    text = GATES.replace("source: scored.csv", f"table: scored\nconnection: {warehouse.url}")
    assert stopped(gates(text)) == stopped(gates())


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("actual:", "actaul:", "key 'actaul'.*Did you mean 'actual'"),
        ("no_regression", "no_regresion", "gate 'no_regresion'.*Did you mean 'no_regression'"),
        ("max_difference", "max_diference", r"gate 4 \(disparity_within\).*Did you mean 'max_difference'"),
        ("metrics: recall", "metrics: recal", r"gate 4 .*cannot be 'recal'"),
        ("baseline: score, ", "", r"gate 3 \(no_regression\): it needs baseline"),
        ("by: plan", "by: plan\nby: health", "line 7.*duplicate key"),
        ("by: plan", "by: !!python/object/apply:os.getcwd []", "line 6: could not determine a constructor"),
        ("by: plan", "connection: 'postgresql://me:s3cret@", "cannot read .*line"),
        ("  - metric_bounds: {name", "  - at_most: 1\n    metric_bounds: {name", "gate 1 .* must be one gate's name"),
        (GATES[GATES.index("gates:") :], "gates: []", "needs a list under gates"),
    ],
)
def test_a_mistake_is_named_before_any_query(old, new, cause, gates, monkeypatch):
    monkeypatch.setattr(session, "open_source", None)
    with pytest.raises(cm_sql.InputError, match=cause) as raised:
        cm_sql.assert_gates(gates(GATES.replace(old, new)))
    assert "s3cret" not in str(raised.value)


def test_the_command_says_what_python_says(gates, tmp_path):
    done = command("gate", gates())
    assert (done.returncode, done.stderr.strip()) == (1, stopped(gates()))
    assert "no_regression: none of 6 checks stopped it" in done.stdout
    done = command("gate", gates(GATES.replace("0.999", "0.5").replace("0.001", "0.5")), "-o", tmp_path / "a.md")
    assert (done.returncode, done.stderr) == (0, "")
    assert (tmp_path / "a.md").read_text().startswith("## Passed: all 4 gates\n")


def test_markdown_has_the_verdict_the_messages_and_a_narrow_table(tmp_path):
    name = "<b>*a*</b> | [x](y) @team #12 www.x.org :smile:\n# h"
    rows = pa.table({"g": [name] * 2 + ["b"] * 2, "y": [1] * 4, "p": [1, 0] * 2, "k": [50, 50, 990, 10]})
    pyarrow.csv.write_csv(rows, tmp_path / "a.csv")
    options = ["--actual=y", "--predicted=p", "--count=k", "--by=g", "--format=markdown"]
    done = command("check", tmp_path / "a.csv", *options, "--at-least=recall=0.9", "--min-cases=1")
    page = MarkdownIt("commonmark").enable("table").render(done.stdout)
    assert re.findall("<([a-z0-9]+)", page)[:5] == ["h3", "p", "ul", "li", "table"]
    assert set(re.findall("<([a-z0-9]+)", page.partition("<table>")[2])) == {
        "thead",
        "tbody",
        "tr",
        "th",
        "td",
        "strong",
    }
    assert re.findall("<th[^e]*?>(.*?)<", re.sub(' style=".*?"', "", page)) == [
        "Segment",
        "Metric",
        "Value",
        "Limit",
        "Status",
    ]
    assert "<h3>Stopped: check</h3>" in page
    assert "<td>All rows</td>" in page
    assert not re.search(r"@team|#12|www\.x|:smile", page)
    assert "&lt;b&gt;*a*&lt;/b&gt; | [x](y) @team #12" in page.replace("\u2060", "")


def test_the_command_takes_margins_and_no_confidence():
    pair = [VISITS, "--actual=label", "--baseline=prediction", "--challenger=new_prediction", "--metrics=recall,f1"]
    assert re.findall(
        r'"margin": ([\d.]+)', command("no-regression", *pair, "--margin=f1=0.2", "--format=json").stdout
    ) == [
        "0.05",
        "0.2",
    ]
    groups = ["disparity-within", VISITS, "--actual=label", "--predicted=prediction", "--by=plan", "--min-ratio=0.5"]
    assert '"low": null' in command(*groups, "--metrics=recall", "--confidence=none", "--format=json").stdout
