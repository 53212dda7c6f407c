"""`install`, on a database that already has macros and views on them."""

import lzma
import re
from contextlib import closing
from datetime import date, timedelta

import duckdb
import pyarrow as pa
import pyarrow.compute as pc
import pytest

import cm_sql
from conformance.case import random_rows
from support import ROOT, assert_rows

ROWS = pa.table(random_rows(6, 2400) | {"day": [date(2024, 1, 1) + timedelta(row % 12) for row in range(2400)]})
FIRST_VIEWS = [
    "select g, cm_f1(y, p) as f1, cm_counts(y, p) as counts from t group by g order by g",
    "from cm_metrics('t', 'y', 'p', by := 'g', totals := 'overall', include := 'all', confidence := 0.9)",
    "from cm_confusion_matrix('t', 'y', 'p', weight := 'w', normalize := 'all')",
    "from cm_class_report('t', 'y', 'p', include := 'mcc', confidence := 0.9)",
    "from cm_multiclass_metrics('t', 'y', 'p', confidence := 0.9)",
    "from cm_score_metrics('t', 'y', 's', include := 'all', confidence := 0.9)",
    "from cm_threshold_sweep('t', 'y', 's', at := [0.3, 0.6])",
    "from cm_best_threshold('t', 'y', 's', costs := {'fp': 1, 'fn': 5}, include := 'mcc', confidence := 0.9)",
    "from cm_calibration('t', 'y', 's', bins := 4, include := 'ece', confidence := 0.9)",
    "from cm_compare('t', 'y', 'p', 'q', by := 'h')",
    "from cm_disparity('t', 'y', 'p', by := 'h', metrics := 'recall')",
    "from cm_fairness('t', 'y', 'p', by := 'h')",
    "from cm_weak_segments('t', 'y', 'p', by := ['q', 'h'], metric := 'precision')",
]
VIEWS = {
    "0.1.0": FIRST_VIEWS,
    "0.2.0": [
        *FIRST_VIEWS,
        "from cm_gains('t', 'y', 's', top := [0.1, 0.5], value := 'w')",
        "from cm_score_tally('t', 'y', 's', by := 'h')",
        "from cm_check('t', 'y', 'p', by := 'h', at_least := {'recall': 0.7}, confidence := 0.9)",
        "from cm_no_regression('t', 'y', 'p', 'q', by := 'h')",
        "from cm_disparity_within('t', 'y', 'p', by := 'h', min_ratio := 0.8, confidence := 0.9)",
        "from cm_trend('t', 'y', 'p', period := 'day', metrics := 'recall')",
        "from cm_drift('t', 's', period := 'day')",
        "from cm_no_drop('t', 'y', 'p', period := 'day', metrics := 'recall')",
        "from cm_no_drift('t', 's', period := 'day')",
        "from cm_no_drop('t', 'y', 'p', period := 'day', metrics := 'recall', by := 'h')",
    ],
}
# The columns whose method has become better since that release.
MENDED = ["mcc", "kappa", "precision_macro", "recall_macro", "f1_macro", "ks", "log_loss", "brier"]
MENDED += ["demographic_parity_ratio"]
MENDED += [f"{gap}_difference" for gap in ("demographic_parity", "equal_opportunity", "equalized_odds")]
IMPROVED = {
    "0.1.0": {"roc_auc_low", "roc_auc_high"},
    "0.2.0": {f"{name}_{end}" for name in MENDED for end in ("low", "high")},
}
IMPROVED_OVER_TIME = {"reference_value", "p_adjusted", "status", "psi", "limit"}


def released_macros(release):
    return lzma.decompress((ROOT / f"tests/released/macros_{release}.sql.xz").read_bytes()).decode()


def test_every_table_macro_of_0_2_0_has_a_view():
    macros = re.findall(r"^create or replace macro (cm_\w+)\(source\b", released_macros("0.2.0"), re.MULTILINE)
    assert set(macros) == set(re.findall(r"from (cm_\w+)", " ".join(VIEWS["0.2.0"])))


@pytest.mark.parametrize("release", VIEWS)
def test_views_on_released_macros_keep_their_columns_and_values(release, tmp_path):
    views = {f"v{place}": query for place, query in enumerate(VIEWS[release])}
    with duckdb.connect(tmp_path / "a.duckdb") as connection:
        connection.execute(released_macros(release))
        connection.from_arrow(ROWS.drop_null()).create("t")
        for view, query in views.items():
            connection.execute(f"create view {view} as {query}")
        connection.execute("create view stacked as from v0; comment on view stacked is 'mine'")
        before = {view: connection.table(view).to_arrow_table() for view in views}
        cm_sql.install(connection)
        assert connection.sql("select count(*) from stacked").fetchall() == [(len(before["v0"]),)]
    with duckdb.connect(tmp_path / "a.duckdb", read_only=True) as connection:
        comments = connection.sql("select comment from duckdb_views() where view_name = 'stacked'").fetchall()
        assert comments == [("mine",)]
        for view, old in before.items():
            new = connection.table(view).to_arrow_table()
            assert old.num_rows > 0, views[view]
            assert new.select(range(old.num_columns)).schema == old.schema, views[view]
            improved = IMPROVED[release] | (IMPROVED_OVER_TIME if "period" in old.column_names else set())
            if "grouped_by" in new.column_names[old.num_columns :]:  # The gate now judges the whole table too.
                new = new.filter(pc.field("grouped_by") != "")
            assert_rows(new, old.drop_columns(improved & set(old.column_names)).to_pylist())


@pytest.mark.parametrize("in_transaction", [False, True])
def test_a_second_install_leaves_the_connection_as_it_was(in_transaction):
    with duckdb.connect() as connection:
        cm_sql.install(connection)
        connection.execute("create table t as select 1 as y, 0 as p; create table gone as from t")
        connection.execute("create view broken as from cm_metrics('gone', 'y', 'p'); drop table gone")
        connection.execute("create view v as from cm_metrics('t', 'y', 'p')")
        if in_transaction:
            connection.begin()
        connection.execute("insert into t values (1, 1)")
        cm_sql.install(connection)
        assert connection.sql("select n from v").fetchall() == [(2,)]
        if in_transaction:
            connection.rollback()
            assert connection.sql("select n from v").fetchall() == [(1,)]


@pytest.mark.parametrize("kind", [str, type(ROOT)])
def test_a_path_is_not_a_connection(kind, tmp_path):
    with pytest.raises(cm_sql.InputError, match=r"needs a DuckDB connection.*duckdb\.connect\(path\)"):
        cm_sql.install(kind(tmp_path / "a.duckdb"))


def test_a_closed_connection_is_named():
    connection = duckdb.connect()
    connection.close()
    with pytest.raises(cm_sql.InputError, match=r"^the connection is closed\. Pass an open one\.$"):
        cm_sql.install(connection)


@pytest.mark.warehouse
@pytest.mark.xdist_group("postgres")
def test_a_warehouse_needs_no_install(postgres):
    with closing(postgres.connect()) as connection:
        with pytest.raises(cm_sql.InputError, match=r"not a psycopg2\..*warehouse needs nothing installed"):
            cm_sql.install(connection)
        assert connection.info.transaction_status == 0
