"""The command, as a separate process wherever exit codes, pipes or terminals matter."""

import csv
import io
import json
import os
import pty
import re
import select
import signal
import subprocess
import sys

import pyarrow as pa
import pytest
from click.testing import CliRunner
from pyarrow import csv as arrow_csv
from pyarrow import parquet

import cm_sql
from cm_sql.cli.commands import cli
from cm_sql.functions import DECLARED, FUNCTIONS
from cm_sql.output_files import replacing
from support import DIGITS, VISITS

COMMAND = [sys.executable, "-m", "cm_sql"]
COLUMNS = ["--actual", "label", "--predicted", "prediction"]
ENDLESS = ["metrics", "--sql", "select range % 2 as label, 1 as prediction from range(1000000000000)", *COLUMNS]
HOSTILE = ["=1+1", "-1", "@x", "[red]a[/red]", "\x1b[2J\x9b", "a|<b>", "a;=b"]


def run(*arguments, **options):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, **{"text": True} | options)


def printed(*arguments):
    return CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False, color=True).stdout


def on_terminal(*arguments, until=None):
    """What a terminal is sent, and the exit code. Ctrl-C is pressed once `until` appears."""
    ours, theirs = pty.openpty()
    environment = os.environ | {"TERM": "xterm", "COLUMNS": "80"}
    process = subprocess.Popen([*COMMAND, *map(str, arguments)], stdout=theirs, stderr=theirs, env=environment)
    os.close(theirs)
    screen = b""
    try:
        while select.select([ours], [], [], 30)[0] and (chunk := os.read(ours, 65536)):
            screen += chunk
            if until and until.encode() in screen:
                process.send_signal(signal.SIGINT)
                until = None
    except OSError:
        process.wait(30)
    finally:
        process.kill()
        os.close(ours)
    return screen.decode(), process.wait()


@pytest.fixture
def hostile(tmp_path):
    ones = [1] * len(HOSTILE)
    parquet.write_table(pa.table({"g": HOSTILE, "label": ones, "prediction": ones}), tmp_path / "a.parquet")
    return ["metrics", tmp_path / "a.parquet", *COLUMNS, "--by", "g"]


