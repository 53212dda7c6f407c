"""The examples in the README and docs, and in those of each release, run, and print what they say that they print."""

import contextlib
import io
import os
import re
import subprocess
import sys
from pathlib import Path

import duckdb
import pytest

import cm_sql
from cm_sql.cli import cli
from cm_sql.functions import FUNCTIONS
from cm_sql.render import macros
from support import ROOT, VISITS, engines

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
RELEASED = sorted((ROOT / "tests" / "released").glob("examples_*/*.md"))


def examples(page, language):
    """Each block of code, and the output shown right after it, if any."""
    return re.findall(
        rf"```{language}\n((?:(?!```).)*)```(?:\n\n```text\n(.*?)```)?", page.read_text(encoding="utf-8"), re.DOTALL
    )


def pages_with(language):
    pages = [page for page in PAGES + RELEASED if examples(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


def assert_shown(printed, shown):
    assert not shown or printed.split() == shown.split()


@pytest.fixture(autouse=True)
def beside_the_samples(tmp_path, monkeypatch):
    (tmp_path / "sample_data").symlink_to(ROOT / "sample_data")
    monkeypatch.chdir(tmp_path)


@pages_with("python")
def test_python(page):
    names = {}
    for code, shown in examples(page, "python"):
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            exec(code, names)
        assert_shown(printed.getvalue(), shown)


@pages_with("sql")
def test_sql(page):
    connection = duckdb.connect()
    cm_sql.install(connection)
    for code, shown in examples(page, "sql"):
        results = [connection.sql(statement) for statement in code.split(";")[:-1]]
        assert all(result.fetchall() for result in results if result is not None)
        words = {str(value) for row in results[-1].fetchall() for value in row}
        assert not shown or words <= {cell.strip() for cell in re.split("[│\n]", shown)}


@pytest.mark.slow
@pages_with("sh")
def test_shell(page):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for code, shown in examples(page, "sh"):
        printed = subprocess.check_output(
            ["bash", "-eo", "pipefail", "-c", code], env=os.environ | {"PATH": path}, text=True
        )
        assert_shown(printed, shown)


@pytest.mark.slow
@pages_with("jinja")
def test_dbt(page, tmp_path):
    engine = engines.DuckDB(tmp_path)
    project = engines.Project(tmp_path, engine)
    project.write("models/scored.sql", f"select * from '{VISITS}'")
    ((model, _),) = examples(page, "jinja")
    (tests,) = (code for code, _ in examples(page, "yaml") if code.startswith("models:"))
    project.write("models/example.sql", model)
    project.write("models/schema.yml", tests)
    assert "PASS=3 WARN=0 ERROR=0" in project.dbt("build").stdout
    assert sum(engine.read("example")["n"].to_pylist()) == 20190


def test_everything_public_is_documented():
    def text(name):
        return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")

    assert all(f"`{name}(" in text("functions") for name in FUNCTIONS)
    assert all(f"`{name}`" in text("command-line") for name in cli.commands)
    metrics = macros().every_metric({"beta": None}) | macros().class_score_metric_table()
    assert all(re.search(rf"^\| [^|]*`{name}`", text("metrics"), re.MULTILINE) for name in metrics)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^):#]*)#?([^):]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or f"# {anchor.replace('-', ' ')}\n" in target.read_text(encoding="utf-8").lower(), anchor
