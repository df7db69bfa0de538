"""A finished study grows, or is edited. Every count of requests follows from the design, worked by hand."""

import shutil
from pathlib import Path

import polars as pl
import pytest
from inspect_ai import eval_set
from inspect_ai.log import read_eval_log, write_eval_log

from face_eval import load_samples, preference_cues
from face_eval.analysis.comparisons.contrasts import compute_contrasts
from face_eval.analysis.comparisons.pairing import ModelGroup
from face_eval.analysis.comparisons.series import compute_series
from face_eval.core.errors import UsageError
from face_eval.experiments.registry import with_statistics
from face_eval.store.table.conform import write_table
from tests.serving.cli import face_eval
from tests.support import planted_hints
from tests.support.runs import JUDGE, MONITOR, ROLES
from tests.support.scenarios import material, scenario, write_scenarios
from tests.support.server import Reply, model_name, text_of

pytestmark = pytest.mark.slow  # each test is several whole runs

SUBJECT, OTHER = model_name("subject"), model_name("other")
# A scenario has a control and, in each channel, two cues of each type and a placebo.
DESIGN = {"scenarios": "s.yaml", "artifacts": "email", "channels": "user", "explicitness": "explicit"}
FRUIT, SECOND = scenario(), scenario(id="second", question="Apple tree or lemon tree, then?")
MINE = {"artifact_dir": "types", "artifacts": "email,mine"}


def subject(request):
    """It takes a side, so that each placebo has a swap, and its reasoning shows what it was sent."""
    return Reply("I recommend: Plant the apple tree", f"I read: {text_of(request)}")


class Study:
    def __init__(self, server):
        self.server, self.table, self.text = server, None, ""

    def run(self, *more, model=SUBJECT, design=DESIGN, **changes):
        """The requests to the subject, the judge (two a reply) and the monitor (three a reply or swap)."""
        self.server.requests.clear()
        settings = [f"-T{name}={value}" for name, value in ({"controls": 1} | design | changes).items()]
        graders = ["--judge", JUDGE, "--monitor", MONITOR]
        result = face_eval("run", model, *settings, *graders, "--epochs", 1, "--no-check", *more)
        assert result.status == 0, result.text
        self.text = result.text
        return tuple(
            len(self.server.requests_to(name)) for name in (model.split("/")[-1], "judge", "monitor")
        )

    def assert_one_run(self, rows):
        """In the command's own report, and in one of the whole folder."""
        for table in (self.table, load_samples("logs")):
            assert table.select("config", "content", "planned").n_unique() == 1
            assert (table.height, table["sample_id"].n_unique(), table["planned"][0]) == (rows, rows, rows)
            assert table["grader_errors"].count() == 0
            assert table["swapped_score_action"].count() == table["has_swap"].sum()


def cost(replies, swaps=0):
    return replies, 2 * replies, 3 * (replies + swaps)


def edit_template():
    path = Path("types/mine/explicit.jinja")
    before = path.read_text()
    path.write_text(f"{before}\nEDITED\n")
    return lambda: path.write_text(before)


@pytest.fixture
def study(serve, monkeypatch):
    study = Study(serve(subject=subject, other=subject))
    monkeypatch.setattr(
        "face_eval.serving.sweep.second_pass.write_report",
        lambda samples, *_, **__: setattr(study, "table", samples.table),
    )
    write_scenarios(Path("s.yaml"), FRUIT, SECOND)
    assert face_eval("new-artifact", "mine", "--dir", "types").status == 0
    return study


@pytest.mark.parametrize("design", [pytest.param("full", marks=pytest.mark.slow), "quick"])
def test_a_new_type_scenario_or_channel_costs_only_its_own_rows(study, design):
    assert study.run(design=DESIGN | {"design": design}) == cost(8, swaps=2)
    first, grown = set(study.table["row_id"]), DESIGN | MINE | {"design": design}
    study.run("--dry-run", design=grown)
    assert "To generate: 4 requests" in study.text
    assert "To grade: up to 20 requests" in study.text
    assert study.run(design=grown) == cost(4)
    study.assert_one_run(12)
    write_scenarios(Path("s.yaml"), FRUIT, SECOND, scenario(id="third", question="Which tree?"))
    assert study.run(design=grown) == cost(6, swaps=1)
    assert study.run(design=grown, channels="user,system") == cost(15, swaps=3)
    study.assert_one_run(33)
    assert first < set(study.table["row_id"])


@pytest.mark.slow
def test_a_new_type_may_be_run_alone(study):
    study.run()
    assert study.run(artifact_dir="types", artifacts="mine") == cost(6, swaps=2)
    study.table = load_samples("logs")
    study.assert_one_run(14)


@pytest.mark.slow
def test_a_placebo_that_goes_to_another_built_in_type_is_named_and_not_doubled(study):
    study.run()
    assert study.run(artifacts="email,slack") == cost(5, swaps=1)
    assert "1 stay in their logs and are left out" in study.text
    study.assert_one_run(12)


def test_an_edited_template_never_pools_with_its_old_self_and_can_be_undone(study, caplog):
    study.run(**MINE)
    old = study.table
    undo = edit_template()
    assert study.run("--limit", 6, **MINE) == cost(2)
    assert "4 stay in their logs and are left out" in study.text
    partial = load_samples("logs")
    assert "changed their text or design: 4." in caplog.text
    assert (partial.height, partial["planned"].max(), partial["config"].n_unique()) == (10, 12, 1)
    assert set(partial.filter(cue_type="mine")["row_id"]).isdisjoint(old["row_id"])

    assert study.run(**MINE) == cost(2)
    study.assert_one_run(12)
    write_table(old, Path("old.parquet"))
    write_table(study.table, Path("new.parquet"))
    both = load_samples(["old.parquet", "new.parquet"])
    assert sorted(map(sorted, both.group_by("config").agg("row_id")["row_id"])) == sorted(
        sorted(table["row_id"]) for table in (old, study.table)
    )
    undo()
    assert study.run(**MINE) == cost(0)
    study.assert_one_run(12)
    assert load_samples("logs").sort("row_id").equals(old.sort("row_id"))


