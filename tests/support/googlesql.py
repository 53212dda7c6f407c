"""Google's analyser and reference evaluator for BigQuery's SQL. It is not the service, and knows none of its limits."""

import json
from datetime import datetime

import pyarrow as pa

from cm_sql.engines import explained
from cm_sql.render import macros
from support.trino import as_text

TYPES = {"int64": "int64", "int32": "int64", "double": "float64", "string": "string", "bool": "bool"}
TYPES |= {"binary": "bytes", "date32[day]": "date", "timestamp[us]": "datetime", "timestamp[us, tz=UTC]": "timestamp"}
# In the evaluator, but not in BigQuery.
NOT_IN_BIGQUERY = ("ARRAY_EQUALITY", "ARRAY_ORDERING", "GROUP_BY_ARRAY", "LATERAL", "PIPES")
RESULTS = {"TYPE_INT64": "int64", "TYPE_DOUBLE": "double", "TYPE_STRING": "string", "TYPE_BOOL": "bool"}


class GoogleSQL:
    def __init__(self):
        from zetasql import types
        from zetasql.api import CatalogBuilder
        from zetasql.core.local_service import ZetaSqlLocalService

        self.service = ZetaSqlLocalService.get_instance()
        language = types.LanguageOptions.maximum_features()
        language.product_mode = types.ProductMode.PRODUCT_EXTERNAL
        unwanted = {each for each in types.LanguageFeature if any(part in each.name for part in NOT_IN_BIGQUERY)}
        language.enabled_language_features = sorted(set(language.enabled_language_features) - unwanted)
        functions = types.ZetaSQLBuiltinFunctionOptions(language_options=language)
        catalog = CatalogBuilder("test").with_builtin_functions(functions).build()
        self.catalog = self.service.register_catalog(simple_catalog=catalog).registered_id
        self.options = types.AnalyzerOptions(language_options=language)

    def query(self, sql):
        from zetasql.core.exceptions import ServerError
        from zetasql.types import TypeKind

        try:
            answer = self.service.evaluate_query(sql=sql, options=self.options, registered_catalog_id=self.catalog)
        except ServerError as error:
            raise explained(error, r"\Z") from None
        rows, columns = answer.content.table_data.row if answer.content.table_data else [], {}
        for place, column in enumerate(answer.prepared.columns):
            columns[column.name] = as_array([row.cell[place] for row in rows], TypeKind(column.type.type_kind).name)
        return pa.table(columns)


def as_array(cells, kind):
    if kind == "TYPE_DATE":
        return pa.array([cell.date_value for cell in cells], pa.date32())
    if kind == "TYPE_TIMESTAMP":
        return pa.array([cell.to_proto().timestamp_value.seconds for cell in cells], pa.timestamp("s", "UTC"))
    if kind == "TYPE_DATETIME":
        # From the year down to the second, each as a field of bits.
        fields = [(26, 14), (22, 4), (17, 5), (12, 5), (6, 6), (0, 6)]
        packed = [cell.datetime_value and cell.datetime_value.bit_field_datetime_seconds for cell in cells]
        return pa.array(
            [each and datetime(*(each >> start & (1 << size) - 1 for start, size in fields)) for each in packed]
        )
    return pa.array([getattr(cell, f"{RESULTS[kind]}_value") for cell in cells], RESULTS[kind])


def inline(table):
    """A select that gives the table."""
    columns = []
    for place, field in enumerate(table.schema):
        cell = f"json_value(cells, '$[{place}]')"
        if pa.types.is_list(field.type):
            kind = TYPES[str(field.type.value_type)]
            items = f"select cast(item as {kind}) from unnest(json_value_array({cell})) as item"
            value = f"if({cell} is null, null, array({items} with offset as place order by place))"
        else:
            value = f"cast({cell} as {'bignumeric' if pa.types.is_decimal(field.type) else TYPES[str(field.type)]})"
        columns.append(f"{value} as {macros('bigquery').identifier(field.name)}")
    rows = [json.dumps([as_text(value) for value in row.values()]) for row in table.to_pylist()]
    listed = ", ".join(macros("bigquery").literal(row) for row in rows)
    return f"select {', '.join(columns)} from unnest(array<string>[{listed}]) as cells"
