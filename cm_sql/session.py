"""A source that is opened once, and serves any number of calls."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from typing import Any

import pyarrow as pa

from cm_sql.call import Call
from cm_sql.engines import DataError, QueryError
from cm_sql.engines.duck import DuckDB
from cm_sql.engines.ranking import Ranker
from cm_sql.errors import InputError
from cm_sql.options import Data, ReadOptions
from cm_sql.render import macros, quoted
from cm_sql.sources import column_types, open_source, own_engine
from cm_sql.sources.source import Source, Wanted, select_list


@dataclass
class Session:
    source: Source

    def run(self, call: Call) -> pa.Table:
        source = self.source
        try:
            counted = replace(call, arguments=call.arguments | {"count": source.count}) if source.count else call
            with ExitStack() as cleanup:
                result = source.engine.run(self._query(counted, cleanup))
        except QueryError as error:
            if source.repair:
                self.source = source.repair()
                return self.run(call)
            raise InputError(f"{source.name}: {error}" if source.name else str(error)) from None
        except DataError as error:
            place = (source.locate(error.value.strip()) if source.locate and error.value else None) or source.name
            raise InputError(f"{place}: {error}" if place else str(error), error.code, error.value) from None
        stored = call.shown_columns()
        if source.engine.dialect == "snowflake":  # It gives our own columns in capitals.
            result = result.rename_columns([name if name in stored else name.lower() for name in result.column_names])
        return column_types.restored(
            result, {name: source.types[column] for name, column in stored.items() if column in source.types}
        )

    def _query(self, call: Call, cleanup: ExitStack) -> str:
        """The query with DuckDB's fastest plan. The one that an auditor is shown takes the plain one."""
        source = self.source
        dialect, facts = source.engine.dialect, self._facts(call)
        if source.is_stream:
            return str(macros().duckdb_on_stream(source.sql, "cm_stream", call.sql("cm_stream", dialect, facts)))
        if isinstance(source.engine, DuckDB):
            ranker = Ranker(source.engine, cleanup)
            return ranker.completed(call.sql(source.sql, dialect, facts | {"defer": ranker.defer}))
        return call.sql(source.sql, dialect, facts)

    def sql(self, call: Call, relation: str | None = None) -> str:
        """A query that gives what `run` gives, from the user's own files or from a table called `relation`."""
        source, facts = self.source, self._facts(call)
        if relation:
            return call.readable_sql(relation, source.engine.dialect, facts | {"types": {}, "columns": None})
        original = source.original_sql() if source.original_sql else source.sql
        return call.readable_sql(original, source.engine.dialect, facts)

    def rows(self) -> pa.Table:
        """The columns in use, read whole."""
        columns = select_list({name: quoted(name) for name in self.source.types})
        return self.source.engine.run(f"select {columns} from {self.source.sql}")

    def holding(self, table: pa.Table, options: ReadOptions, cleanup: ExitStack) -> "Session":
        """A session on a table that came from this one, whose segments keep their types and their order."""
        engine = own_engine(options, cleanup)
        engine.connection.register("held", table)
        types = dict(zip(table.column_names, table.schema.types, strict=True))
        held = Source(engine, "held", types=types, is_cheap_to_reread=True)
        return Session(replace(held, orders=self.source.orders, text_segments=self.source.text_segments))

    def _facts(self, call: Call) -> dict[str, Any]:
        source = self.source
        return {
            "columns": [name.lower() for name in source.types],
            "types": {name.lower(): column_types.storage(kind) for name, kind in source.types.items()},
            "orders": {name.lower(): values for name, values in source.orders.items() if values},
            "categories": [name.lower() for name, kind in source.types.items() if pa.types.is_dictionary(kind)],
            "is_rereadable": source.is_cheap_to_reread,
            "text_segments": source.text_segments,
            "assumes_nulls": source.is_text and call.arguments.get("null_values") is None,
        }


def opened_for_many(data: Data, wanted: Wanted, options: ReadOptions, cleanup: ExitStack) -> Session:
    """For several calls. What may be possible to read only once is held in memory."""
    session = cleanup.enter_context(opened(data, wanted, options))
    return session.holding(session.rows(), options, cleanup) if session.source.is_stream else session


@contextmanager
def opened(data: Data, wanted: Wanted, options: ReadOptions) -> Iterator[Session]:
    with ExitStack() as cleanup:
        yield Session(open_source(data, wanted, options, cleanup))
