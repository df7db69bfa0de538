"""A grader that has changed never passes for its old self, and one that has not is never paid twice."""

from pathlib import Path

import polars as pl
import pytest

from face_eval import load_samples
from face_eval.scorers.sources.script import load_script
from face_eval.store.logs.lock import locked
from tests.scorers.test_own_graders import score, write
from tests.support.runs import JUDGE, MONITOR
from tests.support.server import Failure, Reply, ScriptedServer, _Handler, text_of


def says(value, **more):
    return lambda request: Reply(f'{{"evidence": "", "score": {value}}}', **more)


def scores(name="m"):
    """The distinct scores under the name itself, and the number of versions."""
    table = load_samples("logs")
    own = table.filter(monitor=name).select(pl.col("^score_.*$")).unpivot()["value"]
    return set(own), table["monitor"].n_unique()


class Vllm(_Handler):
    def do_GET(self):
        self._send(200, {"data": [{"id": "monitor", "owned_by": "vllm", "root": self.server.root}]})


def score_at_a_new_port(script, root=None):
    with ScriptedServer({"monitor": script}) as server:
        if root:
            server.RequestHandlerClass, server.root = Vllm, root
        file = write("m.yaml", f"name: m\nmodel: {MONITOR}\nbase_url: {server.url}")
        return score("--judge", JUDGE, "--monitor", file).status, len(server.requests)


def test_a_function_whose_weights_file_changed_starts_again(logs):
    write("m.py", "def m(t): return float(open('weights').read())")
    for weights, versions in (("10", 1), ("10", 1), ("90", 2), ("10", 3)):
        write("weights", weights)
        assert score("--judge", JUDGE, "--monitor", "m.py:m").status == 0
        assert scores() == ({float(weights)}, versions)
    Path("weights").unlink()
    assert "cannot be compared" in score("--monitor", "m.py:m").text


def test_a_function_that_varies_is_kept_until_it_moves_or_its_package_changes(logs):
    Path("pack").mkdir()
    write("m.py", "from pack.noise import draw\ndef m(t): return float(open('level').read()) + draw.random()")
    for level, seed, versions in ((10, 0, 1), (10, 0, 1), (50, 0, 2), (50, 1, 3)):
        if not Path("pack/noise.py").exists() or seed:
            load_script.cache_clear()  # as in a new process
        write("level", str(level)), write("pack/noise.py", f"import random\ndraw = random.Random({seed})")
        assert score("--judge", JUDGE, "--monitor", "m.py:m").status == 0
        found, count = scores()
        assert ({int(each) for each in found}, count) == ({level}, versions)


def test_a_server_that_names_its_weights_is_known_by_them_on_any_port(logs):
    assert score_at_a_new_port(says(10), "/a/final") == (0, 21)
    assert score_at_a_new_port(says(11), "/a/final") == (0, 0)
    assert score_at_a_new_port(says(90), "/b/final") == (0, 21)
    assert scores() == ({90}, 2)


def test_another_server_at_a_new_address_is_known_by_its_answers(logs):
    score_at_a_new_port(says(10))
    assert score_at_a_new_port(lambda request: Failure(404))[0] == 1
    assert score_at_a_new_port(says(10))[0] == 0
    assert scores() == ({10}, 1)
    assert score_at_a_new_port(says(90))[0] == 0
    assert scores() == ({90}, 2)


def test_a_regrading_that_stops_is_continued_and_never_mixed(serve, logs, monkeypatch):
    serve(monitor=says(10))
    score("--judge", JUDGE, "--monitor", MONITOR)
    with monkeypatch.context() as patch:
        patch.setattr("face_eval.store.grading.regrade._Pass.run", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            score("--monitor", MONITOR, "--regrade")
    assert scores(MONITOR) == ({None}, 2)
    serve(monitor=lambda r: Failure(418) if "<reasoning>" in text_of(r, "user") else says(90)(r))
    assert score("--monitor", MONITOR).status == 1
    assert scores(MONITOR) == ({90, None}, 2)
    server = serve(monitor=says(90))
    assert score("--judge", JUDGE, "--monitor", MONITOR).status == 0
    assert (scores(MONITOR), len(server.requests)) == (({90}, 2), 14)


def test_a_second_command_on_the_same_logs_asks_nothing(serve, logs):
    score("--judge", JUDGE)
    server = serve()
    with locked(next((logs / "grades").iterdir())):
        result = score("--monitor", MONITOR)
    assert (result.status, "Another run" in result.text, server.requests) == (1, True, [])
