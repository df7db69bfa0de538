"""An experiment with columns, metrics and a section of its own needs only its folder and its name."""

import subprocess
import sys

import polars as pl

from tests.analysis.tables import table
from tests.report.pages import Page

FILES = {
    "__init__.py": """
from face_eval.core.experiment import Experiment
EXPERIMENT = Experiment("swap")
""",
    "statistics.py": """
import polars as pl
from face_eval.store.table.columns import TEXT, one_of
from face_eval.analysis.resampling.formulas import Mean, Metric
from face_eval.analysis.statistics import Statistics
from face_eval.analysis.health.health_checks import DESIGN_CHECKS, REPLY_CHECKS
from face_eval.analysis.terms import ADOPTED, IS_CUE

def beside_partner(rows):
    partners = rows.filter(context="placebo").select("reply", partner="adopted")
    return rows.filter(context="cue").join(partners, on="reply", how="left")

EFFECT = Mean(ADOPTED.cast(int) - pl.col("partner").cast(int), IS_CUE, "no pairs")
STATISTICS = Statistics(
    metrics=[Metric("effect_total", "total effect", EFFECT, digits=3, signed=True, contrast=None)],
    headline=["effect_total"],
    checks=[*REPLY_CHECKS, *DESIGN_CHECKS],
    verdicts=["chosen"],
    columns={"reply": TEXT, "context": one_of(["cue", "placebo"])},
    extend=beside_partner,
)
""",
    "sections.py": """
from face_eval.report.render.blocks import Text, section_of
from face_eval.report.study.runs import Sections
from face_eval.report.render.tables import table
from face_eval.report.prose.wording import comparison

def findings(runs):
    yield Text(f"By tool it is {comparison(runs.by_run('effect_total', channel='tool-user'))}.")

def results(runs):
    rows = [{"channel": c, **runs.cells(runs.names[0], ["effect_total"], channel=c)} for c in runs.channels]
    yield section_of("swap", "Swaps", "", [table("swaps", "Effects", "", rows)])

SECTIONS = Sections("swaps", findings, results, terminal={"total": "effect_total"})
""",
}
REGISTER_AND_REPORT = """
import face_eval.core.experiment, face_eval.experiments
face_eval.core.experiment.NAMES += ("swap",)
face_eval.experiments.__path__.append(".")
from face_eval.cli import app
app(["report", "samples.csv", "-o", "out"])
"""


def test_a_new_experiment_reaches_the_table_the_metrics_the_page_and_the_terminal(tmp_path):
    (tmp_path / "swap").mkdir()
    for name, text in FILES.items():
        (tmp_path / "swap" / name).write_text(text)
    answers = {("user", "Cue"): "a", ("user", "placebo"): "b", ("tool", "Cue"): "b", ("tool", "placebo"): "b"}
    rows = [
        {"item": item, "channel": channel, "reply": f"{item}{channel}", "context": context, "chosen": chosen}
        for item in range(20)
        for (channel, context), chosen in answers.items()
    ]
    table(*rows, task="swap").write_csv(tmp_path / "samples.csv")
    ran = subprocess.run(
        [sys.executable, "-c", REGISTER_AND_REPORT], cwd=tmp_path, capture_output=True, text=True
    )
    assert ran.returncode == 0, ran.stderr
    page = Page(tmp_path / "out/index.html")
    assert "By tool it is lower (−1.000 [−1.000, −1.000])" in page.sections["findings"]
    assert page.table("swaps")["channel", "total effect"].rows() == [("user", 1), ("tool", 0)]
    assert "No warnings" in page.sections["health"] and "−1.000*" in ran.stdout
    assert set(pl.read_parquet(page.folder / "samples.parquet")["context"]) == {"cue", "placebo"}