@pytest.mark.parametrize("name", FUNCTIONS)
def test_each_example_in_the_help_runs(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = "label,prediction,old,new,score,region,device,plan,amount,day,month,scored_at\n"
    for day in (1, 2):
        rest = f"north,a,b,5,{day},{day},2026-01-0{day}\n"
        rows += f"1,1,1,1,0.9,{rest}0,0,1,0,0.2,{rest}"
    (tmp_path / "scored.csv").write_text(rows)
    parquet.write_table(arrow_csv.read_csv("scored.csv"), "scored.parquet")
    command = name.replace("_", "-")
    for example in DECLARED[name].examples:
        assert example in printed(command, "--help")
        assert printed(command, *example.split()) or (tmp_path / example.split()[-1]).stat().st_size


def test_formats_agree_with_python(tmp_path):
    call = ["metrics", VISITS, *COLUMNS, "--by", "plan", "--by", "health", "--include", "mcc,fpr"]
    expected = cm_sql.metrics(VISITS, "label", "prediction", by=["plan", "health"], include=["mcc", "fpr"]).to_pylist()
    assert json.loads(printed(*call, "--format", "json")) == expected
    rows = list(csv.DictReader(io.StringIO(printed(*call, "--format", "csv"))))
    assert rows == [{name: "" if value is None else str(value) for name, value in row.items()} for row in expected]
    printed(*call, "-o", tmp_path / "out.parquet")
    assert parquet.read_table(tmp_path / "out.parquet").to_pylist() == expected
    assert f"| {expected[0]['f1']:.4f} |" in printed(*call, "--format", "markdown")
    assert f"{expected[-1]['f1']:.4f}" in printed(*call)


def test_the_matrix_is_a_labelled_grid_or_the_top_confusions(tmp_path):
    header, _, zeros, *_ = printed("confusion-matrix", DIGITS, *COLUMNS).splitlines()
    assert header.split() == ["actual", "\\", "predicted", *"0123456789"]
    assert zeros.split()[:2] == ["0", "176"]
    (tmp_path / "a.csv").write_text("label,prediction\n" + "".join(f"{n},{n}\n" for n in range(50)) + "3,8\n" * 7)
    assert printed("confusion-matrix", tmp_path / "a.csv", *COLUMNS).split()[-3:] == ["3", "8", "7"]


def test_text_stays_text(hostile):
    cells = {row[0] for row in csv.reader(io.StringIO(printed(*hostile, "--format", "csv")))}
    assert {"'=1+1", "-1", "'@x", "a;=b"} <= cells
    assert {row["g"] for row in json.loads(printed(*hostile, "--format", "json"))} == set(HOSTILE)
    assert r"a\|\<b\>" in printed(*hostile, "--format", "markdown")
    for form in ("table", "csv", "json", "markdown"):
        screen, _ = on_terminal(*hostile, "--format", form)
        assert "\x1b[2J" not in screen
        assert "\x9b" not in screen
        assert "[red]a[/red]" in screen.replace("\\", "")


def test_a_narrow_terminal_loses_no_digits():
    screen, _ = on_terminal("metrics", VISITS, *COLUMNS, "--by", "plan", "--include", "all")
    row = cm_sql.metrics(VISITS, "label", "prediction", by="plan", include="all").to_pylist()[0]
    assert all(f"{value:.4f}" in screen for value in row.values() if isinstance(value, float))


def test_progress_and_ctrl_c():
    screen, code = on_terminal(*ENDLESS, until="Counting")
    assert "Counting" in screen
    assert "Traceback" not in screen
    assert code == 130


@pytest.mark.parametrize("form", ["csv", "parquet"])
def test_standard_input(form):
    buffer = io.BytesIO()
    parquet.write_table(pa.table({"label": [1], "prediction": [1]}), buffer)
    data = buffer.getvalue() if form == "parquet" else b"label;prediction\n1;1\n"
    done = run("metrics", "-", *COLUMNS, "--format", "json", input=data, text=False)
    assert (json.loads(done.stdout)[0]["tp"], done.stderr) == (1, b"")


def test_exit_codes():
    assert run("check", VISITS, *COLUMNS, "--at-least", "recall=0.9").returncode == 0
    failed = run("check", VISITS, *COLUMNS, "--by", "plan", "--at-least", "recall=0.9", "--at-most", "fpr=0.99")
    assert failed.returncode == 1
    assert "plan='free': fpr is 1, above 0.99" in failed.stderr
    for arguments, cause in [
        (["--actual", "lable", "--predicted", "prediction"], "Did you mean 'label'"),
        ([*COLUMNS, "--threshold", "high"], "expected NUMBER"),
        ([*COLUMNS, "-o", "no/such/folder.csv"], "cannot write"),
    ]:
        done = run("metrics", VISITS, *arguments)
        assert (done.returncode, done.stdout) == (2, "")
        assert cause in done.stderr
        assert "Traceback" not in done.stderr


def test_an_unexpected_failure_is_not_taken_for_a_gate():
    code = "import cm_sql.cli, cm_sql.engines.duck as duck; duck.DuckDB.run = None; cm_sql.cli.main()"
    arguments = ["check", VISITS, *COLUMNS, "--at-least", "recall=0.9"]
    done = subprocess.run([sys.executable, "-c", code, *arguments], capture_output=True, text=True)
    assert done.returncode == 3
    assert "failed unexpectedly" in done.stderr


def test_sigterm_removes_the_copy_of_standard_input(tmp_path):
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen([*COMMAND, "metrics", "-", *COLUMNS], stdin=subprocess.PIPE, env=environment) as process:
        process.stdin.write(b"1,1\n" * 1_000_000)  # More than a pipe holds, so the copy has begun.
        assert list(tmp_path.glob("*/*"))
        process.terminate()
        assert process.wait(30) == 143
    assert not list(tmp_path.iterdir())


def test_a_closed_pipe_is_quiet():
    arguments = ["threshold-sweep", VISITS, "--actual", "label", "--score", "score", "--at", "all", "--format", "csv"]
    with subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


def test_the_input_is_never_overwritten(tmp_path):
    data, link = tmp_path / "a.csv", tmp_path / "link.csv"
    data.write_text("label,prediction\n1,1\n")
    link.symlink_to(data)
    for source in ([data], [tmp_path], [f"{tmp_path}/a*"], ["--sql", f"from '{data}'"]):
        with pytest.raises(cm_sql.InputError, match="is an input"):
            printed("metrics", *source, *COLUMNS, "-o", link)
    assert data.read_text() == "label,prediction\n1,1\n"


def test_an_output_is_replaced_only_when_whole(tmp_path):
    def fail_halfway():
        with replacing(tmp_path / "out.csv") as draft:
            draft.write_text("half")
            raise KeyboardInterrupt

    (tmp_path / "out.csv").write_text("old")
    with pytest.raises(KeyboardInterrupt):
        fail_halfway()
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_settings_reach_duckdb_and_spill_is_temporary(tmp_path):
    settings = " || ' ' || ".join(
        f"current_setting('{name}')" for name in ("threads", "memory_limit", "temp_directory")
    )
    query = f"select 1 as label, 1 as prediction, {settings} as g"
    arguments = [
        "--sql",
        query,
        *COLUMNS,
        "--by",
        "g",
        "--threads",
        "1",
        "--memory-limit",
        "300MiB",
        "--format",
        "json",
    ]
    done = run("metrics", *arguments, env=os.environ | {"TMPDIR": str(tmp_path)})
    assert json.loads(done.stdout)[0]["g"].startswith(f"1 300.0 MiB {tmp_path}/")
    assert not list(tmp_path.iterdir())


def test_install_macros_show_sql_and_version(tmp_path):
    printed("install", tmp_path / "a.duckdb")
    query = f"select cm_tp(label, prediction) > 0 as label, true as prediction from '{VISITS}'"
    assert (
        json.loads(printed("metrics", tmp_path / "a.duckdb", "--sql", query, *COLUMNS, "--format", "json"))[0]["tp"]
        == 1
    )
    with pytest.raises(cm_sql.InputError, match=r"not a (valid )?DuckDB database"):
        printed("install", VISITS)
    assert "create or replace macro cm_metrics(" in printed("macros")
    shown = printed("metrics", "--table", "ml.scored", *COLUMNS, "--show-sql", "--dialect", "spark")
    assert shown.strip() == cm_sql.to_sql("metrics", "ml.scored", "label", "prediction", dialect="spark")
    assert cm_sql.__version__ in printed("--version")


def test_help_groups_the_commands_with_whole_summaries():
    printed = CliRunner().invoke(cli, ["--help"], terminal_width=80).output
    assert printed.index("Scores:") < printed.index("  gains ") < printed.index("Audits:")
    for name, command in cli.commands.items():
        assert re.search(rf"\n  {name} +{re.escape(command.help.splitlines()[0])}\n", printed), name
