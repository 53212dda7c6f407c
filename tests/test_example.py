"""examples/dbt, as shipped and with rows that change between runs."""

import shutil

import duckdb
import numpy as np
import pyarrow as pa
import pytest
import yaml

import cm_sql
from support import ROOT, VISITS, assert_rows, engines, in_order_of

pytestmark = pytest.mark.slow


@pytest.fixture
def example(tmp_path):
    folder = shutil.copytree(
        ROOT / "examples" / "dbt",
        tmp_path / "dbt",
        ignore=shutil.ignore_patterns("dbt_packages", "target", "*.duckdb", "*lock*"),
    )
    (folder / "packages.yml").write_text(f"packages: [{{local: '{ROOT}'}}]")
    engines.dbt(folder, "deps")
    return folder


def query(example, sql):
    with duckdb.connect(example / "audit.duckdb") as connection:
        result = connection.sql(sql)
        return result if result is None else result.to_arrow_table()


def read_from(example, source, columns):
    (example / "models" / "predictions.sql").write_text(f"select {columns} from {source}")
    (example / "models" / "labels.sql").write_text(f"select id, label from {source} where label is not null")


def test_a_planted_drop_fails_in_its_segment_alone(example):
    """From the 27th, the model flags nothing in a third of one plan's rows."""
    planted = f"""select *, date '2026-01-01' + cast(id % 30 as int) as scored_on,
        if(plan = 'pays 25%' and id % 30 >= 26 and id % 90 < 30, 0, sound) as prediction
        from (select row_number() over () as id, * rename (prediction as sound) from '{VISITS}')"""
    (example / "models" / "sample.sql").write_text(planted)
    engines.dbt(example, "run")
    log = engines.dbt(
        example, "test", "--select", "no_plan_has_got_worse", "scores_have_not_shifted", check=False
    ).stdout
    assert "PASS=1 WARN=0 ERROR=1" in log
    stopped = query(
        example,
        "select plan, metric, changed_at::text as day from main_dbt_test__audit.no_plan_has_got_worse order by plan",
    )
    assert stopped.to_pylist() == [
        {"plan": plan, "metric": "recall", "day": "2026-01-27"} for plan in ("pays 25%", None)
    ]
    assert query(example, "select distinct plan from daily_trend where status = 'worse'").to_pylist() == [
        {"plan": "pays 25%"}
    ]
    engines.dbt(example, "test", "--select", "no_plan_has_got_worse", "--vars", "model_start: '2026-01-27'")


def test_pending_labels_do_not_break_the_floor(example):
    (example / "models" / "labels.sql").write_text(
        "select id, label from {{ ref('sample') }} where scored_on < '2026-01-21'"
    )
    log = engines.dbt(
        example,
        "build",
        "--select",
        "+recent_tally",
        "--exclude",
        "test_name:no_drop test_name:no_regression",
        "--vars",
        f"predictions_file: {VISITS}",
    ).stdout
    assert "PASS recall_holds_in_every_plan" in log
    days = query(example, "select min(scored_on)::text as first, max(scored_on)::text as last from recent_tally")
    assert days.to_pylist() == [{"first": "2026-01-14", "last": "2026-01-20"}]


def test_it_builds_on_the_sample(example):
    log = engines.dbt(example, "build", "--vars", f"predictions_file: {VISITS}").stdout
    assert "PASS=17 WARN=0 ERROR=0" in log
    week = query(example, "from labelled where scored_on between '2026-01-14' and '2026-01-20'")
    expected = cm_sql.metrics(week, "label", "prediction", by="plan").to_pylist()
    assert_rows(query(example, "from rolling_metrics where window_end = '2026-01-20' order by plan"), expected)


@pytest.mark.parametrize("name", ["duckdb", engines.each_server()[0]])
def test_increments_equal_a_full_refresh(example, name, request):
    engine, random = engines.named(name, example, request), np.random.default_rng(0)
    (example / "profiles.yml").write_text(
        yaml.safe_dump({"model_audit": {"target": "test", "outputs": {"test": engine.profile}}})
    )
    days = np.r_[random.integers(0, 10, 400), random.integers(9, 16, 400)]
    labels = random.choice([True, False, None], 800)
    rows = {"scored_on": np.datetime64("2026-01-01") + days, "plan": random.choice(["a", "b", None], 800)}
    rows |= {"id": np.arange(800), "prediction": random.random(800) < 0.5, "score": random.random(800).round(1)}
    early = pa.table(rows | {"label": labels}).slice(0, 400)
    late = pa.table(rows | {"label": np.where((days >= 7) & np.equal(labels, None), True, labels)})
    engine.load({"early": early, "late": late})

    def build(source, *flags):
        read_from(example, source, "id, scored_on, plan, prediction, score")
        engines.dbt(example, "run", *flags)
        tables = [
            engine.read(model) for model in ("daily_tally", "all_time_metrics", "rolling_metrics", "daily_scores")
        ]
        return [table.sort_by([(column, "ascending") for column in table.column_names]) for table in tables]

    first, second = build("early"), build("late")
    assert second != first
    assert build("late") == second
    assert build("late", "--full-refresh") == second
    expected = cm_sql.metrics(late, "label", "prediction", by="plan", totals="overall", confidence=0.95)
    assert_rows(in_order_of(expected, second[1], ["plan", "grouped_by"]), expected.to_pylist())
