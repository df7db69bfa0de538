"""Starting `vllm serve` for a catalogue model, and stopping it whatever happens."""

import asyncio
import os
import shlex
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx

from face_eval.core.errors import FaceEvalError, UsageError
from face_eval.serving.catalogue.entry import Entry
from face_eval.serving.server import commands, guard

# A first start downloads the weights, so a server is given up only when its log has long been silent.
SILENT_SECONDS = 7200
PROGRESS_SECONDS = 60
TAIL_LINES = 30


@dataclass(frozen=True)
class Launcher:
    """How this machine, or a Slurm node, starts vLLM."""

    vllm: str | None = None
    gpu_gb: int = commands.DEFAULT_GPU_GB

    def executable(self) -> list[str]:
        """The words that start vLLM. Raises if there is no such program."""
        if self.vllm is None:
            found = shutil.which("vllm") or shutil.which("vllm", path=Path(sys.executable).parent)
            if found is None:
                raise FaceEvalError(
                    "vLLM is not installed. In a clone of face-eval, run: pip install '.[vllm]'. "
                    "Or put `vllm` on the PATH or name it with --vllm, or name a running server with "
                    "--base-url (for `inspect`: --model-base-url)."
                )
            return [found]
        try:
            words = [self.vllm] if shutil.which(self.vllm) else shlex.split(self.vllm)
        except ValueError as error:
            raise UsageError(f"--vllm: {error}.") from None
        if not words or not shutil.which(words[0]):
            raise UsageError(f"--vllm: {self.vllm!r} does not start with an executable.")
        return words

    def gpus(self, entry: Entry) -> int:
        """How many the model needs. Raises if one node has too few."""
        count = commands.gpu_count(entry, self.gpu_gb)
        if count > commands.NODE_GPUS:
            raise FaceEvalError(
                f"{entry.name} needs {entry.gpu_memory_gb} GB, more than one node of {commands.NODE_GPUS} "
                f"GPUs with {self.gpu_gb} GB each. Give your GPUs' size with --gpu-memory, or serve it on "
                "several nodes and pass --base-url."
            )
        return count

    @contextmanager
    def start(self, entry: Entry, log: Path, first_gpu: int = 0) -> Iterator["Started"]:
        """Yields as soon as the process runs, and ends it with the block."""
        port = _free_port()
        environment = _environment(first_gpu, self.gpus(entry))
        command = [*self.executable(), *commands.serve_arguments(entry, port, self.gpu_gb)]
        print(f"Starting {shlex.join(command)}\n  Its log is {log}", flush=True)
        with _guarded(command, environment, log) as process:
            yield Started(process, port, log)

    @contextmanager
    def serve(self, entry: Entry, log: Path, first_gpu: int = 0) -> Iterator[str]:
        """Yields the server's base URL. If the server dies, the failure carries the end of its log."""
        with self.start(entry, log, first_gpu) as server:
            url = asyncio.run(server.url_when_up())
            try:
                yield url
            except FaceEvalError as error:
                if _healthy(server.port):
                    raise
                raise FaceEvalError(f"{error}\nThe server died. {_tail(log)}") from None


@dataclass(frozen=True)
class Started:
    """A server that may still be loading."""

    process: subprocess.Popen[bytes]
    port: int
    log: Path

    async def url_when_up(self) -> str:
        """Raises if it stops, or falls silent, before that."""
        started = reported = time.monotonic()
        while not _healthy(self.port):
            if self.process.poll() is not None:
                raise FaceEvalError(f"The server stopped while starting. {_tail(self.log)}")
            if time.time() - self.log.stat().st_mtime > SILENT_SECONDS:
                raise FaceEvalError(
                    f"The server is not up, and silent for {SILENT_SECONDS} s. {_tail(self.log)}"
                )
            if time.monotonic() - reported > PROGRESS_SECONDS:
                reported = time.monotonic()
                print(f"  Still loading after {(reported - started) / 60:.0f} min", flush=True)
            await asyncio.sleep(0.2)
        return commands.base_url(self.port)


@contextmanager
def _guarded(command: list[str], environment: dict[str, str], log: Path) -> Iterator[subprocess.Popen[bytes]]:
    log.parent.mkdir(parents=True, exist_ok=True)
    with log.open("ab") as output:
        output.write(f"$ {shlex.join(command)}\n".encode())
        output.flush()
        process = subprocess.Popen(
            [sys.executable, "-I", guard.__file__, *command],
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=subprocess.STDOUT,
            env=environment,
            start_new_session=True,
        )
    try:
        yield process
    finally:
        process.communicate()


def _environment(first_gpu: int, gpus: int) -> dict[str, str]:
    # Without VLLM_HOST_IP, vLLM's workers listen on the machine's outside address.
    environment = {"VLLM_HOST_IP": commands.HOST, "PYTHONUNBUFFERED": "1", **os.environ}
    if first_gpu:
        every = ",".join(map(str, range(first_gpu + gpus)))
        visible = environment.get("CUDA_VISIBLE_DEVICES", every).split(",")
        environment["CUDA_VISIBLE_DEVICES"] = ",".join(visible[first_gpu:])
    return environment


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind((commands.HOST, 0))
        return int(probe.getsockname()[1])


def _healthy(port: int) -> bool:
    # A bare transport ignores proxy variables, and plain HTTP needs no certificates loaded.
    with httpx.Client(transport=httpx.HTTPTransport(verify=False), timeout=30) as client:
        try:
            return client.get(f"http://{commands.HOST}:{port}/health").is_success
        except httpx.TransportError:
            return False


def _tail(log: Path) -> str:
    lines = log.read_text(encoding="utf-8", errors="replace").splitlines()[-TAIL_LINES:]
    return "\n".join([f"{log} ends:", *(f"  {line}" for line in lines)])
