"""What a reviewer should know first. Each audit gives its findings, and they are ranked as one list."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

from markupsafe import Markup

from cm_sql.plotting.canvas import Row
from cm_sql.reporting.audit import Audit
from cm_sql.reporting.challenger import DECISIVE
from cm_sql.reporting.markup import joined, name, sentence, slice_name
from cm_sql.reporting.segments import Segment
from cm_sql.wording import amount, counted, gap, in_sentence, is_percentage, listed, metric_name, number

MOST_GAPS = 2
MOST_EXAMPLES = 3
GAP_NAMES = {
    "fpr": "The false positive rate",
    "recall": "The share of positives missed",
    "selection_rate": "The share flagged",
}


class Level(IntEnum):
    LEAD = 0
    SERIOUS = 1
    CONCERN = 2
    NOTE = 3


@dataclass(frozen=True)
class Finding:
    level: Level
    section: str
    headline: Markup
    detail: Markup
    size: float = 0
    """Ranks it within its level: how large it is shown to be, as a share."""


def findings(audit: Audit) -> list[Finding]:
    found = [*_lacks(audit)]
    if audit.overall["accuracy"] is None:
        weight = ", and a weight above 0" * bool(audit.request.weight)
        reason = sentence("No row has both a label and a prediction{}.", weight)
        return [Finding(Level.LEAD, "method", sentence("There is nothing to evaluate."), reason), *found]
    for audit_findings in (
        _classes if audit.classes else _catches,
        _chance,
        _ranking,
        _challenger,
        _weak,
        _gaps,
        _periods,
    ):
        found += audit_findings(audit)
    return sorted(found, key=lambda finding: (finding.level, -finding.size))


def _range(row: Row, metric: str) -> str:
    low, high = row[f"{metric}_low"], row[f"{metric}_high"]
    return "no interval" if low is None else f"{number(low, metric)} to {number(high, metric)}"


def _rests_on(audit: Audit, rows: int) -> str:
    return counted(rows, "row") + ", by weight" * bool(audit.request.weight)


def _catches(audit: Audit) -> Iterator[Finding]:
    row = audit.overall
    positives, flagged = row["tp"] + row["fn"], row["tp"] + row["fp"]
    if not positives:
        headline = sentence(
            "No row is positive, so nothing shows what the model catches. It flags {} of the rows.", number(row["fpr"])
        )
    elif not flagged:
        headline = sentence("The model flags nothing: it misses all {} positives.", amount(positives))
    else:
        text = "The model catches {} of the positives, and {} of what it flags is false."
        headline = sentence(text, number(row["recall"]), number(1 - row["precision"]))
    is_rare = row["prevalence"] <= 0.5
    detail = sentence(
        "It finds {} of {}, with {} false alarms: a precision of {}, where flagging at random would give {}. "
        "It is right on {} of {}; flagging {} would be right on {}.",
        *(amount(row["tp"]), amount(positives), amount(row["fp"]), number(row["precision"]), number(row["prevalence"])),
        *(number(row["accuracy"]), _rests_on(audit, row["n"]), "nothing" if is_rare else "every row"),
        number(max(row["prevalence"], 1 - row["prevalence"])),
    )
    if not positives or not flagged:
        detail = sentence(
            "That it is right on {} of {} says nothing.", number(row["accuracy"]), _rests_on(audit, row["n"])
        )
    yield Finding(Level.LEAD, "overall", headline, detail)


def _classes(audit: Audit) -> Iterator[Finding]:
    row, classes = audit.overall, audit.classes
    assert classes is not None
    text = "The model is right on {} of {}, with a mean F1 of {} over its {}."
    headline = sentence(
        text,
        number(row["accuracy"]),
        _rests_on(audit, row["n"]),
        number(row["f1_macro"]),
        counted(classes.total, "class", "classes"),
    )
    detail = Markup()
    if common := classes.commonest:
        share = common["support"] / (common["support"] + common["fp"] + common["tn"])
        detail += sentence("Always answering <b>{}</b> would be right on {}. ", name(common["class"]), number(share))
    for cell in classes.confusions[:1]:
        text = "Its commonest mistake is to take <b>{}</b> for <b>{}</b> ({})."
        detail += sentence(text, name(cell["actual"]), name(cell["predicted"]), counted(cell["n"], "row"))
    yield Finding(Level.LEAD, "overall", headline, detail)
    if worst := classes.worst:
        shortfall = row["accuracy"] - worst["recall_high"]
        yield Finding(
            Level.SERIOUS if shortfall > 0.25 else Level.CONCERN if shortfall > 0 else Level.NOTE,
            "classes",
            sentence("The worst class is {}: {} of it is found.", name(worst["class"]), number(worst["recall"])),
            sentence(
                "The interval is {}. It is most often taken for <b>{}</b>.",
                _range(worst, "recall"),
                name(worst["taken_for"]),
            ),
            shortfall,
        )


def _is_guessing(audit: Audit) -> bool:
    low = audit.overall["kappa_low" if audit.classes else "youden_j_low"]
    return low is not None and low <= 0


def _chance(audit: Audit) -> Iterator[Finding]:
    row, metric = audit.overall, "kappa" if audit.classes else "youden_j"
    if not _is_guessing(audit):
        return
    if audit.classes:
        detail = sentence(
            "Its agreement beyond chance, kappa, is {} ({}).", number(row["kappa"], metric), _range(row, metric)
        )
    else:
        detail = sentence(
            "It flags {} of the positives and {} of the negatives.", number(row["recall"]), number(row["fpr"])
        )
    if row[f"{metric}_high"] < 0:
        headline = "The predictions are worse than guessing: are the classes the wrong way round?"
    elif not audit.classes and row["selection_rate"] in (0, 1):
        headline = (
            f"The model is no better than doing nothing: it flags {'every row' if row['selection_rate'] else 'no row'}."
        )
    elif row[f"{metric}_high"] < 0.1:
        headline = "The model is no better than guessing."
    else:
        headline = "These rows do not show the model to be better than guessing."
    yield Finding(Level.SERIOUS, "overall", sentence(headline), detail, 3)


def _ranking(audit: Audit) -> Iterator[Finding]:
    if not audit.scores or not audit.scores.has_curves:
        return
    row = audit.scores.overall
    text = "It ranks a positive above a negative {} of the time (ROC AUC; {}), on {}; a coin toss gives 50%."
    ends = (
        "no interval"
        if row["roc_auc_low"] is None
        else f"{number(row['roc_auc_low'])} to {number(row['roc_auc_high'])}"
    )
    detail = sentence(text, number(row["roc_auc"]), ends, _rests_on(audit, row["n"]))
    if row["roc_auc_high"] is not None and row["roc_auc_high"] < 0.5:
        headline = sentence("The score points the wrong way: positives get lower scores than negatives.")
        yield Finding(Level.SERIOUS, "scores", headline, detail, 4)
    elif row["roc_auc_low"] is None or row["roc_auc_low"] <= 0.5:
        yield Finding(
            Level.SERIOUS, "scores", sentence("The score is not shown to rank better than a coin toss."), detail, 2
        )
    else:
        tenth = [cut for cut in audit.scores.gains if cut["top"] == 0.1]
        headline = (
            sentence("The highest tenth of the scores holds {} of the positives.", number(tenth[0]["recall"]))
            if tenth
            else sentence("The score ranks better than chance.")
        )
        for first in audit.scores.bins[:1]:
            detail += sentence(
                " The mean gap between the score and the share of positives is {}.", number(first["ece"])
            )
        yield Finding(Level.NOTE, "scores", headline, detail, 1)


def _lacks(audit: Audit) -> Iterator[Finding]:
    for lack in audit.lacks:
        share = lack.rows / lack.among
        places = [
            sentence(
                "{} ({})",
                slice_name(each),
                f"all {each.row['among']:,} rows"
                if each.row["lacking"] == each.row["among"]
                else f"{each.row['lacking']:,} of {each.row['among']:,}",
            )
            for each in lack.worst.segments[:MOST_EXAMPLES]
        ]
        is_blind = any(each.row["lacking"] == each.row["among"] for each in lack.worst.segments)
        detail = sentence("Above all in {}. ", joined(places)) if places else Markup()
        yield Finding(
            Level.SERIOUS if is_blind or share > 0.1 else Level.CONCERN if places else Level.NOTE,
            "segments" if places else "method",
            sentence(
                "{} of {} {} ({}) lack {}.",
                f"{lack.rows:,}",
                f"{lack.among:,}",
                lack.kind_of_rows,
                number(share),
                lack.what,
            ),
            detail + sentence("The figures that need it leave those rows out."),
            share,
        )
    if not audit.lacks and audit.overall["n"]:
        yield Finding(Level.NOTE, "method", sentence("No row was left out:"), sentence("none lacks a value."), -1)


def _challenger(audit: Audit) -> Iterator[Finding]:
    if not (comparison := audit.comparison):
        return
    kappa = comparison.overall["kappa"]
    if kappa["difference"] is None:
        yield Finding(
            Level.SERIOUS,
            "challenger",
            sentence("The challenger cannot be compared."),
            sentence("Too few rows have a label and both predictions."),
            1,
        )
        return
    better, worse = (
        listed([in_sentence(each) for each in comparison.metrics(verdict, DECISIVE)]) for verdict in ("better", "worse")
    )
    headline = {
        "better": "The challenger is better overall.",
        "worse": "The challenger is worse overall.",
        "mixed": f"The challenger is better in {better}, but worse in {worse}.",
        "unclear": "The challenger is not clearly better or worse overall.",
    }[comparison.verdict]
    shown = [row for metric, row in comparison.overall.items() if metric in (*DECISIVE, "recall", "precision", "fpr")]
    changes = [_against(row) for row in shown]
    detail = sentence("It has {}, on the {} that both models predict.", listed(changes), counted(kappa["n"], "row"))
    yield Finding(
        Level.SERIOUS if comparison.verdict == "worse" else Level.CONCERN, "challenger", sentence(headline), detail, 1
    )
    if comparison.verdict != "worse" and (found := comparison.worse).segments:
        places = [
            sentence("{} for {} ({})", in_sentence(each.row["metric"]), slice_name(each), _gap(each.row))
            for each in found.segments[:MOST_EXAMPLES]
        ]
        headline = sentence("Within segments, the challenger is worse in {}.", counted(found.total, "comparison"))
        yield Finding(Level.CONCERN, "challenger", headline, sentence("Most surely in {}.", joined(places)), 0.99)


def _against(row: Row) -> str:
    new, old = (number(row[model], row["metric"]) for model in ("challenger", "baseline"))
    return f"{in_sentence(row['metric'])} {new} against {old} ({row['verdict']})"


def _gap(row: Row) -> str:
    return gap(row["difference"], row["metric"]) + " points" * is_percentage(row["metric"])


def _weak(audit: Audit) -> Iterator[Finding]:
    for metric, found in audit.weak.items():
        told = [{column: row["group"]} for column, row in _widest_gaps(audit, metric)]
        if found.total > sum(each.values in told for each in found.segments):
            shown = found.segments[:MOST_EXAMPLES]
            places = [
                sentence(
                    "{}: {}, against {} elsewhere",
                    slice_name(each),
                    number(each.row["value"]),
                    number(each.row["rest"]),
                )
                for each in shown
            ]
            size = max((abs(each.row["value"] - each.row["rest"]) for each in shown), default=0)
            headline = sentence(
                "{} is {} beyond chance in {}.",
                metric_name(metric),
                "high" if metric == "fpr" else "low",
                counted(found.total, "segment"),
            )
            detail = (
                sentence("{}.", Markup("; ").join(places))
                if places
                else sentence("They have too few rows to be named.")
            )
            yield Finding(Level.SERIOUS if size > 0.25 else Level.CONCERN, "segments", headline, detail, size / 2)
    # A model that fails everywhere has no weak segment, which is no comfort.
    if audit.weak and not any(found.total for found in audit.weak.values()) and not _is_guessing(audit):
        headline = sentence("No segment is weak beyond chance in {}.", " or ".join(map(in_sentence, audit.weak)))
        yield Finding(Level.NOTE, "segments", headline, sentence("Small segments may still hide a weakness."))


def _widest_gaps(audit: Audit, metric: str) -> list[tuple[str, Row]]:
    """Each column's gap that is most surely wide, for the columns in which it is widest."""
    rows = [(each.groups.column, each.surest[metric]) for each in audit.disparities if metric in each.surest]
    return sorted(rows, key=lambda found: -found[1]["evidence"])[:MOST_GAPS]


