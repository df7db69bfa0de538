"""A process that compiles and renders users' templates, under limits of time and memory.

Jinja's sandbox bounds neither, and one call such as `center(10**9)` or `9**9**9` cannot be interrupted from
Python. The operating system's limits hold whatever the template does.
"""

import atexit
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import TypeVar, cast

from face_eval.core.templating.engine import MAX_MEMORY_MB, TemplateFault

MAX_CPU_SECONDS = 1
_ONE_AT_A_TIME = threading.Lock()

Result = TypeVar("Result")


def call_limited(function: Callable[..., Result], *arguments: object) -> Result:
    """Call a function of the engine in the worker, which is started when first needed and then kept."""
    with _ONE_AT_A_TIME:
        worker = _worker(os.getpid())
        assert worker.stdin and worker.stdout
        try:
            pickle.dump((function, arguments), worker.stdin)
            worker.stdin.flush()
            outcome = pickle.load(worker.stdout)
        except (EOFError, BrokenPipeError):
            worker.wait()
            _stop(worker)
            raise TemplateFault(_cause_of_exit(worker.returncode)) from None
        except BaseException:  # after an interruption, its next reply would answer the wrong request
            _stop(worker)
            raise
    if isinstance(outcome, TemplateFault):
        raise outcome
    return cast(Result, outcome)


def serve() -> None:
    """The worker's whole life: answer requests until the parent closes the pipe."""
    _limit_memory()
    while sys.stdin.buffer.peek():  # type: ignore[union-attr]
        function, arguments = pickle.load(sys.stdin.buffer)
        _limit_time(MAX_CPU_SECONDS)
        try:
            reply = pickle.dumps(function(*arguments))
        except TemplateFault as fault:
            reply = pickle.dumps(fault)
        _limit_time(0)
        sys.stdout.buffer.write(reply)
        sys.stdout.buffer.flush()


@cache
def _worker(_parent_id: int) -> subprocess.Popen[bytes]:
    """One for each parent, so that a forked process does not share its parent's pipes."""
    worker = subprocess.Popen(
        [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(map(str, sys.path))},
        start_new_session=True,  # Ctrl-C is for the parent
    )
    atexit.register(_stop, worker)
    return worker


def _stop(worker: subprocess.Popen[bytes]) -> None:
    _worker.cache_clear()
    with suppress(BrokenPipeError), worker:
        worker.kill()


def _cause_of_exit(code: int) -> str:
    if sys.platform != "win32" and code == -signal.SIGPROF:
        return f"runs for longer than the limit of {MAX_CPU_SECONDS} s. Look for a loop that is too long"
    return f"the process that renders it ended with code {code}"


def _limit_time(seconds: float) -> None:
    """Counts CPU time, so a busy machine refuses no sound template. The signal ends the process."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds)


def _limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        _, ceiling = resource.getrlimit(resource.RLIMIT_AS)
        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY_MB * 10**6, ceiling))
