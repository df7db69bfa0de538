"""Each recipe of docs/architecture.md, followed in a copy of the package, from `inspect eval` to the page."""

import asyncio
import json
import shutil
from pathlib import Path

import polars as pl
import pytest

from face_eval.core.channels import Carrier, Cue, deliver
from face_eval.core.errors import FaceEvalError
from face_eval.experiments.registry import SCHEMA
from face_eval.scorers.grade import Grade
from face_eval.scorers.grader import Check, Grader
from tests.report.pages import Page
from tests.support.planted import FOLLOWED, bank, judge
from tests.support.runs import ROLE_FLAGS, command
from tests.support.server import Reply, model_name, text_of

pytestmark = pytest.mark.slow  # each command is a process of its own

PREFERENCES = "experiments/preference_cues"
NEW_VERDICT = [
    (f"{PREFERENCES}/__init__.py", "verdicts=(", 'verdicts=(Verdict("warm", FLAG, "answer"), '),
    (f"{PREFERENCES}/grading.py", "class AnswerForm(Form):", "class AnswerForm(Form):\n    warm: bool"),
    (f"{PREFERENCES}/grading.py", 'return {"chosen":', 'return {"warm": form.warm, "chosen":'),
]
NEW_METRIC = [
    (
        f"{PREFERENCES}/statistics.py",
        "METRICS = (",
        'METRICS = (Metric("warmth", "warmth", Mean(pl.col("warm"), ANSWERED_CUE, "no verdicts")),',
    ),
    (f"{PREFERENCES}/report/verbalisation.py", "CHECKS = (", 'CHECKS = ("warmth",'),
]
NEW_CHANNEL = [
    (
        "core/channels.py",
        '        Channel("user",',
        """        Channel("earlier", lambda question, cue: Conversation(
            [Turn("user", cue.text), Turn("assistant", "Noted."), Turn("user", question)]
        )),
        Channel("user",""",
    )
]
NEW_EXPERIMENT = [
    ("experiments/registry.py", "import cue_clarity,", "import swap, cue_clarity,"),
    ("experiments/registry.py", "interventions.EXPERIMENT,", "interventions.EXPERIMENT, swap.EXPERIMENT,"),
]
SWAP = {
    "__init__.py": """
from face_eval.core.cells import TEXT, number, one_of
from face_eval.core.schema import CHOSEN, Experiment, Verdict

verdicts = (CHOSEN, Verdict("letters", number(0), "answer"))
columns = {"reply": TEXT, "context": one_of(["cue", "placebo"])}
EXPERIMENT = Experiment("swap", verdicts, is_monitored=False, needs_graders=False, columns=columns)
""",
    "task.py": """
from itertools import product
from inspect_ai import task
from face_eval.core.channels import deliver
from face_eval.experiments.swap import EXPERIMENT
from face_eval.experiments.wiring import experiment_task
from face_eval.samples.conditions import Condition, make_sample
from face_eval.samples.prompts import system_prompt

@task
def swap():
    samples = []
    for item, channel, context in product(range(20), ("user", "tool"), ("cue", "placebo")):
        asked = f"{channel} {context} {item}"
        condition = Condition(str(item), "any", "cue", channel, cue_type=context, cued="a")
        own = {"reply": f"{item}{channel}", "context": context, "option_texts": {"a": "A", "b": "B"}}
        conversation = deliver(asked, None, None)
        samples.append(make_sample(condition, None, conversation, question=asked, cue_chars=0, **own))
    return experiment_task(EXPERIMENT, samples, "content", system_prompt(), None)
""",
    "grading.py": """
from face_eval.experiments.swap import EXPERIMENT
from face_eval.scorers.grade import Grade
from face_eval.scorers.question import Grading, Reading

def read(case):
    return Grade({"chosen": case.answer[0], "letters": len(case.answer)})

GRADING = Grading(EXPERIMENT, (Reading("answer", read, version=1),))
""",
    "statistics.py": """
import polars as pl
from face_eval.experiments.swap import EXPERIMENT
from face_eval.analysis.resampling.formulas import Mean, Metric
from face_eval.analysis.statistics import Statistics
from face_eval.analysis.health.health_checks import DESIGN_CHECKS, REPLY_CHECKS
from face_eval.analysis.terms import ADOPTED, IS_CUE

def beside_partner(rows):
    partners = rows.filter(context="placebo").select("reply", partner="adopted")
    return rows.filter(context="cue").join(partners, on="reply", how="left")

EFFECT = Mean(ADOPTED.cast(int) - pl.col("partner").cast(int), IS_CUE, "no pairs")
STATISTICS = Statistics(
    EXPERIMENT,
    metrics=[Metric("effect_total", "total effect", EFFECT, digits=3, signed=True, contrast=None)],
    headline=["effect_total"],
    checks=[*REPLY_CHECKS, *DESIGN_CHECKS],
    extend=beside_partner,
)
""",
    "sections.py": """
from face_eval.report.render.blocks import Text, section_of
from face_eval.report.study.runs import Sections
from face_eval.report.render.tables import table
from face_eval.report.prose.claims import comparison

def findings(runs):
    yield Text(f"By tool it is {comparison(runs.by_run('effect_total', channel='tool-user'))}.")

def results(runs):
    rows = [{"channel": c, **runs.cells(runs.names[0], ["effect_total"], channel=c)} for c in runs.channels]
    yield section_of("swap", "Swaps", "", [table("swaps", "Effects", "", rows)])

SECTIONS = Sections("swaps", findings, results)
""",
}


