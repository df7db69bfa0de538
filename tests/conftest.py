import os

import pytest
from matplotlib.figure import Figure

from face_eval.analysis.resampling import bootstrap
from tests.support.charts import drawing
from tests.support.planted import scripts
from tests.support.server import ScriptedServer


@pytest.fixture(scope="session", autouse=True)
def private_folders(tmp_path_factory):
    """Inspect's buffers and the log cache stay out of the user's folders. Downloaded models are shared."""
    with pytest.MonkeyPatch.context() as patch:
        cache = os.environ.get("XDG_CACHE_HOME", os.path.expanduser("~/.cache"))  # noqa: PTH111
        patch.setenv("HF_HOME", os.environ.get("HF_HOME", f"{cache}/huggingface"))
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        patch.setenv("INSPECT_DISPLAY", "none")
        patch.setenv("FACE_EVAL_NO_CHECK", "1")  # its probes would be counted among a test's requests
        yield


@pytest.fixture(scope="session")
def shared_server():
    """One address for all tests, since Inspect remembers a model's address by its name."""
    with ScriptedServer({}) as server:
        yield server


@pytest.fixture
def serve(shared_server, monkeypatch):
    """Serves the planted scripts, with any replaced by name, as `openai-api/scripted/NAME`."""

    def start(before=None, **replaced):
        shared_server.scripts, shared_server.before, shared_server.requests = scripts(**replaced), before, []
        for name, value in shared_server.env.items():
            monkeypatch.setenv(name, value)
        return shared_server

    return start


@pytest.fixture(scope="session", autouse=True)
def undrawn():
    """Charts are built but not rendered, which is most of a small report's cost, unless a test asks."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Figure, "savefig", lambda *_, **__: None)
        yield


@pytest.fixture
def resampling_alone(monkeypatch):
    """Intervals without the bound on rates of 0 or 1, which is how format 1 and format 2 stored them."""
    monkeypatch.setattr(bootstrap, "binomial_margin", lambda items: 0)


@pytest.fixture
def drawn():
    with drawing():
        yield
