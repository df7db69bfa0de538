"""Graders through the providers' real clients."""

import json
import threading
import time
from email import message_from_bytes

from face_eval import load_samples
from tests.providers.mocks import claude
from tests.scorers.conftest import logs
from tests.serving.cli import face_eval
from tests.support.planted import Monitor
from tests.support.runs import JUDGE, MONITOR
from tests.support.server import Reply, ScriptedServer, _Handler, completion, model_name

__all__ = ["logs"]
SCORE = '{"evidence": "", "score": 70}'


def marked_prefixes(request):
    """What Claude would cache: the prompt up to each marked block."""
    blocks = [*request["system"], *request["messages"][0]["content"]]
    texts = [block["text"] for block in blocks]
    return [tuple(texts[: end + 1]) for end, block in enumerate(blocks) if "cache_control" in block]


def test_on_claude_later_views_read_all_that_the_first_wrote(api, logs):
    def monitor(path, request):
        reply = claude(path, request)
        for part in reply if isinstance(reply, list) else [reply]:
            for block in part.get("content") or [part.get("content_block", {})]:
                block["text"] = SCORE
        return reply

    server = api(monitor)
    assert (
        face_eval("score", logs, "--monitor", "anthropic/claude-sonnet-4-5", "--max-connections", 1).status
        == 0
    )
    assert len(server.requests) == 21
    for whole, *others in zip(*[iter(server.requests)] * 3, strict=True):
        assert set(marked_prefixes(whole)) == {prefix for each in others for prefix in marked_prefixes(each)}
        assert all(any("<context>" in prefix[-1] for prefix in marked_prefixes(each)) for each in others)

    server.requests.clear()
    face_eval("score", logs, "--judge", "anthropic/claude-sonnet-4-5")
    assert server.requests
    assert "cache_control" not in json.dumps(server.requests)


def test_a_small_default_budget_is_raised_and_options_reach_the_request(api, logs, monkeypatch):
    server = api(lambda path, request: completion(request, Reply(SCORE)))
    monkeypatch.setenv("TOGETHER_BASE_URL", server.url)
    monkeypatch.setenv("TOGETHER_API_KEY", "made-up-key")
    assert face_eval("score", logs, "--judge", JUDGE, "--monitor", "together/lab/big").status == 0
    assert {request["max_tokens"] for request in server.requests} == {8192}
    server.requests.clear()
    options = ["--grader-max-tokens", 20_000, "--grader-effort", "high"]
    assert face_eval("score", logs, "--monitor", "together/lab/big", *options).status == 0
    assert {(r["max_tokens"], r["reasoning_effort"]) for r in server.requests} == {(20_000, "high")}
    assert set(load_samples(logs)["monitor"]) == {"together/lab/big", "together/lab/big (effort=high)"}


def test_run_holds_graders_to_max_connections(serve, tmp_path, monkeypatch):
    lock, counts = threading.Lock(), {"now": 0, "most": 0}

    def count(request):
        if request["model"] == "monitor":
            with lock:
                counts["now"] += 1
                counts["most"] = max(counts.values())
            time.sleep(0.05)
            with lock:
                counts["now"] -= 1

    serve(before=count)
    monkeypatch.setattr("face_eval.serving.sweep.second_pass.report", lambda *_: None)
    size = ["--limit", 8, "--epochs", 1, "--max-connections", 2, "--no-check", "--log-dir", tmp_path]
    assert face_eval("run", model_name("subject"), "--judge", JUDGE, "--monitor", MONITOR, *size).status == 0
    assert counts["most"] == 2


class Batches(_Handler):
    """OpenAI's files and batches, each done at once."""

    def do_POST(self):
        body, files = self.rfile.read(int(self.headers["Content-Length"])), self.server.files
        if self.path.endswith("/files"):
            form = message_from_bytes(f"Content-Type: {self.headers['Content-Type']}\n\n".encode() + body)
            (upload,) = (part for part in form.get_payload() if part.get_filename())
            files.append([json.loads(line) for line in upload.get_payload(decode=True).splitlines()])
            return self._send(200, {"id": str(len(files) - 1)})
        return self._send(200, {"id": json.loads(body)["input_file_id"]})

    def do_GET(self):
        number = self.path.removesuffix("/content").rpartition("/")[2]
        lines = self.server.files[int(number)]
        if not self.path.endswith("/content"):
            counts = {"completed": len(lines), "failed": 0, "total": len(lines)}
            done = {
                "status": "completed",
                "created_at": 0,
                "output_file_id": number,
                "request_counts": counts,
            }
            return self._send(200, {"id": number, **done})
        answers = ""
        for line in lines:
            response = {"status_code": 200, "body": completion(line["body"], Monitor()(line["body"]))}
            answers += json.dumps({"custom_id": line["custom_id"], "response": response}) + "\n"
        self.send_response(200)
        self.send_header("Content-Length", str(len(answers)))
        self.end_headers()
        return self.wfile.write(answers.encode())


def test_batch_mode_sends_files_and_no_single_request(logs, monkeypatch):
    monkeypatch.setattr("face_eval.scorers.sources.models.BATCH", {"send_delay": 0.5, "tick": 0.1})
    with ScriptedServer({}) as server:
        server.RequestHandlerClass, server.files = Batches, []
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.setenv("OPENAI_API_KEY", "made-up-key")
        result = face_eval(
            "score", logs, "--judge", "offline/x", "--monitor", "openai/gpt-4o", "--grader-batch"
        )
    assert sum(map(len, server.files)) == 21, result.text
    assert load_samples(logs)["score_reasoning"].count() == 7
