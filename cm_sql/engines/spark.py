"""Queries in the session of a PySpark DataFrame. Only the result reaches the driver."""

from dataclasses import dataclass
from typing import Any

import pyarrow as pa

from cm_sql.engines import explained
from cm_sql.render import Dialect, macros


@dataclass
class Spark:
    session: Any
    dialect: Dialect = "spark"

    def run(self, sql: str) -> pa.Table:
        try:
            return self._fetch(sql)
        except Exception as error:
            # What raise_error() becomes depends on where Spark was when it met it.
            if "[USER_RAISED_EXCEPTION]" not in str(error):
                raise
            raise explained(error, r" SQLSTATE: P0001") from None

    def _fetch(self, sql: str) -> pa.Table:
        """The session's limit on planning is raised for our query alone."""
        setting, needed = macros(self.dialect).spark_rounds()
        try:
            return self.session.sql(sql).toArrow()
        except Exception as error:
            if setting not in str(error):
                raise
        rounds = self.session.conf.get(setting)
        self.session.conf.set(setting, str(needed))
        try:
            return self.session.sql(sql).toArrow()
        finally:
            self.session.conf.set(setting, rounds)
