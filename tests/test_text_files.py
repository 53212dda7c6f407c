"""Files as people save them give what the clean file gives, or an error that names the cause."""

import bz2
import gzip
import json
import lzma
import re

import openpyxl
import pyarrow as pa
import pytest

import cm_sql
from support import assert_rows

HEADER = ["id", "region", "label", "score"]
ROWS = [
    ["1", "north", "1", "0.9"],
    ["2", "north", "0", "0.7"],
    ["3", "Zürich", "1", "0.25"],
    ["4", "Zürich", "", "0.5"],
    ["5", "north", "0", "0.125"],
]
RIGHT = [
    {"region": "Zürich", "n": 1, "n_missing": 1, "fn": 1},
    {"region": "north", "n": 3, "n_missing": 0, "tp": 1, "fp": 1, "tn": 1},
]


def text(rows=ROWS, header=HEADER, separator=",", end="\n"):
    return "".join(separator.join(row) + end for row in [header, *rows])


def column(place, change):
    return [[change(cell) if at == place else cell for at, cell in enumerate(row)] for row in ROWS]


def labels(yes, no, missing=""):
    return text(column(2, {"1": yes, "0": no, "": missing}.get))


def records():
    return [{"region": row[1], "score": float(row[3])} | ({"label": int(row[2])} if row[2] else {}) for row in ROWS]


