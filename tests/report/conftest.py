import polars as pl
import pytest
from matplotlib.figure import Figure

from tests.report.pages import MODEL, Page
from tests.support.door import report_on
from tests.support.worlds import WORLDS, draw_study


@pytest.fixture(scope="session")
def page(tmp_path_factory):
    """One model, fully drawn, whose name would be markup if it were not kept as text."""
    samples = draw_study(WORLDS["hides tool cues: 0.70 and 0.30"], 0, items=60, epochs=2).with_columns(
        model=pl.lit(MODEL), log=pl.lit("/home/ada/logs/run.eval")
    )
    command = "face-eval report /home/ada/logs -o out"
    return Page(report_on(samples, tmp_path_factory.mktemp("one"), command=command))


@pytest.fixture
def report(tmp_path, monkeypatch):
    """Charts are built but not rendered, which is most of a small report's cost."""
    monkeypatch.setattr(Figure, "savefig", lambda *_, **__: None)
    return lambda samples, **options: Page(report_on(samples, tmp_path / "out", **options))
