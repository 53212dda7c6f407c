"""The report as a reader meets it, in headless Chromium."""

import io
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import sync_playwright
from pypdf import PdfReader

import cm_sql

pytestmark = pytest.mark.browser

VISITS = Path(__file__).parent.parent / "sample_data" / "visits.csv"
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
]
NAMES = ["<b>bold</b> & co", "$5 to $10", "東京", "Ελλάδα", "</svg><script>"]


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    assert program, "these tests need Chromium on PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture
def show(browser, tmp_path):
    """Opens HTML from a file. The test fails if the page logs anything, or asks for anything else."""
    page, file, trouble = browser.new_page(), tmp_path / "audit.html", []
    page.on("console", lambda message: trouble.append(message.text))
    page.on("pageerror", trouble.append)
    page.on("request", lambda request: request.url == file.as_uri() or trouble.append(request.url))

    def open_page(html):
        file.write_text(html, encoding="utf-8")
        page.goto(file.as_uri())
        return page

    yield open_page
    page.close()
    assert trouble == []


@pytest.fixture(scope="module")
def visits():
    return cm_sql.report(VISITS, "label", "prediction", score="score", challenger="new_prediction", by="plan")


@pytest.fixture(scope="module")
def odd_names():
    """The first segment has no positives, and each of the others finds one more than the last."""
    data = {
        "y": [int(place > 0) for place in range(5) for _ in range(6)],
        "p": [int(row < place) for place in range(5) for row in range(6)],
        "<i>": [name for name in NAMES for _ in range(6)],
    }
    return cm_sql.report(data, "y", "p", by="<i>", title=NAMES[0])


def test_shown_numbers_are_the_functions(show, visits):
    page = show(visits.html)
    expected = cm_sql.metrics(VISITS, "label", "prediction", by="plan", include="fpr", confidence=0.95).to_pylist()
    assert [row.locator("th, td").all_inner_texts() for row in page.locator(".segments tbody tr").all()] == [
        [row["plan"], f"{row['n']:,}"]
        + [
            f"{row[name]:.1%}\n{row[name + '_low']:.1%} to {row[name + '_high']:.1%}"
            for name in ("recall", "precision", "fpr", "f1", "accuracy")
        ]
        for row in expected
    ]
    (auc,) = cm_sql.score_metrics(VISITS, "label", "score")["roc_auc"].to_pylist()
    assert page.inner_text("[data-metric=roc_auc] td").startswith(f"{auc:.3f}")
    cells = cm_sql.confusion_matrix(VISITS, "label", "prediction")["n"].to_pylist()
    assert {f"{n:,}" for n in cells} <= set(page.locator("#overall svg text").all_text_contents())


def test_sorting_keeps_undefined_values_last(show, odd_names):
    page = show(odd_names.html)
    for order in (NAMES[1:], NAMES[:0:-1]):
        page.click(".segments th:text-is('Recall')")
        assert page.locator(".segments tbody .name").all_inner_texts() == [*order, NAMES[0]]


def test_names_show_as_typed(show, odd_names):
    page = show(odd_names.html)
    assert page.title() == page.inner_text("h1") == NAMES[0]
    assert {*NAMES, "<i>", "undefined"} <= set(page.locator("#segments svg text").all_text_contents())


def test_nothing_overflows_a_phone_or_a_sheet_of_paper(show, visits):
    page = show(visits.html)
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 688, "height": 1000})  # A4, less the margins.
    assert page.evaluate("document.documentElement.scrollWidth") == 688


def test_a_notebook_shows_the_page_and_keeps_its_own_styles(show, odd_names):
    page = show(f"<!doctype html><meta charset='utf-8'>{odd_names._repr_html_()}")
    frame = page.frame_locator("iframe")
    frame.locator(".segments th:text-is('Recall')").click()
    assert frame.locator(".segments tbody .name").first.inner_text() == NAMES[1]
    assert page.evaluate("getComputedStyle(document.body).maxWidth") == "none"


