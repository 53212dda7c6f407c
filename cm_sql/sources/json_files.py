"""JSON Lines and JSON arrays. Values are read as text, so that no sample decides their type."""

from cm_sql.engines import QueryError
from cm_sql.engines.duck import DuckDB
from cm_sql.errors import InputError
from cm_sql.render import literal, quoted
from cm_sql.sources.data_file import DataFile
from cm_sql.sources.source import Wanted, error_message
from cm_sql.sources.union import Part, file_list

OPTIONS = "format='auto', hive_partitioning=false"


def part(engine: DuckDB, file: DataFile, wanted: Wanted) -> Part:
    # A key may be left out of any record, so one that the first records lack is looked for in all.
    records = f"from read_json_objects({file_list([file.path])}, {OPTIONS})"
    try:
        keys = _keys(engine, f"{records} limit 2000")
        if not set(file.own_names(wanted)) <= set(keys):
            keys = _keys(engine, records)
        is_empty = not keys and not engine.run(f"{records} limit 1").num_rows
    except QueryError as error:
        raise InputError(f"{file.name} is not valid JSON. {error}") from None
    keys = file.own_names(wanted) if is_empty else keys
    places, constants = file.find(wanted, keys)
    fields = ", ".join(f"{literal(keys[place])}: 'JSON'" for place in sorted(set(places.values())))
    reader = f"read_json({{files}}, records=true, {OPTIONS},\n    columns={{{fields}}})"
    columns = {name: (quoted if name in wanted.lists else _plain_value)(keys[place]) for name, place in places.items()}
    return Part(file, reader, columns, constants)


def _keys(engine: DuckDB, records: str) -> list[str]:
    keys = engine.run(f"select distinct unnest(json_keys(json)) as key from ({records}) order by key")
    return list(keys.column(0).to_pylist())


def _plain_value(key: str) -> str:
    advice = "Take the value out with a query (sql=). If pandas wrote the file, save it with orient='records'."
    message = error_message("nested_value", f"the key {key!r} holds lists or objects, not plain values. {advice}")
    return (
        f"\n    case when left({quoted(key)}, 1) in ('[', '{{')\n        then error({message})\n"
        f"        else {quoted(key)} ->> '$' end"
    )
