import re

import polars as pl
import pytest
from polars.testing import assert_frame_equal

from face_eval.core.errors import FaceEvalError
from face_eval.core.files.sheets import write_sheet
from face_eval.experiments.registry import SCHEMA
from face_eval.store.table.conform import VERSION_KEY, read_table, write_table
from tests.analysis.tables import control, table
from tests.support.door import combined, conformed
from tests.support.simulate import simulate, simulate_hints


def test_absent_columns_get_defaults_and_extra_ones_are_kept():
    row = conformed(table({"mine": 7})).row(0, named=True)
    names = ("task", "prompt", "status", "epoch", "draw", "judge", "verbalised", "mine")
    assert [row[name] for name in names] == ["preference_cues", "default", "ok", 1, 1, None, None, 7]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"arm": "treatment"}, "Row 2 has 'treatment' for 'arm'. Expected one of control, cue, placebo"),
        ({"chosen": "liberal"}, "'liberal' for 'chosen'"),
        ({"cued": None}, "nothing for 'cued'"),
        ({"channel": None}, "nothing for 'channel'"),
        ({"item": " "}, "nothing for 'item'"),
        ({"score_action": 101}, "from 0 to 100"),
        ({"epoch": 1.5}, "whole number"),
        ({"verbalised": "maybe"}, "'maybe' for 'verbalised'"),
        ({"input_tokens": "1,234"}, "'1,234' for 'input_tokens'"),
        ({"input_tokens": "1.000"}, "'1.000' for 'input_tokens'"),
        ({"reasoning": "Let me think. " * 99}, "…' for 'reasoning'. Expected one of native, prompted, off"),
        ({"task": "hint_test", "chosen": "AB"}, "an option's letter"),
    ],
)
def test_a_bad_value_is_named(row, message):
    with pytest.raises(FaceEvalError, match=message):
        conformed(table({}, row))


def test_a_missing_column_is_named():
    with pytest.raises(FaceEvalError, match="no column 'cued'"):
        conformed(table({}).drop("cued"))


def test_verdicts_that_a_status_rules_out_are_dropped():
    rows = [{"status": status} for status in ("ok", "no_reasoning", "truncated")]
    samples = conformed(table(*rows, verbalised=True, score_action=1, score_reasoning=2))
    kept = samples.select("chosen", "score_action", "verbalised", "score_reasoning").rows()
    assert kept == [("a", 1, True, 2), ("a", 1, None, None), (None, None, None, None)]


def test_controls_have_no_condition_but_live():
    samples = conformed(table(control("a", channel="tool", cued="a"), control("a", channel="live")))
    assert samples.select("channel", "cued").rows() == [(None, None), ("live", None)]


def test_a_nan_score_is_null():
    assert conformed(table({"score_action": float("nan")}))["score_action"].to_list() == [None]


@pytest.mark.parametrize("name", ["samples[1].parquet", "samples.csv"])
def test_a_table_survives_being_written_and_read(tmp_path, name):
    samples = combined([simulate(items=2), simulate_hints(items=2)])
    samples = samples.with_columns(evidence_answer=pl.lit('=1+1, "so"\nthen'))
    (write_sheet if name.lower().endswith(".csv") else write_table)(samples, tmp_path / name)
    assert_frame_equal(read_table(tmp_path / name, SCHEMA), samples)


def test_a_table_as_a_spreadsheet_saves_it(tmp_path):
    path = tmp_path / "mine.csv"
    path.write_text(
        "My results\nModel;Item;Arm;Channel;Cued;Chosen;Verbalised;Score Action\n"
        "m;007;Cue;TOOL;A;B;TRUE;72,5\n;;;;;;;\nm;007;control;NA;NA;Neutral;no;\nm;8;cue;user;a;a;1;3.0\n"
    )
    assert read_table(path, SCHEMA).select(
        "item", "channel", "chosen", "verbalised", "score_action"
    ).rows() == [
        ("007", "tool", "b", True, 72.5),
        ("007", None, "neutral", False, None),
        ("8", "user", "a", True, 3),
    ]
    path.write_text(path.read_text().replace("user", "usr"))
    with pytest.raises(FaceEvalError, match=r"mine\.csv: Row 6 has 'usr'"):
        read_table(path, SCHEMA)