CLEAN = text()
COMMAS = column(3, lambda score: score.replace(".", ","))
SAME = {
    "clean.csv": CLEAN,
    "no_last_newline.csv": CLEAN.rstrip(),
    "semicolons.csv": text(COMMAS, separator=";"),
    "semicolons_and_points.csv": text(separator=";"),
    "quoted_decimal_commas.csv": text(column(3, lambda score: f'"{score.replace(".", ",")}"')),
    "tabs.tsv": text(separator="\t"),
    "tabs_with_commas.txt": text(COMMAS, separator="\t"),
    "spaced.csv": text(separator=", "),
    "pipes.dat": text(separator="|"),
    "mark.csv": "\ufeff" + text([row[1:] for row in ROWS], HEADER[1:]),
    "crlf.csv": text(end="\r\n"),
    "cr.csv": text(end="\r"),
    "mixed_ends.csv": CLEAN.replace("\n", "\r\n", 2),
    "blank_rows.csv": "\n\n" + text(end="\n\n"),
    "separator_rows.csv": ",,,\n" + text(end="\n,,,\n") + " , ,, \n",
    "short_blank_rows.csv": CLEAN + "  \n,\n,,,,,,\n",
    "title.csv": "Scores for March\n\n" + CLEAN,
    "padded_title.csv": "Scores,,,\nlabel,,,\n,,,\n" + CLEAN,
    "title_with_quote.csv": '\ufeffThe 5" model, "final\r\n\r\n' + text(end="\r\n"),
    "title_with_other_ends.csv": "Scores\n\n" + text(end="\r\n"),
    "title_of_two_lines.csv": '"Scores\nfor March",,,\n' + CLEAN,
    "excel_hint.csv": "sep=;\n" + text(separator=";"),
    "header_case.csv": text(header=["ID", " Region", "LABEL ", "\u00a0Score"]),
    "header_of_two_lines.csv": text(header=['"row\nid"', *HEADER[1:]]),
    "unnamed_index.csv": text(header=["", *HEADER[1:]]),
    "unused_duplicates.csv": text([[*row, "x"] for row in ROWS], [*HEADER, "id"]),
    "trailing_separators.csv": text([[*row, ""] for row in ROWS]),
    "all_quoted.csv": text([[f'"{cell}"' for cell in row] for row in ROWS], [f'"{name}"' for name in HEADER]),
    "true_false.csv": labels("TRUE", "FALSE"),
    "yes_no.csv": labels("Yes", "No", "N/A"),
    "floats.csv": labels("1.0", "0.0", "NaN"),
    "from_r.csv": labels("1", "0", "NA"),
    "scientific.csv": text(column(3, lambda score: f"{float(score):E}")),
    "percent.csv": text(column(3, lambda score: f"{float(score) * 100:g}%")),
    "percent_commas.csv": text(column(3, lambda score: f"{float(score) * 100:g} %".replace(".", ",")), separator=";"),
    "odd [1] 'name' {files}.csv": CLEAN,
    "packed.csv.gz": gzip.compress(CLEAN.encode()),
    "packed_unnamed.csv": gzip.compress(("Title\n" + CLEAN).encode()),
    "packed.csv.bz2": bz2.compress(CLEAN.encode()),
    "packed.csv.xz": lzma.compress(CLEAN.encode()),
    "packed.csv.zst": pa.compress(CLEAN.encode(), "zstd", asbytes=True),
    "row_names.tsv": text(header=HEADER[1:], separator="\t"),
    "row_names.csv": text(header=HEADER[1:]),
    "row_names_and_spaces.txt": text([[f'"{cell}"' for cell in row] for row in ROWS], HEADER[1:], separator=" "),
    "equal_duplicates.csv": text([[*row, row[2]] for row in ROWS], [*HEADER, "label"]),
    "prose_with_commas.csv": text(column(0, lambda cell: '"one, two, three, four\nfive"')),
    "lines.jsonl": "\n".join(map(json.dumps, records())),
    "array.json": "\ufeff" + json.dumps(records(), indent=1).replace('"label"', '"Label"'),
    "lines.jsonl.gz": gzip.compress("\n\n".join(map(json.dumps, records())).encode()),
}
REFUSED = {
    "empty.csv": ("", "is empty"),
    "blank.csv": ("\n \n", "is empty"),
    "short_row.csv": (CLEAN + "6,north,1\n7,north,1,0.5\n", "line 7: 3 fields where the header has 4"),
    "long_row.csv": ("Title\n" + CLEAN + "6,north,1,0,5\n", "line 8: 5 fields"),
    "footer.csv": (CLEAN + "\nExported on Monday\n", "line 8.*footer"),
    "padded_footer.csv": (CLEAN + "Total: 5 rows,,,\n", "line 7.*footer"),
    "total_row.csv": (CLEAN + "Total,,1,0.9\n", "footer of totals"),
    "joined_with_marks.csv": (
        2 * ("\ufeff" + text([row[2:] + row[:2] for row in ROWS], HEADER[2:] + HEADER[:2])),
        "line 7.*repeated",
    ),
    "footer_set_apart.csv": (text([row[1:] for row in ROWS], HEADER[1:]) + ",,\nby Ann,,\n", "line 8.*footer"),
    "long_packed_footer.csv.gz": (gzip.compress((text(ROWS * 500) + "Quelle: Amt,,,\n").encode()), "line 2502.*footer"),
    "stray_quotes.tsv": (text(separator="\t").replace("\n1", '\n"1').replace("\n3", '\n3"'), "line 2.*quote"),
    "stray_quotes.csv": (CLEAN.replace("\n1", '\n"1').replace("\n3", '\n3"'), "line 2.*quote"),
    "unquoted_decimal_commas.csv": (text(COMMAS), "line 2: 5 fields"),
    "archive.csv.zip": (b"PK\x03\x04", "compressed"),
    "by_column.json": ('{"region": {"0": "a"}, "label": {"0": 1}, "score": {"0": 0.5}}', "orient='records'"),
    "listed_label.jsonl": ('{"region": "[0, 1]", "label": [1], "score": 0.5}', "'label' holds lists"),
    "repeated_header.csv": (CLEAN + CLEAN, "line 7.*header is repeated"),
    "open_quote.csv": (CLEAN.replace("2,north", '2,"north'), "line 3.*quote"),
    "duplicate.csv": (text([[*row, "1"] for row in ROWS], [*HEADER, "label"]), "2 columns named 'label'"),
    "text_score.csv": (CLEAN.replace("0.25", "high"), "line 4: score must hold numbers, but holds 'high'"),
    "misspelt.csv": (CLEAN.replace("label", "lable"), "no column 'label'. Did you mean 'lable'"),
    "latin.csv": (CLEAN.encode("cp1252"), "line 4.*not UTF-8.*--encoding"),
    "late_latin.csv": (text(ROWS[:2] * 5000).encode() + b"1,Z\xfcrich,1,0.5\n", "line 10002.*--encoding"),
    "wide.csv": (CLEAN.encode("utf-16"), "--encoding"),
    "cut.csv.gz": (
        gzip.compress(text([[str(n), *ROWS[0][1:]] for n in range(50_000)]).encode())[:-2000],
        "ended before",
    ),
    "broken.jsonl": ('{"region": "a", "label": 1, "score": 0.5}\n{"region": ', "not valid JSON"),
}


