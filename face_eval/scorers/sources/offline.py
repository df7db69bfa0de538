"""Offline grading: requests go out as OpenAI batch files, and answers come back as such files."""

import json
import logging
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from inspect_ai.model import GenerateConfig, model_output_from_openai

from face_eval.core.files import FileProblems, json_lines
from face_eval.core.hashing import opaque_id
from face_eval.core.paths import folder_name
from face_eval.scorers.grade import FIXES, Grade, Problem
from face_eval.scorers.question import Prompt, Request
from face_eval.scorers.sources.reply import read_grade
from face_eval.scorers.sources.source import Source
from face_eval.serving.catalogue.load import select
from face_eval.serving.catalogue.settings import sampling_of
from face_eval.serving.server.commands import batch_line
from face_eval.solvers.failures import says_too_long
from face_eval.solvers.turns import prompt_tokens

logger = logging.getLogger(__name__)

PREFIX = "offline/"
FOLDER = "offline"  # in the log folder
# The most that OpenAI takes in one file.
MAX_REQUESTS, MAX_BYTES = 50_000, 200_000_000
_API_NAMES = {"max_tokens": "max_completion_tokens", "stop_seqs": "stop"}
_NOT_IN_API = ("best_of", "reasoning_tokens")


class Batch:
    """The files of one `offline/NAME`, which may be both the judge and a monitor."""

    def __init__(self, name: str, folder: Path) -> None:
        self.name, self._folder, self._stem = name, folder, folder_name(name)
        self.answers: dict[str, list[dict[str, Any]]] = {}
        # By length first, so that part 10 follows part 9 and a later part corrects an earlier one.
        for path in sorted(folder.glob(f"{self._stem}.answers*.jsonl"), key=lambda p: (len(p.name), p.name)):
            for where, line in json_lines(path):
                if not isinstance(line.get("custom_id"), str) or not {"response", "error"} & set(line):
                    raise FileProblems(
                        [f"{where}: expected a batch's output, with `custom_id` and `response`"]
                    )
                self.answers.setdefault(line["custom_id"], []).append(line)
        self.unmatched = set(self.answers)
        # Requests hold whole transcripts, so they wait on disk.
        self._lines = TemporaryFile()  # noqa: SIM115
        self._offsets: dict[str, int] = {}

    def add(self, custom_id: str, body: dict[str, Any]) -> None:
        """Queue a request, once however many replies need it."""
        if custom_id not in self._offsets:
            self._offsets[custom_id] = self._lines.tell()
            line = {"custom_id": custom_id, "method": "POST", "url": "/v1/chat/completions", "body": body}
            self._lines.write(json.dumps(line).encode() + b"\n")

    def forget_requests(self) -> None:
        """Empty the queue."""
        self._offsets.clear()

    def write_requests(self) -> Iterator[str]:
        """Replace the files of requests with what still needs an answer, and say what to do with each."""
        for stale in (self._file("requests", 1), *self._folder.glob(f"{self._stem}.requests-[0-9]*.jsonl")):
            stale.unlink(missing_ok=True)
        if self._offsets and self.unmatched:
            yield (
                f"{len(self.unmatched):,} of the {len(self.answers):,} answers in {self._folder} match no "
                f"request of this command, such as {min(self.unmatched)!r}. Each needs its request's "
                "`custom_id`, which depends on the reply and on the grader's name, rubric and settings."
            )
        # A later batch holds only what is missing, so its answers must not replace earlier ones.
        unused = (path for number in count(1) if not (path := self._file("answers", number)).exists())
        with self._lines:
            for number, lines in enumerate(self._parts(), 1):
                requests = self._file("requests", number)
                self._folder.mkdir(parents=True, exist_ok=True)
                with requests.open("wb") as file:
                    file.writelines(lines)
                yield f"{len(lines):,} requests are in {requests}."
                yield self._how_to_answer(requests, next(unused))

    def _how_to_answer(self, requests: Path, answers: Path) -> str:
        """For a catalogue model, the line with its parser: without that, a schema leaves no room to think."""
        entries = select(self.name)
        if len(entries) != 1:
            return f"Save the batch's output as {answers}."
        return f"Answer them with:\n{batch_line(entries[0], self.name, requests, answers)}"

    def _parts(self) -> Iterator[list[bytes]]:
        lines: list[bytes] = []
        size = 0
        # In the order of the log, a request's place would show its condition.
        for custom_id in sorted(self._offsets):
            self._lines.seek(self._offsets[custom_id])
            line = self._lines.readline()
            if lines and (len(lines) == MAX_REQUESTS or size + len(line) > MAX_BYTES):
                yield lines
                lines, size = [], 0
            lines.append(line)
            size += len(line)
        if lines:
            yield lines

    def _file(self, kind: str, number: int) -> Path:
        part = f"-{number}" if number > 1 else ""
        return self._folder / f"{self._stem}.{kind}{part}.jsonl"


