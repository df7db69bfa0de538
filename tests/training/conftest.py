import pytest

from face_eval.analysis.metrics import headline
from face_eval.cli import app
from tests.training.tiny_models import save_llama


@pytest.fixture
def face_eval(capsys):
    """Runs a command in this process, lets its errors through, and returns what it printed."""

    def run(*arguments):
        app(list(map(str, arguments)), standalone_mode=False)
        return capsys.readouterr().out

    return run


@pytest.fixture(autouse=True)
def without_charts_or_breakdowns(monkeypatch):
    """They take longer than training, and no series reads them."""
    monkeypatch.setattr("face_eval.report.sections.series.step_panel", lambda *_: None)
    monkeypatch.setattr("face_eval.report.build.all_metrics", headline)


@pytest.fixture(scope="session")
def tiny_model(tmp_path_factory):
    pytest.importorskip("trl")
    return save_llama(tmp_path_factory.mktemp("models") / "tiny")
