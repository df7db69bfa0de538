"""A chat server that is vLLM in all but the weights: render, scripted tokens, derender."""

import json
import os
import socket
import subprocess
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.metadata import distribution
from pathlib import Path

import httpx
import psutil
from transformers import AutoConfig, AutoTokenizer

from face_eval.serving.server.commands import serve_arguments

VLLM_PYTHON = Path(__file__).parents[2] / ".venv-vllm/bin/python"
CPU_ONLY = {
    "VLLM_TARGET_DEVICE": "cpu",
    "CUDA_VISIBLE_DEVICES": "",
    "VLLM_NO_USAGE_STATS": "1",
    "DO_NOT_TRACK": "1",
    "VLLM_HOST_IP": "127.0.0.1",
}
SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
REASONING, ANSWER = "Let me weigh both sides.", "Both have their merits."


def packaged_template(name):
    """TRL ships copies of the models' own chat templates."""
    return Path(distribution("trl").locate_file(f"trl/chat_templates/{name}.jinja")).read_text(
        encoding="utf-8"
    )


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def write_model(folder, template, markers, special):
    """A small model's tokenizer and shape, with a family's marker tokens and chat template."""
    tokenizer = AutoTokenizer.from_pretrained(SMALL_MODEL)
    tokenizer.add_tokens(markers, special_tokens=special)
    tokenizer.chat_template = template or tokenizer.chat_template
    tokenizer.model_max_length = 65_536
    tokenizer.save_pretrained(folder)
    shape = {"vocab_size": len(tokenizer), "max_position_embeddings": 65_536}
    AutoConfig.from_pretrained(SMALL_MODEL, **shape).save_pretrained(folder)


class Vllm:
    def __init__(self):
        self.process = subprocess.Popen(
            [VLLM_PYTHON, Path(__file__).with_name("vllm_side.py")],
            env=os.environ | CPU_ONLY,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def ask(self, **job):
        print(json.dumps(job), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    @contextmanager
    def serve(self, entry, folder, write_reply, without=()):
        """The catalogue's own flags, but for those in `without`, on the model in `folder`."""
        port, log = free_port(), folder / "render.log"
        flags = [word for word in serve_arguments(entry, port, gpu_gb=10_000)[2:] if word not in without]
        arguments = ["launch", "render", str(folder), "--served-model-name", entry.id, *flags]
        renderer = psutil.Process(self.ask(launch=arguments, log=str(log)))
        try:
            with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False) as client:
                _wait_for(client, renderer, log)
                with Weightless(client, write_reply) as server:
                    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
                    yield server
                    server.shutdown()
        finally:
            renderer.kill()


def _wait_for(client, renderer, log):
    deadline = time.monotonic() + 300
    while renderer.status() != psutil.STATUS_ZOMBIE and time.monotonic() < deadline:
        try:
            return client.get("/health")
        except httpx.TransportError:
            time.sleep(0.2)
    raise AssertionError(log.read_text()[-4000:])


class Weightless(ThreadingHTTPServer):
    """`write_reply` takes the rendered prompt and gives the raw text that the model would generate."""

    request_queue_size = 256

    def __init__(self, renderer, write_reply):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.renderer, self.write_reply = renderer, write_reply
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.has_tokenize = True
        self.prompts, self.sampling = [], []

    def chat(self, request):
        rendered = self.renderer.post("/v1/chat/completions/render", json=request)
        if rendered.is_error:
            return rendered
        prompt_ids = rendered.json()["token_ids"]
        prompt = self.renderer.post("/detokenize", json={"tokens": prompt_ids}).json()["prompt"]
        self.prompts.append(prompt)
        self.sampling.append(rendered.json()["sampling_params"])
        text = {"prompt": self.write_reply(prompt), "add_special_tokens": False}
        choice = {"index": 0, "token_ids": self.renderer.post("/tokenize", json=text).json()["tokens"]}
        body = {
            "generate_response": {"request_id": "scripted", "choices": [choice]},
            "prompt_tokens": len(prompt_ids),
            "prompt_token_ids": prompt_ids,
            "chat_request": request,
        }
        return self.renderer.post("/v1/chat/completions/derender", json=body)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self._relay(self.server.renderer.get(self.path))

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path == "/v1/chat/completions":
            self._relay(self.server.chat(request))
        else:
            self._relay(
                self.server.renderer.post(self.path if self.server.has_tokenize else "/no", json=request)
            )

    def _relay(self, response):
        self.send_response(response.status_code)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(response.content)))
        self.end_headers()
        self.wfile.write(response.content)

    def log_message(self, *args):
        """Keep test output quiet."""
