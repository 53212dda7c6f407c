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


def as_datetime(value):
    """From the year down to the second, each is a field of bits."""
    fields = [(26, 14), (22, 4), (17, 5), (12, 5), (6, 6), (0, 6)]
    return datetime(*(value.bit_field_datetime_seconds >> start & (1 << size) - 1 for start, size in fields))


RESULTS = {
    "TYPE_INT64": ("int64_value", pa.int64(), int),
    "TYPE_DOUBLE": ("double_value", pa.float64(), float),
    "TYPE_STRING": ("string_value", pa.string(), str),
    "TYPE_BOOL": ("bool_value", pa.bool_(), bool),
    "TYPE_DATE": ("date_value", pa.date32(), int),
    "TYPE_DATETIME": ("datetime_value", pa.timestamp("us"), as_datetime),
    "TYPE_TIMESTAMP": ("timestamp_value", pa.timestamp("s", "UTC"), lambda value: value.seconds),
}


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
        """Through the raw service, as the library's own classes cannot hold a timestamp."""
        from zetasql import types
        from zetasql.core.exceptions import ServerError
        from zetasql.core.local_service import local_service_pb2

        request = types.EvaluateQueryRequest(sql=sql, options=self.options, registered_catalog_id=self.catalog)
        try:
            answer = self.service.wasm_client.call_grpc_func(
                "ZetaSqlLocalService_EvaluateQuery", request.to_proto(), local_service_pb2.EvaluateQueryResponse
            )
        except ServerError as error:
            raise explained(error, r"\Z") from None
        columns = {}
        for place, column in enumerate(answer.prepared.columns):
            field, kind, convert = RESULTS[types.TypeKind(column.type.type_kind).name]
            cells = [row.cell[place] for row in answer.content.table_data.row]
            values = [convert(getattr(cell, field)) if cell.HasField(field) else None for cell in cells]
            columns[column.name] = pa.array(values, kind)
        return pa.table(columns)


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