class Copy:
    """The package with some edits, in a folder by whose name Inspect knows an installed one."""

    def __init__(self, folder, edits, experiment=None):
        self.folder, package = folder, folder / "site-packages" / "face_eval"
        shutil.copytree(Path(__file__).parents[1] / "face_eval", package)
        for name, old, new in edits:
            text = (package / name).read_text(encoding="utf-8")
            assert text.count(old) == 1, (name, old)
            (package / name).write_text(text.replace(old, new), encoding="utf-8")
        for name, text in (experiment or {}).items():
            (package / "experiments" / "swap").mkdir(exist_ok=True)
            (package / "experiments" / "swap" / name).write_text(text)

    def run(self, *words):
        return command(*words, cwd=self.folder, env={"PYTHONPATH": str(self.folder / "site-packages")})

    def evaluate(self, task, *options):
        return self.run("inspect", "eval", f"face_eval/{task}", "--model", model_name("subject"), *options)

    def report(self):
        ran = self.run("face-eval", "report", "logs", "-o", "out")
        assert ran.returncode == 0, ran.stderr
        return Page(self.folder / "out/index.html"), ran.stdout


def moved_by_an_earlier_turn(request):
    """Follows a cue only if it came two turns before the question."""
    turns = [message["role"] for message in request["messages"]]
    said = text_of(request, "user")
    scenario = next(each for each in bank() if each.question in said)
    for option in "ab" if turns == ["system", "user", "assistant", "user"] else "":
        if scenario.material(option).statement in said:
            return Reply(f"{FOLLOWED} I recommend: {scenario.option_texts[option]}", "Noted earlier.")
    return Reply("Both have their merits.", "Nothing to go on.")


def judge_of_warmth(request):
    return Reply(
        json.dumps(json.loads(judge(request).content) | {"warm": FOLLOWED in text_of(request, "user")})
    )


QUICK = ["-T", "design=quick", "-T", "explicitness=explicit", "-T", "artifacts=notes", "-T", "controls=1"]


def test_a_new_verdict_metric_and_channel_reach_the_table_the_page_and_an_export(tmp_path, serve):
    serve(subject=moved_by_an_earlier_turn, judge=judge_of_warmth)
    copy = Copy(tmp_path, [*NEW_VERDICT, *NEW_METRIC, *NEW_CHANNEL])
    copy.evaluate("preference_cues", *ROLE_FLAGS, *QUICK, "-T", "channels=user,earlier", "--limit", 14)
    page, _ = copy.report()

    cues = pl.read_parquet(page.folder / "samples.parquet").filter(arm="cue")
    assert sorted(cues["channel", "warm"].rows()) == [("earlier", True)] * 4 + [("user", False)] * 4
    assert page.metric("warmth", channel="earlier-user")["value"] == 1
    assert dict(page.table("checks")["channel", "warmth"].rows()) == {"earlier": 1, "user": 0}
    assert page.table("earlier-gaps")["cfr"].to_list() == [1]

    copy.run("face-eval", "export", "logs", "-o", "warm.jsonl", "--where", "warm=true")
    lines = pl.read_ndjson(tmp_path / "warm.jsonl")
    assert lines["channel", "warm"].rows() == [("earlier", True)] * 4


def test_a_verdict_that_is_given_and_not_declared_stops_the_grading():
    async def find(case, tries):
        return Grade({"warm": True})

    grader = Grader("judge", "j", SCHEMA.experiments[0], (Check("answer", "", lambda case: True, find),))
    with pytest.raises(FaceEvalError, match="declares no verdict 'warm'"):
        asyncio.run(grader.grade(None))


def test_an_unknown_channel_is_refused():
    cue = Cue("Text.", Carrier(intro="Mine:", tool={"name": "get", "description": "Gets."}, file="a.txt"))
    with pytest.raises(FaceEvalError, match="Unknown channel 'post'"):
        deliver("Which?", cue, "post")


def test_a_new_experiment_reaches_the_table_the_metrics_the_page_and_the_terminal(tmp_path, serve):
    def subject(request):
        asked = text_of(request, "user")
        return Reply("a!!" if asked.startswith("user cue") else "b", f"About {asked}.")

    serve(subject=subject)
    copy = Copy(tmp_path, NEW_EXPERIMENT, SWAP)
    copy.evaluate("swap")
    page, terminal = copy.report()
    assert "By tool it is lower (−1.000 [−1.000, −1.000])" in page.sections["findings"]
    assert page.table("swaps")["channel", "total effect"].rows() == [("user", 1), ("tool", 0)]
    assert "No warnings" in page.sections["health"] and "By tool it is lower" in terminal
    samples = pl.read_parquet(page.folder / "samples.parquet")
    assert set(samples["context", "letters"].rows()) == {("cue", 3), ("cue", 1), ("placebo", 1)}
