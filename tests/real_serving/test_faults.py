"""Each fault ends, after the same command again if need be, with every row present once."""

import itertools
import signal
import threading
import time

import pytest

from face_eval import load_samples
from tests.real_serving.sweeps import GRADERS, SAMPLES, SIZE, assert_every_row_once, start, wait_until
from tests.serving.cli import face_eval
from tests.serving.fake_vllm import FakeVllm
from tests.support.planted import THOUGHT
from tests.support.server import Failure, model_name, text_of

SUBJECT, QWEN = model_name("subject"), "Qwen/Qwen3.5-4B"
SERVED = ["qwen3.5-4b", "--vllm", FakeVllm.command, "--no-check"]
IN_FLIGHT = 4
# For the replies that have arrived to reach Inspect's buffer.
SETTLE_SECONDS = 6


def run(*arguments):
    return face_eval("run", *SIZE, *arguments)


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGKILL, -signal.SIGKILL), (signal.SIGINT, 130)])
def test_stopped_while_generating(serve, fake_vllm, tmp_path, stop, status):
    serve()
    arguments = [*SERVED, *GRADERS, "--max-connections", IN_FLIGHT]
    fake_vllm.set_faults({QWEN: {"hangs_after": 25}})
    with start(tmp_path, *arguments) as process:
        wait_until(lambda: len(fake_vllm.read("seeds")) == 25)
        time.sleep(SETTLE_SECONDS)
        process.send_signal(stop)
        assert process.wait(120) == status
    wait_until(lambda: not fake_vllm.survivors(), seconds=30)

    fake_vllm.set_faults({})
    result = run(*arguments)
    assert result.status == 0, result.text
    assert_every_row_once(tmp_path)
    seeds = [seed for _, seed in fake_vllm.read("seeds")]
    assert len(seeds) == len(set(seeds)) == SAMPLES
    assert load_samples("logs").height == SAMPLES


def test_killed_while_grading(serve, tmp_path):
    held, released = [], threading.Event()

    def hold_five_replies(request):
        """The reasoning judge is asked once about each reply."""
        if request["model"] == "judge" and THOUGHT in text_of(request) and len(held) < 5:
            held.append(request)
            released.wait()

    server = serve(before=hold_five_replies)
    with start(tmp_path, SUBJECT, *GRADERS, "--no-check"):
        wait_until(lambda: len(server.requests) >= 6 * SAMPLES)
        time.sleep(SETTLE_SECONDS)
    released.set()
    server.requests.clear()

    assert run(SUBJECT, *GRADERS).status == 0
    assert_every_row_once(tmp_path)
    assert server.requests_to("subject") == []
    assert [request["model"] for request in server.requests] == ["judge"] * 2 * len(held)


def test_rate_limits_server_errors_and_a_hung_request(serve, tmp_path):
    count, released = itertools.count(1), threading.Event()

    def fault(request):
        number = next(count)
        if number == 3:
            released.wait()
        return {0: Failure(429), 5: Failure(500)}.get(number % 10)

    serve(before=fault)
    result = run(SUBJECT, *GRADERS, "--no-check", "--timeout", 10)
    released.set()
    assert result.status == 0, result.text
    assert_every_row_once(tmp_path)


def test_a_server_that_dies_midway_is_given_up_early(serve, fake_vllm, tmp_path):
    serve()
    arguments = [*SERVED, "--limit", 75, "--max-connections", 16]
    fake_vllm.set_faults({QWEN: {"dies_after": 30}})
    result = run(*arguments)
    assert result.status == 1
    assert "  EngineDeadError: the engine is gone" in result.text
    assert "not finished  qwen3.5-4b, default: left out of the report" in result.text
    assert fake_vllm.survivors() == []

    fake_vllm.set_faults({})
    assert run(*arguments, *GRADERS).status == 0
    assert_every_row_once(tmp_path, samples=150)
    assert len(fake_vllm.read("seeds")) <= 150 + 16
