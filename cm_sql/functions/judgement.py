"""What follows from a gate's rows. Their messages are written in the SQL."""

from dataclasses import dataclass
from typing import Any

import pyarrow as pa

from cm_sql.call import Call
from cm_sql.functions.registry import DECLARED, bound
from cm_sql.session import opened

MOST_COMPLAINTS = 20


@dataclass
class Judgement:
    call: Call
    rows: pa.Table

    @property
    def checks(self) -> pa.Table:
        """Without what the complaint says."""
        return self.rows.drop_columns(["blocks", "advice", "message"])

    @property
    def stopping(self) -> pa.Table:
        return self.rows.filter(self.rows["blocks"])

    @property
    def messages(self) -> list[str]:
        """Those of the first rows that stop the gate."""
        more = self.stopping.num_rows - MOST_COMPLAINTS
        return [*self.stopping["message"][:MOST_COMPLAINTS].to_pylist(), *[f"and {more:,} more"] * (more > 0)]

    @property
    def summary(self) -> str:
        if self.messages:
            return f"{self.stopping.num_rows:,} of {self.rows.num_rows:,} checks did not pass"
        passed = f"none of {self.rows.num_rows:,} checks stopped it"
        if "period" not in self.call.arguments:
            return passed
        judged = [
            row["period"] for row in self.rows.select(["period", "status"]).to_pylist() if row["status"] == "pass"
        ]
        return f"{passed}; the latest period that could be judged is {judged[-1]}" if judged else passed

    @property
    def complaint(self) -> str | None:
        """Why the model may not pass, if it may not."""
        return "\n  ".join([f"{self.summary}:", *self.messages]) if self.messages else None

    def enforce(self) -> None:
        __tracebackhide__ = True
        if self.complaint:
            raise AssertionError(self.complaint)


def judge(name: str, *args: Any, **kwargs: Any) -> Judgement:
    source, call, options = bound(DECLARED[name].python, *args, **kwargs | DECLARED[name].gate_arguments)
    with opened(source, call.wanted(), options) as session:
        return Judgement(call, session.run(call))
