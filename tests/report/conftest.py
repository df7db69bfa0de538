import polars as pl
import pytest

from face_eval.analysis.metrics import all_metrics
from face_eval.analysis.monitoring.monitor_sets import monitor_sets
from face_eval.experiments.registry import sections
from face_eval.report.render.plots import dots
from face_eval.report.study.study import Study
from tests.report.pages import MODEL, Page
from tests.support.charts import drawing
from tests.support.door import checked, report_on
from tests.support.worlds import WORLDS, draw_study


@pytest.fixture(scope="session")
def page(tmp_path_factory):
    """One model, fully drawn, whose name would be markup if it were not kept as text."""
    samples = draw_study(WORLDS["hides tool cues: 0.70 and 0.30"], 0, items=60, epochs=2).with_columns(
        model=pl.lit(MODEL), log=pl.lit("/home/ada/logs/run.eval")
    )
    command = "face-eval report /home/ada/logs -o out"
    with drawing():
        return Page(report_on(samples, tmp_path_factory.mktemp("one"), command=command))


@pytest.fixture
def report(tmp_path):
    return lambda samples, **options: Page(report_on(samples, tmp_path / "out", **options))


@pytest.fixture
def answers(monkeypatch):
    """The head of the page alone, for a table of one experiment."""
    monkeypatch.setattr(dots, "panel", lambda *_: None)

    def answered(table):
        samples = checked(table)
        study = Study(samples, sections(), all_metrics(samples), [], "", None, monitor_sets(samples))
        (runs,) = study.experiments.values()
        (found,) = runs.sections.findings(runs)
        return found

    return answered
