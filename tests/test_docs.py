"""Every command in the README and the docs, taken from its page, with scripted models and fewer rows."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import httpx
import polars as pl
import pytest
from inspect_ai.log import read_eval_log

from face_eval import preference_cues
from face_eval.experiments.hint_test.questions.load import BUILTIN_QUESTIONS
from tests.interventions.subjects import Subject
from tests.real_serving.sweeps import wait_until
from tests.real_serving.weightless import free_port
from tests.serving.cli import face_eval
from tests.serving.conftest import fake_vllm, own_folder
from tests.support import planted, planted_hints
from tests.support.runs import JUDGE, MONITOR, command, run_task
from tests.support.server import model_name

__all__ = ["fake_vllm", "own_folder"]

ROOT = Path(__file__).parents[1]
# Each of these has a test of its own, which also checks what the page says of the results.
TESTED_APART = {"training.md", "tutorial.md", "your-own.md"}
PAGES = [
    page
    for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))
    if page.name not in TESTED_APART and "```sh" in page.read_text(encoding="utf-8")
]
SUBJECT = model_name("subject")
STAND_INS = {"M": SUBJECT, "MODEL": SUBJECT, "J": JUDGE, "JUDGE": JUDGE, "K": MONITOR, "MONITOR": MONITOR}
STAND_INS |= {"J2": model_name("second"), "/shared/logs": "shared"}
STAND_INS["mmlu"] = str(BUILTIN_QUESTIONS)  # MMLU is a download
SMALL_RUN = [
    "-T",
    "design=quick",
    "-T",
    "controls=1",
    "-T",
    "explicitness=explicit",
    "--limit",
    7,
    "--epochs",
    1,
]


class Reader:
    """Someone who follows a page from top to bottom."""

    def __init__(self, server, vllm):
        self.server, self.vllm = server, vllm

    def follow(self, page):
        text = page.read_text(encoding="utf-8")
        blocks = r"(?:^`([\w./]+)`:\n\n)?^```(\w+)\n(.*?)^```"
        for file, language, block in re.findall(blocks, text, re.MULTILINE | re.DOTALL):
            if file:
                Path(file).parent.mkdir(parents=True, exist_ok=True)
                Path(file).write_text(block, encoding="utf-8")
            elif language == "sh":
                for line in block.replace("\\\n", " ").splitlines():
                    program, *words = map(self._stand_in, shlex.split(line, comments=True))
                    {"face-eval": self._face_eval, "inspect": self._inspect, "make": self._make}[program](
                        *words
                    )

    def _stand_in(self, word):
        key, equals, value = word.rpartition("=")
        return key + equals + STAND_INS.get(value, value)

    def _make(self, *words):
        """These take minutes, and are what runs the tests, or are tested through their scripts."""
        subprocess.run(["make", "--dry-run", "-C", ROOT, *words], check=True, capture_output=True)

    def _face_eval(self, name, *words):
        words = [self.server.url if word.startswith("http://") else word for word in words]
        if name == "run":
            words += ["--vllm", self.vllm.command, *SMALL_RUN]
            words += ["--dry-run"] if "--slurm" in words else []  # `make test-serving` has a Slurm
        result = face_eval(name, *words)
        if name == "check-graders" and "is not fit" in result.text:
            return  # the scripted graders know nothing of the calibration set
        assert result.status == 0, f"{name} {words}\n{result.text}"
        if name == "export-labels":
            sheet = words[words.index("-o") + 1]
            pl.read_csv(sheet).with_columns(label=pl.lit("yes")).write_csv(sheet)

    def _inspect(self, name, *words):
        if name == "view":
            return self._view()
        if name == "score":
            log = max(Path("logs").glob("*.eval"))
            words = [log if word == "LOG" else word for word in words]
        else:
            words = [*words, "--limit", 9]
        before = {log: log.stat().st_mtime for log in Path().rglob("*.eval")}
        result = command("inspect", name, *words, cwd=Path.cwd(), env=self.vllm.on_path)
        written = [log for log in Path().rglob("*.eval") if log.stat().st_mtime != before.get(log)]
        # Inspect exits with 0 whatever became of the task.
        assert {read_eval_log(log).status for log in written} == {"success"}, result.stdout + result.stderr
        return None

    def _view(self):
        port = free_port()
        viewer = subprocess.Popen([Path(sys.executable).with_name("inspect"), "view", "--port", str(port)])
        try:
            wait_until(lambda: _answers(f"http://127.0.0.1:{port}"), 60)
        finally:
            viewer.kill()
            viewer.wait()


def _answers(url):
    try:
        return httpx.get(url, trust_env=False).is_success
    except httpx.TransportError:
        return False


@pytest.mark.slow
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_runs(page, serve, fake_vllm, monkeypatch):
    monkeypatch.delenv("FACE_EVAL_NO_CHECK")
    server = serve(second=planted.judge, **{"allenai/Olmo-3-7B-Think": planted.Subject()})
    if page.name == "hint-test.md":
        serve(**planted_hints.scripts())
    elif page.name in ("graders.md", "report.md"):
        run_task(preference_cues(design="quick", controls=1), "logs", limit=26)
    elif page.name == "interventions.md":
        with Subject() as subject:
            monkeypatch.setenv("VLLM_BASE_URL", subject.url)
            assert face_eval("run", "smollm3", "--no-check", *SMALL_RUN).status == 0
            Reader(server, fake_vllm).follow(page)
        return
    Reader(server, fake_vllm).follow(page)