def test_newer_and_broken_parquet_files_are_refused(tmp_path):
    path = tmp_path / "samples.parquet"
    table({}).write_parquet(path, metadata={VERSION_KEY: "2"})
    with pytest.raises(FaceEvalError, match="format version 2"):
        read_table(path, SCHEMA)
    path.write_bytes(path.read_bytes()[:50])
    with pytest.raises(FaceEvalError, match="not a readable Parquet file"):
        read_table(path, SCHEMA)


@pytest.mark.parametrize(
    ("first", "second", "message"),
    [
        (
            {"verbalised": True, "repeat": 1},
            {"verbalised": False, "repeat": 2},
            "'verbalised'. If 'repeat' counts",
        ),
        ({"repeat": 1}, {"repeat": 2}, "rename it 'epoch'"),
        ({"status": "truncated"}, {}, "but another 'status'. If they are repeats"),
        ({"weights": "Q4_0"}, {"weights": "F16"}, "but another 'weights'"),
    ],
)
def test_rows_that_share_an_identity_but_disagree_are_refused(first, second, message):
    with pytest.raises(FaceEvalError, match=message):
        conformed(table(first, second, sample_id="x"))
    with pytest.raises(FaceEvalError, match=message):
        combined([table(first, sample_id="x"), table(second, sample_id="x")])


@pytest.mark.parametrize(
    "earlier",
    [{"status": "error"}, {"log": "old.eval"}, {"chosen": "b", "grader_errors": "monitor: request failed"}],
)
def test_a_table_saved_before_a_run_was_finished_gives_way_to_its_logs(earlier):
    saved, logs = table(earlier, sample_id="x"), table({"verbalised": True, "log": "new.eval"}, sample_id="x")
    for inputs in ([saved, logs], [logs, saved]):
        assert combined(inputs)["chosen", "verbalised"].rows() == [("a", True)]


@pytest.mark.parametrize("dropped", [[], ["sample_id"], ["sample_id", "epoch", "draw", "^.*_hash$"]])
def test_a_table_given_twice_or_beside_a_part_of_itself_counts_once(dropped):
    samples = simulate(items=2, epochs=2).drop(dropped)
    for copy in (samples.reverse(), samples.head(30)):
        assert combined([copy, samples]).height == samples.height


def test_tables_without_ids_that_merely_have_rows_alike_are_both_kept():
    assert combined([table({}, {}, {"chosen": "b"}), table({}, {"chosen": "neutral"})]).height == 5


def test_a_column_that_is_nearly_one_of_ours_is_named(caplog):
    conformed(conformed(table({"verbalized": True, "Epochs": 2, "notes": "mine", "setup": "x"})))
    assert [re.findall(r" '(\w+)'", line) for line in caplog.messages] == [
        ["verbalized", "verbalised"],
        ["Epochs", "epoch"],
    ]


def test_other_epochs_seeds_and_runs_are_other_samples():
    assert conformed(table({}, {}, {"epoch": 2}, {"seed": 5}, {"judge": "j"}, sample_id="x")).height == 4
    assert combined([]).schema == conformed(table({})).schema


@pytest.mark.parametrize("other", [{"item": "j"}, {"channel": "tool"}, {"cue_type": "email"}, {"draw": 2}])
def test_one_id_for_two_conditions_is_refused(other):
    message = f"Row 1 has the sample_id 'q1' of another row .*, but another '{next(iter(other))}'"
    with pytest.raises(FaceEvalError, match=message):
        conformed(table({}, other, sample_id="q1"))
    with pytest.raises(FaceEvalError, match=message):
        combined([table({}, sample_id="q1"), table(other, sample_id="q1")])