@pytest.fixture
def saved(tmp_path):
    def save(content, name="scored.csv"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return save


def evaluate(path, **options):
    return cm_sql.metrics(path, "label", score="score", by="region", **options)


@pytest.mark.parametrize("name", SAME)
def test_gives_what_the_clean_file_gives(name, saved):
    assert_rows(evaluate(saved(SAME[name], name)), RIGHT)


@pytest.mark.parametrize("name", REFUSED)
def test_is_refused_with_the_file_and_the_cause(name, saved):
    content, cause = REFUSED[name]
    with pytest.raises(cm_sql.InputError, match=f"{re.escape(name)}.*{cause}"):
        evaluate(saved(content, name))


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_encoding(encoding, saved):
    assert_rows(evaluate(saved(CLEAN.encode(encoding)), encoding=encoding), RIGHT)


def test_what_first_appears_late_is_read_as_typed(saved):
    rows = [["1", "a", "1", "1"]] * 50_000 + [["2", '"b, ""c""\nd"', "1", "0.4"]]
    assert_rows(evaluate(saved(text(rows))), [{"region": "a", "tp": 50_000}, {"region": 'b, "c"\nd', "fn": 1}])


def test_a_late_extra_field_drops_no_rows(saved):
    with pytest.raises(cm_sql.InputError, match="line 50002"):
        evaluate(saved(text([ROWS[0]] * 50_000 + [[*ROWS[0], "x"]] * 10)))


@pytest.mark.parametrize(
    "segments",
    [
        ["1.1", "1.10", "007", "F", "NA", "NO"],
        ["F"],
        ["NO"],
        ["-1", "2", "10", "100", None],
        ["1/2/2026", "2026-02-01"],
    ],
)
def test_segments_come_back_as_typed_and_numbers_in_order(segments, saved):
    rows = [["1", segment or "", "1", "0.9"] for segment in reversed(segments)]
    assert evaluate(saved(text(rows)))["region"].to_pylist() == segments


@pytest.mark.parametrize(("name", "content"), [("a.csv", text([])), ("a.json", "[]")])
def test_no_rows(name, content, saved):
    assert_rows(cm_sql.metrics(saved(content, name), "label", score="score"), [{"n": 0, "accuracy": None}])


def test_a_row_with_only_an_id_is_missing_not_blank(saved):
    assert_rows(cm_sql.metrics(saved(CLEAN + "6,,,\n"), "label", score="score"), [{"n": 4, "n_missing": 2}])


def test_null_values_take_the_place_of_the_usual_ones(saved):
    path = saved("y,p\nNA,NA\nEU,NA\n?,EU\n")
    assert_rows(cm_sql.multiclass_metrics(path, "y", "p", null_values="?"), [{"n": 2, "accuracy": 0.5}])
    assert_rows(cm_sql.metrics(saved("y,p\nNA,NA\nEU,NA\n"), "y", "p", positive="NA"), [{"tp": 1, "fp": 1}])


@pytest.mark.parametrize("last", ["Notes app,,", "Notes app,,1", "Sum,1,1", "Total,1,0"])
def test_a_row_is_not_judged_by_its_words(last, saved):
    result = cm_sql.metrics(saved(f"g,y,p\na,1,1\na,0,0\n{last}\n"), "y", "p", by="g")
    assert result["g"].to_pylist() == [last.partition(",")[0], "a"]


def test_a_last_row_of_sums_is_refused(saved):
    rows = "g,y,p,k\n" + "a,1,1,7\nb,0,1,3\n" * 1000
    with pytest.raises(cm_sql.InputError, match=r"line 2002.*totals"):
        cm_sql.metrics(saved(rows + "All,,,10000\n"), "y", "p", count="k")
    with pytest.raises(cm_sql.InputError, match=r"line 2002.*totals"):
        cm_sql.multiclass_metrics(saved(rows + "All,1000,2000,10000\n"), "y", "p")
    assert_rows(cm_sql.metrics(saved(rows + "All,,,9000\n"), "y", "p", count="k"), [{"n_missing": 9000}])


def test_a_missing_token_that_could_be_a_class_is_refused(saved):
    path = saved("y,p\nNA,NA\nNA,EU\nEU,EU\nAS,NA\nAS,AS\n")
    with pytest.raises(cm_sql.InputError, match=r"'NA' stands in both columns.*null_values"):
        cm_sql.multiclass_metrics(path, "y", "p")
    assert_rows(cm_sql.multiclass_metrics(path, "y", "p", null_values=""), [{"accuracy": 0.6}])
    assert_rows(cm_sql.multiclass_metrics(path, "y", "p", null_values="NA"), [{"n": 2}])
    assert_rows(cm_sql.multiclass_metrics(saved("y,p\nNA,NA\n2,2\n"), "y", "p"), [{"n": 1}])
    assert_rows(cm_sql.metrics(saved("y,p\nNA,NA\nham,spam\n"), "y", "p", positive="spam"), [{"n": 1}])
    with pytest.raises(cm_sql.InputError, match="null_values"):
        cm_sql.metrics(saved("y,p\nNA,NA\nNA,EU\nEU,EU\n"), "y", "p", positive="EU")


@pytest.mark.parametrize(
    ("content", "argument"),
    [
        ("y;p;k\n1;1;1.000\n", "count"),
        ("y;p;k\n1;1;1,000\n", "count"),
        ('y,p,k\n1,1,"1,250"\n', "weight"),
        ("y;p;k;s\n1;1;1,250;0.9\n", "weight"),
        ("y;p;k\n1;1;0,5\n1;1;1.250\n", "weight"),
    ],
)
def test_what_may_be_a_thousands_separator_is_refused(content, argument, saved):
    with pytest.raises(cm_sql.InputError, match=r"line \d.*holds '1[.,](000|250)'.*thousands"):
        cm_sql.metrics(saved(content), "y", "p", **{argument: "k"})


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx"])
def test_spaces_around_a_segment_make_no_other(name, tmp_path, native):
    rows = [
        ("g", "y", "p"),
        *((g, 1, 1) for g in ["north", "north ", "north\xa0", " north", "\xa0Ünï\u3000", "Ünï", " "]),
    ]
    (tmp_path / "a.csv").write_text("".join(",".join(map(str, row)) + "\n" for row in rows), encoding="utf-8")
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    expected = [{"g": "north", "n": 4}, {"g": "Ünï", "n": 2}, {"g": None, "n": 1}]
    assert_rows(cm_sql.metrics(tmp_path / name, "y", "p", by="g"), expected)
    for path in ("a.csv", "*.csv"):
        assert_rows(native.sql(f"from cm_metrics('{tmp_path / path}', 'y', 'p', by := 'g')").to_arrow_table(), expected)
