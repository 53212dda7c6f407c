"""Each way in, as a function from a case to its result or its error message."""

import re

import duckdb
from pyarrow import parquet

import cm_sql
from cm_sql.render import macros
from support.engines import Project
from support.googlesql import inline

COLUMN_ARGUMENTS = [
    name for name, argument in macros().argument_table().items() if "role" in argument and name != "scores"
]


def through_python(case, source, **options):
    try:
        return getattr(cm_sql, case.function)(source, **case.arguments, **options)
    except cm_sql.InputError as error:
        return str(error)


def as_parquet(case, folder):
    parquet.write_table(case.table, folder / f"{case.name}.parquet")
    return folder / f"{case.name}.parquet"


def through_sql(connection, sql, table):
    connection.register("predictions", table)
    try:
        return connection.sql(sql).to_arrow_table()
    except duckdb.InvalidInputException as error:
        return str(error).partition("\n")[0]


def native_call(case):
    arguments = "".join(f', "{name}" := {sql_value(value)}' for name, value in case.arguments.items())
    return f"from cm_{case.function}('predictions'{arguments})"


def sql_value(value):
    if value is None:
        return "null"
    if isinstance(value, dict):
        return "{" + ", ".join(f"'{name}': {sql_value(each)}" for name, each in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(sql_value, value))}]"
    return "'" + value.replace("'", "''") + "'" if isinstance(value, str) else str(value)


def through_googlesql(case, evaluator):
    try:
        query = cm_sql.to_sql(case.function, "predictions", dialect="bigquery", **case.arguments)
        return evaluator.query(f"with predictions as ({inline(case.table)}),{query.removeprefix('with')}")
    except cm_sql.InputError as error:
        return str(error)


def loaded(cases, engine):
    """What to call each case's table in a query. Cases with the same data share one."""
    names = {id(case.data): f"raw_{case.name}" for case in cases}
    stored = engine.load({names[id(case.data)]: case.table for case in cases})
    return {case.name: stored[names[id(case.data)]] for case in cases}


def through_dbt(cases, engine, folder):
    """Builds every case as a model in one run."""
    project = Project(folder, engine)
    sources = loaded(cases, engine)
    for case in cases:
        project.write(f"models/{case.name}.sql", dbt_model(case, sources[case.name]))
    run = project.dbt("run", check=False)
    assert "Done. PASS=" in run.stdout, run.stdout[-4000:]
    results = project.results()

    def result(case):
        outcome = results[case.name]
        if outcome["status"] == "success":
            return engine.read(case.name)
        # An engine may echo the query, in which every message appears.
        return next((line for line in outcome["message"].splitlines() if "cm_sql: " in line), outcome["message"])

    return result


def dbt_model(case, source):
    arguments = ", ".join(f"{name}={jinja_value(name, value)}" for name, value in case.arguments.items())
    return "{{ " + f"cm_sql.{case.function}({source!r}, {arguments})" + " }}"


def jinja_value(name, value):
    """Column names are left unquoted where a dbt user could leave them so."""
    if name not in COLUMN_ARGUMENTS:
        return repr(value)
    if isinstance(value, list):
        return f"[{', '.join(jinja_value(name, each) for each in value)}]"
    return repr(value) if re.fullmatch("[a-z]|actual|predicted|weight_sum", value) else f"cm_sql.identifier({value!r})"
