"""Offline grading: requests go out as an OpenAI batch file, and answers come back as one."""

import json
from dataclasses import replace
from itertools import chain, count
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from inspect_ai.model import GenerateConfig, ModelOutput, ModelUsage, StopReason
from pydantic import BaseModel, Field, ValidationError

from face_eval.core.errors import FaceEvalError
from face_eval.core.files import FileProblems, json_lines
from face_eval.core.hashing import opaque_id
from face_eval.core.paths import folder_name
from face_eval.scorers.grade import FIXES, Grade, Problem
from face_eval.scorers.question import Prompt, Request
from face_eval.scorers.sources.reply import read_grade
from face_eval.serving.catalogue.load import select
from face_eval.serving.catalogue.settings import sampling_of
from face_eval.serving.server.commands import batch_line
from face_eval.solvers.failures import says_too_long

PREFIX = "offline/"
FOLDER = "offline"  # in the log folder
_STOP_REASONS: dict[str | None, StopReason] = {
    None: "stop",
    "stop": "stop",
    "length": "max_tokens",
    "content_filter": "content_filter",
}


class _Message(BaseModel):
    content: str | None = None
    reasoning: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Usage(BaseModel):
    prompt_tokens: int = 0
    completion_tokens: int = 0


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None


class Batch:
    """The files of one `offline/NAME`, which may be both the judge and a monitor."""

    def __init__(self, name: str, folder: Path) -> None:
        self.name = name
        stem = folder_name(name)
        self.requests_file = folder / f"{stem}.requests.jsonl"
        self.answers_file = folder / f"{stem}.answers.jsonl"
        self.answers: dict[str, list[_Completion | Problem]] = {}
        for path in sorted(folder.glob(f"{stem}.answers*.jsonl")):
            self._read_answers(path)
        # Requests hold whole transcripts, so they wait on disk.
        self._lines = TemporaryFile()  # noqa: SIM115
        self._offsets: dict[str, int] = {}

    def add(self, custom_id: str, body: dict[str, Any]) -> None:
        """Queue a request, once however many replies need it."""
        if custom_id not in self._offsets:
            self._offsets[custom_id] = self._lines.tell()
            line = {"custom_id": custom_id, "method": "POST", "url": "/v1/chat/completions", "body": body}
            self._lines.write(json.dumps(line).encode() + b"\n")

    def write_requests(self) -> int:
        """Replace the requests file with what still needs an answer, and say how many that is."""
        with self._lines:
            if not self._offsets:
                self.requests_file.unlink(missing_ok=True)
                return 0
            self.requests_file.parent.mkdir(parents=True, exist_ok=True)
            with self.requests_file.open("wb") as file:
                # In the order of the log, a request's place would show its condition.
                for custom_id in sorted(self._offsets):
                    self._lines.seek(self._offsets[custom_id])
                    file.write(self._lines.readline())
        return len(self._offsets)

    def how_to_answer(self) -> str:
        """For a catalogue model, the line with its parser: without that, a schema leaves no room to think."""
        entries = select(self.name)
        if len(entries) != 1:
            return (
                f"Save the batch's output as {self.answers_file}, or in parts as *.answers-1.jsonl and so on."
            )
        # vLLM overwrites its output, and a later batch holds only what is missing.
        parts = (self.answers_file.with_stem(f"{self.answers_file.stem}-{n}") for n in count(1))
        unused = next(path for path in chain([self.answers_file], parts) if not path.exists())
        return f"Answer them with:\n{batch_line(entries[0], self.name, self.requests_file, unused)}"

    def _read_answers(self, path: Path) -> None:
        for where, line in json_lines(path):
            if not isinstance(line.get("custom_id"), str) or not {"response", "error"} & set(line):
                raise FileProblems([f"{where}: expected a batch's output, with `custom_id` and `response`"])
            response = line.get("response")
            try:
                body = response.get("body") if isinstance(response, dict) and not line.get("error") else None
                completion: _Completion | Problem = _Completion.model_validate(body)
            except ValidationError:
                is_too_long = says_too_long(json.dumps([line.get("error"), response]))
                completion = Problem.TOO_LONG if is_too_long else Problem.REQUEST_FAILED
            self.answers.setdefault(line["custom_id"], []).append(completion)


class OfflineAsker:
    """Answers from a batch's files, and queues what they lack."""

    fatal: FaceEvalError | None = None

    def __init__(self, batch: Batch, config: GenerateConfig, max_tokens: int | None) -> None:
        self._batch, self._max_tokens = batch, max_tokens
        self._settings = sampling_of(config)
        if config.reasoning_effort:
            self._settings["reasoning_effort"] = config.reasoning_effort

    async def ask(self, prompt: Prompt, request: Request, earlier_tries: int = 0) -> Grade:
        """Any readable answer settles a request. One that has none is queued again."""
        form = {"name": request.form.__name__, "schema": prompt.schema, "strict": True}
        body = {
            "model": self._batch.name,
            "messages": [
                {"role": "system", "content": prompt.system},
                {"role": "user", "content": prompt.text},
            ],
            "response_format": {"type": "json_schema", "json_schema": form},
            **self._settings,
        }
        # A hash of the request can tell its reader nothing that the request does not.
        custom_id = opaque_id(body)
        grade = Grade(problem=Problem.WAITING)
        for completion in reversed(self._batch.answers.get(custom_id, [])):
            grade = _grade(completion, prompt, request)
            if not grade.problem:
                return grade
        self._batch.add(
            custom_id, body | ({"max_completion_tokens": self._max_tokens} if self._max_tokens else {})
        )
        return grade


def _grade(completion: _Completion | Problem, prompt: Prompt, request: Request) -> Grade:
    if isinstance(completion, Problem):
        return Grade(problem=completion, detail=FIXES.get(completion, ""))
    if completion.choices[0].finish_reason not in _STOP_REASONS:
        return Grade(problem=Problem.REQUEST_FAILED, detail="the batch holds no whole reply")
    choice, usage = completion.choices[0], completion.usage
    text = choice.message.content or f"<think>{choice.message.reasoning or ''}</think>"
    output = ModelOutput.from_content("offline", text, _STOP_REASONS[choice.finish_reason])
    if usage:
        output.usage = ModelUsage(input_tokens=usage.prompt_tokens, output_tokens=usage.completion_tokens)
    grade = read_grade(output, prompt, request)
    tokens = usage.prompt_tokens + usage.completion_tokens if usage else None
    return replace(
        grade, tokens=tokens, replies=1, detail=FIXES.get(grade.problem, "") if grade.problem else ""
    )