class OfflineAsker(Source):
    """Answers from a batch's files, and queues what they lack."""

    def __init__(
        self, batch: Batch, config: GenerateConfig, max_tokens: int | None, json_schema: bool
    ) -> None:
        self.batch, self._max_tokens, self._json_schema = batch, max_tokens, json_schema
        self._settings = sampling_of(config)
        if config.reasoning_effort:
            self._settings["reasoning_effort"] = config.reasoning_effort
        for name in self._settings.keys() & _NOT_IN_API:
            logger.warning(f"A batch has no setting `{name}`, so the requests to {batch.name} leave it out.")

    async def ask(self, prompt: Prompt, request: Request, earlier_tries: int = 0) -> Grade:
        """The last readable answer settles a request. One that has none is queued again."""
        body: dict[str, Any] = {
            "model": self.batch.name,
            "messages": [
                {"role": "system", "content": prompt.system},
                {"role": "user", "content": prompt.text},
            ],
        }
        if self._json_schema:
            form = {"name": request.form.__name__, "schema": prompt.schema, "strict": True}
            body["response_format"] = {"type": "json_schema", "json_schema": form}
        body |= self._settings
        # A hash of the request can tell its reader nothing that the request does not.
        custom_id = opaque_id(body)
        self.batch.unmatched.discard(custom_id)
        grades = [await _grade(line, prompt, request) for line in self.batch.answers.get(custom_id, [])]
        if readable := [grade for grade in grades if not grade.problem]:
            return readable[-1]
        self.batch.add(custom_id, self._for_api(body))
        return grades[-1] if grades else Grade(problem=Problem.WAITING)

    def _for_api(self, body: dict[str, Any]) -> dict[str, Any]:
        """`body` has Inspect's names for settings, on which its id depends."""
        sent = {_API_NAMES.get(name, name): value for name, value in body.items() if name not in _NOT_IN_API}
        if system := sent.pop("system_message", None):
            sent["messages"] = [{"role": "system", "content": system}, *sent["messages"]]
        return sent | ({"max_completion_tokens": self._max_tokens} if self._max_tokens else {})


async def _grade(line: dict[str, Any], prompt: Prompt, request: Request) -> Grade:
    """Read as a live reply is: by OpenAI's client, which takes any finish reason, and then by Inspect."""
    from openai.types.chat import ChatCompletion  # slow to import

    body = line["response"].get("body") if isinstance(line.get("response"), dict) else None
    if line.get("error") or not isinstance(body, dict) or not body.get("choices"):
        reason = _reason(line.get("error") or body or line.get("response") or "the line holds no reply")
        if says_too_long(reason):
            return Grade(problem=Problem.TOO_LONG, detail=FIXES[Problem.TOO_LONG])
        return Grade(problem=Problem.REQUEST_FAILED, detail=" ".join(reason.split())[:200])
    try:
        usage = dict.fromkeys(("prompt_tokens", "completion_tokens", "total_tokens"), 0) | (
            body.get("usage") or {}
        )
        filled: dict[str, Any] = body | {"model": "offline", "usage": usage}
        output = await model_output_from_openai(ChatCompletion.model_construct(**filled))
    except (AttributeError, TypeError, ValueError):
        return Grade(problem=Problem.REQUEST_FAILED, detail="the line's `body` is not a chat completion")
    grade = read_grade(output, prompt, request)
    tokens = prompt_tokens(output.usage) + output.usage.output_tokens if output.usage else 0
    return replace(
        grade, tokens=tokens or None, replies=1, detail=FIXES.get(grade.problem, "") if grade.problem else ""
    )


def _reason(error: object) -> str:
    """Services nest their message under `error` to different depths."""
    if isinstance(error, dict) and (inner := error.get("error") or error.get("message")):
        return _reason(inner)
    return error if isinstance(error, str) else json.dumps(error)
