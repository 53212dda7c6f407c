"""Plots. The report and `plot` draw with the same code. Matplotlib is imported only when one is made."""

from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

import pyarrow as pa

from cm_sql.errors import InputError
from cm_sql.options import Names
from cm_sql.render import macros

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def plot(result: Any, metrics: Names = None) -> "Figure":
    """A matplotlib figure of any function's result. Save it with `.savefig`; a notebook shows it.

    Args:
        result: The Arrow table that a function gave, or a data frame with the same columns.
        metrics: Which of its metrics to draw. By default the main ones, up to six.

    Raises:
        InputError: The table is no function's result, or matplotlib is missing.
    """
    require_matplotlib("a plot")
    from cm_sql.plotting import canvas, results

    try:
        table = pa.table(result)
    except (pa.ArrowException, TypeError, ValueError):
        raise InputError(f"cannot plot a {type(result).__name__}. Pass the table that a function gave.") from None
    return canvas.figure(results.panels(table, macros().as_list(metrics)))


def require_matplotlib(needed_by: str) -> None:
    if find_spec("matplotlib") is None:
        raise InputError(f'{needed_by} needs matplotlib. Install the report extra: pip install ".[report]"')
