"""The report's plots of segments."""

from markupsafe import Markup

from cm_sql import wording
from cm_sql.plotting.canvas import svg
from cm_sql.plotting.dots import Dot, dots
from cm_sql.reporting.segments import MOST_SEGMENTS, Listing, Segment, is_among

MOST_LINES = 24


def lines_for(listing: Listing, listings: list[Listing]) -> int:
    """The most segments that a column may have in a plot. Short columns leave room for long ones.

    Dates and bands keep all that their table has, as gaps would hide their course.
    """
    if listing.is_ordered and listing.total <= MOST_SEGMENTS:
        return MOST_SEGMENTS
    fits = (most for most in range(MOST_LINES, 4, -1) if sum(len(one.first(most)) for one in listings) <= MOST_LINES)
    return next(fits, 4)


def are_all_drawn(listings: list[Listing]) -> bool:
    return all(len(listing.segments) <= lines_for(listing, listings) for listing in listings)


def segment_plot(
    listings: list[Listing], metric: str, reference: float | None, weak: Listing | None = None, are_gaps: bool = False
) -> Markup:
    def dot(segment: Segment, name: str) -> Dot:
        row = segment.row
        status = "worse" if is_among(segment, weak) else row.get(f"{metric}_status")
        instead = wording.TOO_FEW if row[f"{metric}_cases"] else wording.UNDEFINED
        ends = row[f"{metric}_low"], row[f"{metric}_high"]
        return Dot(name, row[metric], *ends, status, segment.is_small(metric), instead=instead)

    def group(listing: Listing) -> list[Dot]:
        shown = listing.first(lines_for(listing, listings))
        names = wording.names_of([value for segment in shown for value in segment.values.values()])
        return [dot(segment, name) for segment, name in zip(shown, names, strict=True)]

    headings = wording.names_of([listing.column for listing in listings])
    return svg(dots, dict(zip(headings, map(group, listings), strict=True)), metric, reference, are_gaps)