def _gaps(audit: Audit) -> Iterator[Finding]:
    for metric, what in GAP_NAMES.items():
        for column, row in _widest_gaps(audit, metric):
            rates = [(row["value"], row["group"]), (row["reference_value"], row["reference"])]
            # Of misses, not of catches: 96% against 98% is twice the errors.
            rates = [(1 - rate if metric == "recall" else rate, group) for rate, group in rates]
            (low, lower), (high, higher) = sorted(rates, key=lambda each: each[0])
            text = "{} is {} for {} = {}, against {} for {}."
            headline = sentence(text, what, number(high), name(column), name(higher), number(low), name(lower))
            detail = sentence("That is {:,.1f} times as much. ", high / low) if low else Markup()
            detail += sentence("Allowing for chance, the gap is at least {} points.", gap(row["evidence"])[1:])
            if row["n_groups"] > 1:
                text = " In all, {} groups differ beyond chance from {}."
                detail += sentence(text, row["n_groups"], name(row["reference"]))
            is_error, is_wide = metric != "selection_rate", row["evidence"] > 0.1
            level = Level.SERIOUS if is_error and is_wide else Level.CONCERN if is_error or is_wide else Level.NOTE
            yield Finding(level, "disparities", headline, detail, row["evidence"])


def _periods(audit: Audit) -> Iterator[Finding]:
    if not (monitor := audit.monitor):
        return
    found = []
    for rows in monitor.trends.values():
        judged = [row for row in rows if row["status"] in ("better", "steady", "worse")]
        if judged and judged[-1]["status"] == "worse":
            found.append(_change(judged[-1]))
    for last in [row for row in monitor.drift[-1:] if row["status"] == "shifted"]:
        watched = "scores" if audit.request.score else "predictions"
        headline = sentence("The {} have shifted since {}.", watched, name(last["changed_at"]))
        detail = sentence("In {} the stability index is {}.", name(last["period"]), number(last["psi"], "psi"))
        found.append(Finding(Level.CONCERN, "periods", headline, detail, 0.5))
    for alarms, what in [(monitor.worse, "a metric got worse"), (monitor.shifted, "the model's output shifted")]:
        if alarms.segments:
            places = [_alarm(each) for each in alarms.segments[:MOST_EXAMPLES]]
            headline = sentence("Within segments, {} {}.", what, counted(alarms.total, "time"))
            found.append(Finding(Level.CONCERN, "periods", headline, sentence("Most lately: {}.", joined(places)), 0.2))
    statuses = [row["status"] for row in next(iter(monitor.trends.values()), [])]
    if waiting := statuses.count("incomplete") + statuses.count("waiting"):
        headline = sentence(
            "{} of {} lack too many labels or predictions to be judged.", waiting, counted(len(statuses), "period")
        )
        yield Finding(Level.CONCERN, "periods", headline, Markup())
    if not found and {"steady", "better"} & set(statuses):
        yield Finding(
            Level.NOTE,
            "periods",
            sentence("Nothing has got worse in the latest periods,"),
            sentence("beyond ordinary variation."),
        )
    yield from found


def _change(row: Row) -> Finding:
    metric = row["metric"]
    headline = sentence(
        "{} has {} since {}: {} in {}, against {} before.",
        metric_name(metric),
        "been higher" if metric == "fpr" else "been worse",
        name(row["changed_at"]),
        number(row["value"], metric),
        name(row["period"]),
        number(row["reference_value"], metric),
    )
    return Finding(
        Level.SERIOUS,
        "periods",
        headline,
        sentence("That period has {}.", counted(row["n"], "row")),
        abs(row["value"] - row["reference_value"]),
    )


def _alarm(segment: Segment) -> Markup:
    row = segment.row
    what = f"{in_sentence(row['metric'])} of {number(row['value'], row['metric'])} for " if "metric" in row else ""
    return sentence("{}{} in {}", what, slice_name(segment), name(row["period"]))
