"""The public functions. Importing a module declares its own."""

from collections.abc import Callable

import pyarrow as pa

from cm_sql.functions import audits, classes, gates, monitoring, scores
from cm_sql.functions.registry import DECLARED

__all__ = ["DECLARED", "FUNCTIONS", "audits", "classes", "gates", "monitoring", "scores"]

FUNCTIONS: dict[str, Callable[..., pa.Table]] = {name: function.python for name, function in DECLARED.items()}