def test_every_table_sorts_and_names_sort_as_people_expect(show, visits):
    page = show(visits.html)
    for table in page.locator("table:has(tbody tr:nth-child(2))").all():
        heading, orders = table.locator("thead th").nth(2 if table.locator("thead th").count() > 2 else 1), []
        for _ in range(2):
            heading.press("Enter")
            orders.append(table.locator("tbody th").all_inner_texts())
        assert orders[0] != orders[1]
    names = ["apple", "Éclair", "store 9", "Store 10", "Zebra"]
    page = show(cm_sql.report({"y": [1] * 25, "p": [1] * 25, "g": names * 5}, "y", "p", by="g").html)
    for order in (names, names[::-1]):
        page.click(".segments thead th:first-child")
        assert page.locator(".segments tbody .name").all_inner_texts() == order


def test_the_threshold_control_shows_exact_figures(show, visits):
    page = show(visits.html)
    page.locator(".control input").press("End")
    for _ in range(30):
        page.locator(".control input").press("ArrowLeft")
    threshold, _, *shown = page.locator(".control output").all_inner_texts()
    (row,) = cm_sql.metrics(VISITS, "label", score="score", threshold=float(threshold), include="fpr").to_pylist()
    assert shown == [f"{row[name]:,}" for name in ("tp", "fn", "fp")] + [
        f"{row[name]:.1%}" for name in ("recall", "precision", "fpr")
    ]


def test_without_scripts_the_table_stands_in_for_the_control(browser, visits):
    page = browser.new_context(java_script_enabled=False).new_page()
    page.set_content(visits.html)
    assert page.locator(".thresholds").is_visible()
    assert not page.locator(".control").is_visible()
    assert page.locator("nav a").all_inner_texts() == page.locator("h2").all_inner_texts()


def test_contents_lead_to_the_sections(show, visits):
    page = show(visits.html)
    page.click("nav a:text-is('The challenger')")
    assert abs(page.locator("#challenger").bounding_box()["y"]) < 50


def test_row_names_stay_in_view_on_a_phone(show, visits):
    page = show(visits.html)
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.locator(".scroll:has(.segments)").evaluate("box => (box.scrollLeft = 999, box.scrollLeft)") > 100
    assert 0 <= page.locator(".segments tbody th").first.bounding_box()["x"] < 20


def test_a_long_table_has_its_headings_on_each_printed_page(show):
    data = {"y": [1, 0] * 500, "p": [1, 0] * 500, "shop": [f"shop-{row // 20}" for row in range(1000)]}
    pages = PdfReader(io.BytesIO(show(cm_sql.report(data, "y", "p", by="shop").html).pdf(format="A4"))).pages
    texts = [" ".join(page.extract_text().split()) for page in pages]
    with_rows = [text for text in texts if re.search(r"shop-\d+ 20 ", text)]
    assert len(with_rows) >= 4
    assert all(re.search("shop Rows (Recall|Selection)", text) for text in with_rows)


def test_twenty_classes_do_not_overprint(show):
    actual, predicted = np.divmod(np.arange(400), 20)
    data = {
        "y": [f"a long class name {each}" for each in actual],
        "p": [f"a long class name {each}" for each in predicted],
    }
    page = show(
        cm_sql.report(data | {"k": np.random.default_rng(0).integers(1, 10, 400) ** 7 + 8500}, "y", "p", count="k").html
    )
    for width in (1000, 360):
        page.set_viewport_size({"width": width, "height": 700})
        boxes = np.array(
            page.locator("#overall svg text").evaluate_all(
                "texts => texts.map(text => text.getBoundingClientRect()).map(b => [b.left, b.top, b.right, b.bottom])"
            )
        )
        overlaps = (boxes[:, None, :2] < boxes[:, 2:] - 0.5).all(2)
        assert len(boxes) > 400
        assert (overlaps & overlaps.T).sum() == len(boxes)
        assert (boxes[:, 2:] - boxes[:, :2]).min(0)[1] >= 8
