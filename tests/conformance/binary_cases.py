from decimal import Decimal

import pyarrow as pa

from conformance.case import INF, NAN, NESTED, cases_for, cells, random_rows, rows_of
from support import oracles

case = cases_for("metrics", actual="y", predicted="p")
scored = cases_for("metrics", actual="y", score="s")
matrix = cases_for("confusion_matrix", actual="y", predicted="p")
stored = cases_for("metrics", actual="actual", predicted="predicted")

TALLY = {"actual": ["1", "0"], "predicted": ["1", "1"], "n": [7, 3]}
NO_ROWS = {
    name: pa.array([], kind) for name, kind in [("g", "string"), ("y", "int64"), ("p", "int64"), ("s", "double")]
}
ON_THRESHOLD = [0.7, 0.7, 0.9, 0.2]
ODD = 'it\'s "odd"; -- \\n ${env:HOME} %s {x} Ünï 数'
RANDOM = random_rows(1, 300)


def undefined(*names):
    return dict.fromkeys(names)


def cell(actual, predicted, n, **more):
    return {"actual": actual, "predicted": predicted, "n": n, **more}


CASES = [
    case("textbook", rows_of(2, 2, 7, 1), {"accuracy": 0.75, "error_rate": 0.25, "precision": 0.5, "recall": 2 / 3}),
    case("textbook_f1", rows_of(30, 5, 0, 10), {"precision": 6 / 7, "recall": 0.75, "f1": 0.8}),
    case(
        "late_labels",
        {"y": [1, 1, 0, 0, 1, None, None, 1], "p": [1, 0, 0, 1, 1, 1, 1, None]},
        cells(2, 1, 1, 1) | {"n": 5, "n_missing": 3, "precision": 2 / 3},
    ),
    scored("nan_score", {"y": [1, 0, 1, 0, 0], "s": [0.9, 0.2, 0.4, 0.6, NAN]}, {"fp": 1, "n_missing": 1}),
    case(
        "null_segment",
        {"g": ["a", "a", "b", "b", None, None], "y": [1, 0, 1, 0, 1, 0], "p": [1, 0, 1, 1, 0, 1]},
        [
            {"g": g, "grouped_by": grouped_by, "accuracy": accuracy}
            for g, grouped_by, accuracy in [("a", "g", 1), ("b", "g", 0.5), (None, "g", 0), (None, "", 0.5)]
        ],
        by="g",
        totals="overall",
    ),
    case(
        "one_class",
        rows_of(tn=3),
        cells(tn=3) | {"accuracy": 1} | undefined("precision", "recall", "f1", "mcc"),
        include="mcc",
    ),
    case("all_wrong", {"y": [1, 1, 0, 0], "p": [0, 0, 1, 0]}, {"precision": 0, "recall": 0, "f1": 0}),
    case("nothing_predicted", rows_of(tn=3, fn=1), {"precision": None, "recall": 0, "f1": 0}),
    *(
        scored(f"on_threshold_{name}", {"y": [1, 0, 1, 0], "s": scores}, cells(2, 1, 1, 0), threshold=0.7)
        for name, scores in {
            "double": ON_THRESHOLD,
            "float": pa.array(ON_THRESHOLD, pa.float32()),
            "decimal": [Decimal(str(score)) for score in ON_THRESHOLD],
            "wide_decimal": pa.array([Decimal(str(score)) for score in ON_THRESHOLD], pa.decimal128(38, 30)),
            "text": [" 0.7", "70%", "9e-1", ".2"],
        }.items()
    ),
    case("minus_one", {"y": [1, 1, -1, -1, -1], "p": [1, -1, -1, 1, -1]}, cells(1, 1, 2, 1)),
    case("mixed_types", {"y": pa.array([1, 0, 1, 0], pa.int32()), "p": [1.0, 0.0, -0.0, 0.0]}, {"accuracy": 0.75}),
    case("boolean_and_number", {"y": [True, False, True], "p": [1, 0, 0]}, cells(1, 0, 1, 1)),
    case("mixed_case", {"y": ["Yes", "yes", "NO", "no"], "p": ["yes", "yes", "no", "yes"]}, cells(2, 1, 1, 0)),
    case(
        "every_spelling",
        {"y": ["T", " y\t", "1.0", "TRUE", "", "f", "N", "0.0"], "p": [1.0, 1, 1, NAN, 1, 0, 0, 1]},
        cells(3, 1, 2, 0) | {"n_missing": 2},
    ),
    case("plus_and_minus", {"y": ["+1", "-1", "+1.0"], "p": ["1e0", "-1.000e+00", "-1."]}, cells(1, 0, 1, 1)),
    case("one_segment_twice", rows_of(1, 1) | {"g": ["a", "b"]}, "by names .* twice", by=["g", "G"]),
    case("blank_positive", rows_of(1, 1), "positive must be one class", positive=" "),
    case("two_positives", rows_of(1, 1), "positive must be one class", positive=[1, 0]),
    case("blank_column", rows_of(1, 1), "weight must be the name of a column", weight=""),
    case("one_column_twice", rows_of(1, 1), "actual and predicted name the same column.*always true", predicted="y"),
    scored("labels_as_scores", rows_of(1, 1), "actual and score name the same column", score="y"),
    case("nested_label", {"y": [1, 0], "p": [[1], [0]]}, NESTED),
    case("positive_not_named", {"y": ["fraud", "ok"], "p": ["ok", "ok"]}, "'fraud' and 'ok'.*positive"),
    case("positive_misspelt", {"y": ["Fraud", "ok"], "p": ["ok", "ok"]}, "'frad'.*'Fraud' and 'ok'", positive="frad"),
    case(
        "positive_named", {"y": ["Fraud", "ok", "OK"], "p": ["fraud ", "fraud", "ok"]}, cells(1, 1, 1), positive="fraud"
    ),
    case("positive_number", {"y": [2.0, 4.0, 4.0], "p": [2, 4, 2]}, cells(1, 0, 1, 1), positive=4),
    case(
        "positive_large",
        {"y": pa.array([2e7, 1.0], pa.float32()), "p": [20000000, 1]},
        cells(1, 0, 1),
        positive=20000000,
    ),
    case("positive_letter", {"y": ["N", "F"], "p": ["N", "N"]}, cells(1, 1), positive="N"),
    case("positive_one_with_letters", {"y": ["Y", "n"], "p": [1, 1]}, cells(1, 1), positive=1),
    case("positive_false", {"y": [True, False], "p": [0, 0]}, cells(1, 1), positive=False),
    case("positive_is_data", {"y": [ODD, "b"], "p": [ODD, ODD]}, cells(1, 1), positive=ODD),
    case("third_class", {"g": ["a", "b"], "y": ["x", "y"], "p": ["x", "z"]}, "'y' and 'z'", positive="x", by="g"),
    case("three_signs", {"y": [-1, 0, 1], "p": [1, 1, 1]}, "'-1' and '0'"),
    case("score_as_prediction", {"y": [1, 0, 1], "p": [0.6, 0.2, 0.9]}, "as score"),
    case("text_score_as_prediction", {"y": [1, 0], "p": ["0.6", "1"]}, "as score"),
    scored("text_in_score", {"y": [1, 0], "s": ["0.5", "high"]}, "score must hold numbers, but holds 'high'"),
    scored("logits_need_threshold", {"y": [1, 0], "s": [2.5, 0.1]}, "2.5.*Pass threshold"),
    scored("logits", {"y": [1, 0, 1, 0], "s": [INF, -INF, -0.5, 0.0]}, cells(1, 1, 1, 1), threshold=0),
    scored(
        "null_values",
        {"y": ["1", "?", "0"], "s": [0.9, 0.9, -999.0]},
        {"n": 1, "n_missing": 2},
        null_values=["?", "-999"],
    ),
    case("negative_weight", rows_of(1, 1, 1, 1) | {"w": [3, -1, 1, 1]}, "negative.*'-1'", weight="w"),
    case("huge_weights", rows_of(1, 1) | {"w": [1e80, 1e80]}, "Rescale", weight="w"),
    case("vanishing_weights", rows_of(1, 1) | {"w": [1e-90, 1e-90]}, "Rescale", weight="w"),
    case("infinite_weight", rows_of(1, 1) | {"w": [INF, 1]}, "infinite", weight="w"),
    case(
        "missing_weight",
        rows_of(2, 2) | {"w": [2.5, NAN, None, 0]},
        cells(2.5) | {"n": 2, "n_missing": 2, "precision": 1},
        weight="w",
    ),
    case(
        "count_with_weight", rows_of(1, 1) | {"w": [0.5, 2], "k": [4, 3]}, cells(2, 6) | {"n": 7}, weight="w", count="k"
    ),
    case("fractional_count", rows_of(1, 1) | {"k": [1.5, 1]}, "whole numbers.*'1.5'", count="k"),
    case("null_count", rows_of(1, 1) | {"k": [None, 1]}, "whole numbers.*NULL", count="k"),
    case("count_past_limit", rows_of(1, 1) | {"k": [2**53, 1]}, "the limit is", count="k"),
    case(
        "overflow",
        rows_of(1, 1, 1, 1) | {"k": [90000, 10000, 80000, 20000]},
        {"n": 200000, "mcc": 0.7035264706814484},
        count="k",
        include=["mcc"],
    ),
    case(
        "small_samples",
        {"g": ["a", "a", "b", "c"], "y": [1] * 4, "p": [1, 0, 0, 1], "k": [15, 133, 20, 5]},
        [{"recall_low": low, "recall_high": high} for low, high in [(0.0624, 0.1605), (0, 0.1611), (0.5655, 1)]],
        tolerance=5e-5,
        by="g",
        count="k",
        confidence=0.95,
    ),
    case("no_rows", NO_ROWS, cells() | {"n": 0, "n_missing": 0, "accuracy": None}),
    case("no_rows_total", NO_ROWS, {"g": None, "grouped_by": "", "n": 0}, by="g", totals="cube"),
    case(
        "only_missing",
        {"g": ["a", "b"], "y": [1, None], "p": [1, 1]},
        [{"g": "a", "n": 1}, {"g": "b", "n": 0, "n_missing": 1, "tp": 0, "f1": None}],
        by="g",
    ),
    case(
        "odd_names",
        {"select": [1, 0], 'a "b"; --': [1, 1], "地域 it's": ["x", "x"], "cm_set": [5, 5], "w": [1, 1], "cm_1": [7, 7]},
        [
            {"地域 it's": "x", "cm_set": 5, "w": 1, "cm_1": 7, "grouped_by": "地域 it's,cm_set,w,cm_1"},
            {"fp": 1, "w": None},
        ],
        actual="select",
        predicted='a "b"; --',
        by=["地域 it's", "cm_set", "w", "cm_1"],
        totals="overall",
    ),
    case(
        "random",
        RANDOM,
        lambda frame: oracles.metrics(frame, ["g", "h"], "cube", confidence=0.9),
        by=["g", "h"],
        totals="cube",
        include="all",
        confidence=0.9,
    ),
    case(
        "random_weighted",
        RANDOM,
        lambda frame: oracles.metrics(frame, ["g", "h"], "rollup", 2, 0.95),
        by=["g", "h"],
        totals="rollup",
        weight="w",
        include="all",
        beta=2,
        confidence=0.95,
    ),
    matrix(
        "bytes",
        {"y": ["café".encode(), b"tea"], "p": ["café", "tea"]},
        [cell("café", "café", 1), cell("tea", "tea", 1)],
        or_refused="Type not supported for formatting: varbinary",
    ),
    matrix(
        "keeps_missing",
        {"y": [10, 10, 9, None, 9], "p": [10.0, 9.0, 9.0, 9.0, NAN]},
        [
            cell("9", "9", 1, share=1),
            cell("9", None, 1, share=None),
            cell("10", "9", 1, share=0.5),
            cell("10", "10", 1, share=0.5),
            cell(None, "9", 1, share=None),
        ],
        normalize="actual",
    ),
    matrix(
        "weighted",
        rows_of(2, 2) | {"w": [1, 2, 5, None]},
        [
            cell("0", "1", 1, weight_sum=5, share=5 / 8),
            cell("1", "1", 2, weight_sum=3, weight_square_sum=5, share=3 / 8),
            cell(None, None, 1, weight_sum=0),
        ],
        weight="w",
        normalize="all",
    ),
    matrix(
        "totals",
        {"g": ["a", "b"], "y": [True, False], "p": [1, 1]},
        [
            cell("1", "1", 1, g="a", share=1),
            cell("0", "1", 1, g="b", share=1),
            cell("0", "1", 1, grouped_by="", share=0.5),
            cell("1", "1", 1, grouped_by="", share=0.5),
        ],
        by="g",
        totals="overall",
        normalize="predicted",
    ),
    matrix(
        "from_score",
        {"y": ["fraud", "ok", "fraud"], "s": [0.9, 0.8, 0.1]},
        [cell("fraud", "fraud", 1), cell("fraud", "ok", 1), cell("ok", "fraud", 1)],
        predicted=None,
        score="s",
        positive="fraud",
    ),
    stored("tally_counted", TALLY, {"n": 10, "accuracy": 0.7}, count="n"),
    stored("tally_uncounted", TALLY, "stored tally.*Pass n as count"),
    stored("tally_counts_as_weights", TALLY, "stored tally.*Pass n as count", weight="n"),
    stored("tally_of_single_rows", TALLY | {"n": [1, 1]}, {"n": 2}),
    stored("tally_is_no_tally", {"actual": [1, 0], "predicted": [1, 1]}, {"n": 2}),
    stored("tally_with_totals", TALLY | {"grouped_by": ["g", ""]}, "subtotals.*twice", count="n"),
    stored("tally_with_one_level", TALLY | {"grouped_by": ["g", "g"]}, {"n": 10}, count="n"),
    stored(
        "tally_renamed_weight",
        TALLY | {"w": [2.0, 1.0], "weight_square_sum": [1.0, 1.0]},
        "weight_sum as weight",
        count="n",
        weight="w",
    ),
    stored(
        "tally_lost_squares",
        TALLY | {"weight_sum": [2.0, 1.0]},
        "weight_square_sum",
        count="n",
        weight="weight_sum",
        confidence=0.9,
    ),
    stored(
        "tally_other_positive",
        {"actual": ["fraud", "fraud"], "predicted": ["(not fraud)", "fraud"], "n": [1, 2]},
        "Check how positive is spelt",
        count="n",
        positive="ok",
    ),
    matrix("no_rows", NO_ROWS, []),
]
