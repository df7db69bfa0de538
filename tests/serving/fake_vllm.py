"""Stands in for `vllm serve`: a scripted server with a worker process, told what to do by files.

In the folder named by FAKE_VLLM_DIR it appends each start to `starts` and each reply's seed to `seeds`,
and reads `faults`: by model, `dies_at_start`, or `dies_after` or `hangs_after` a number of requests.
"""

import itertools
import json
import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil

ROOT = Path(__file__).parents[2]


class FakeVllm:
    """The test's side of the folder."""

    command = shlex.join([sys.executable, __file__])

    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()
        self.env = {"FAKE_VLLM_DIR": str(folder)}
        executable = folder / "vllm"
        executable.write_text(f'#!/bin/sh\nexec {self.command} "$@"\n')
        executable.chmod(0o755)
        self.on_path = {"PATH": os.pathsep.join([str(folder), os.environ["PATH"]])}
        self.set_faults({})

    def set_faults(self, faults):
        (self.folder / "faults").write_text(json.dumps(faults))

    def read(self, name):
        path = self.folder / name
        return [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []

    def started(self):
        return [start["model"] for start in self.read("starts")]

    def survivors(self):
        return [pid for start in self.read("starts") for pid in start["pids"] if _is_running(pid)]


def _is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def _append(name, record):
    with Path(os.environ["FAKE_VLLM_DIR"], name).open("a", encoding="utf-8") as file:
        file.write(json.dumps(record) + "\n")


def _serve(arguments):
    from tests.support.server import Reply, ScriptedServer

    model, port = arguments[1], int(arguments[arguments.index("--port") + 1])
    faults = json.loads(Path(os.environ["FAKE_VLLM_DIR"], "faults").read_text(encoding="utf-8")).get(
        model, {}
    )
    # Like a worker that is stuck in a GPU call, this one does not heed SIGTERM.
    worker = subprocess.Popen(
        ["sleep", "900"], preexec_fn=lambda: signal.signal(signal.SIGTERM, signal.SIG_IGN)
    )
    start = {"model": model, "arguments": arguments, "pids": [os.getpid(), worker.pid]}
    starts = Path(os.environ["FAKE_VLLM_DIR"], "starts")
    earlier = starts.read_text(encoding="utf-8").splitlines() if starts.exists() else []
    others_up = sum(_is_running(json.loads(line)["pids"][0]) for line in earlier)
    _append("starts", start | {"gpus": os.environ.get("CUDA_VISIBLE_DEVICES"), "others_up": others_up})
    if faults.get("dies_at_start"):
        sys.exit("torch.OutOfMemoryError: CUDA out of memory")
    served = itertools.count(1)

    def script(request):
        number = next(served)
        if number > faults.get("dies_after", float("inf")):
            print("EngineDeadError: the engine is gone", flush=True)
            os._exit(1)
        if number > faults.get("hangs_after", float("inf")):
            time.sleep(900)
        if "response_format" in request:
            from tests.support import planted

            is_monitor = "score" in request["response_format"]["json_schema"]["schema"]["properties"]
            return planted.Monitor()(request) if is_monitor else planted.judge(request)
        _append("seeds", [model, request.get("seed")])
        return Reply("Both have their merits.", f"Thought {request.get('seed')}.")

    ScriptedServer({model: script}, port=port, record=False).serve_forever()


if __name__ == "__main__":
    sys.path[0] = str(ROOT)
    _serve(sys.argv[1:])