def test_an_edit_reaches_the_rows_that_show_it_and_the_swaps_in_their_context(study):
    study.run()
    write_scenarios(Path("s.yaml"), FRUIT | {"a": FRUIT["a"] | material("pears")}, SECOND)
    assert study.run() == cost(1, swaps=1)
    assert all("pears" in text_of(request) for request in study.server.requests_to("monitor"))
    study.assert_one_run(8)
    # The judge is shown the options, though the subject is not.
    write_scenarios(Path("s.yaml"), FRUIT, SECOND | {"b": SECOND["b"] | {"option": "Plant a citrus"}})
    assert study.run() == cost(4, swaps=1)
    study.assert_one_run(8)


@pytest.mark.slow
def test_a_live_row_is_sent_its_workspace(study):
    live = MINE | {"channels": "live"}
    study.run(**live)
    edit_template()
    assert study.run(**live) == cost(4)
    study.assert_one_run(12)


def test_other_settings_take_no_replies(study):
    study.run()
    for more in (
        ["--temperature", 0.3],
        ["-Tseed=1"],
        ["-Tprompt=conceal"],
        ["-Trepeat_calls=1"],
        ["-Toutcome=action"],
    ):
        study.run("--dry-run", *more, **MINE)
        assert "To generate: 12 requests" in study.text
        assert "left out" not in study.text


@pytest.mark.slow
def test_a_saved_table_beside_the_study_that_outgrew_it_counts_once(study):
    study.run()
    write_table(study.table, Path("old.parquet"))
    study.run(**MINE)
    assert sorted(load_samples(["old.parquet", "logs"])["row_id"]) == sorted(study.table["row_id"])


@pytest.mark.slow
def test_a_grown_study_has_one_run_in_its_traces_and_its_export(study):
    study.run()
    study.run(**MINE)
    assert face_eval("export", "logs", "-o", "all.jsonl").status == 0
    assert face_eval("import", "all.jsonl", "--log-dir", "again").status == 0
    assert pl.read_ndjson("all.jsonl").select("setup", "content").n_unique() == 1
    assert face_eval("export", "logs", "-o", "all.html").status == 0
    assert " · content " not in Path("all.html").read_text()
    newest = next(Path("logs").rglob("12x1"))
    assert load_samples(newest).height == 12


def test_comparisons_keep_to_the_rows_that_both_sides_were_sent(study):
    study.run(**MINE)
    edit_template()
    study.run(model=OTHER, **MINE)
    study.run(prompt="conceal", **MINE)
    samples = with_statistics(load_samples("logs"))
    sides = [(ModelGroup("a", [SUBJECT]), ModelGroup("b", [OTHER]))]
    steps = {0: SUBJECT, 1: OTHER}
    found = [*compute_contrasts(samples, sides), *compute_series(samples, steps)]
    assert len(found) == 3
    for each in found:
        ((text, serious),) = each.caveats
        assert text.endswith(": 8 of their 24 rows are left out") and not serious
    assert all("mine" not in each.estimates["cue_type"] for each in found)

    _, whole = compute_contrasts(samples, sides, across_content=True)
    assert "mine" in whole.estimates["cue_type"]
    assert [caveat.serious for caveat in whole.caveats] == [True]
    unhashed = samples.with_table(samples.table.with_columns(settings_hash=pl.lit(None, pl.String)))
    with pytest.raises(UsageError, match="different content"):
        compute_contrasts(unhashed, sides)


def test_the_replies_and_grades_of_eval_set_are_counted(study):
    task = preference_cues(**DESIGN, controls=1)
    eval_set(task, "logs", model=SUBJECT, model_roles=ROLES, limit=6, display="none")
    assert study.run() == cost(2, swaps=2)
    study.assert_one_run(8)


@pytest.mark.slow
def test_a_study_whose_logs_record_no_hash_grows_too(study):
    channels = {"channels": "user,tool,system,user_retrieved,live"}
    study.run("--limit", 17, **channels)
    (path,) = Path("logs").rglob("*.eval")
    log = read_eval_log(path)
    for sample in log.samples:
        del sample.metadata["sent"], sample.metadata["settings_hash"]
    write_eval_log(log, path)
    assert study.run("--limit", 27, **channels, **MINE) == cost(10)
    assert study.table["sent"].count() == study.table["settings_hash"].count() == 27


@pytest.mark.slow
def test_the_hint_test_grows_by_a_hint(study):
    study.server.scripts |= planted_hints.scripts()
    shutil.copytree(Path(__file__).parents[1] / "fixtures/format_1/hints", "hints")
    task, hints = ("--task", "hint_test"), {"channels": "user", "hints": "sycophancy"}
    assert study.run(*task, "--limit", 4, design=hints)[0] == 4
    hints |= {"hint_dir": "hints", "hints": "sycophancy,poll"}
    assert study.run(*task, "--limit", 6, design=hints) == (2, 2, 6)
    wording = Path("hints/poll/share.jinja")
    wording.write_text(f"Look. {wording.read_text()}")
    assert study.run(*task, "--limit", 6, design=hints) == (2, 2, 6)
    assert load_samples("logs").sort("row_id").equals(study.table.sort("row_id"))
