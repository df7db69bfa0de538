"""docs/tutorial.md, taken from the page: the committed study, and scripted models in the last step."""

import re
import shlex
import shutil
from pathlib import Path

import polars as pl
import pytest

from tests.report.pages import Page
from tests.serving.cli import face_eval
from tests.support.runs import JUDGE, MONITOR
from tests.support.server import model_name

pytestmark = pytest.mark.slow  # a whole page of commands

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")
MODELS = {"M": model_name("subject"), "J": JUDGE, "K": MONITOR}


def run(line):
    program, *words = (MODELS.get(word, word) for word in shlex.split(line))
    if program == "cp":
        shutil.copytree(words[1].replace("CLONE", str(ROOT)), words[2])
    else:
        result = face_eval(*words)
        assert result.status == 0, f"{line}\n{result.text}"


def test_every_step_runs_and_shows_what_the_page_says(serve, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    serve()
    for language, block in re.findall(r"^```(\w+)\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL):
        if language == "python":
            Path(block.split()[1]).write_text(block)
        else:
            for line in block.splitlines():
                run(line)

    study = Page(tmp_path / "report/index.html")
    assert Path("silent.html").exists()
    # The run of actions has four serious warnings, which must leave room for this one on another run.
    assert "16 of 59 placebo rows" in study.sections["findings"]
    assert "Stated cues are followed in 1 of 3 runs" in study.sections["findings"]
    assert "preference_words" in study.table("ranking-1")["monitor"]

    own_run = pl.read_parquet("logs/report/samples.parquet")
    assert (own_run.height, own_run["item"].n_unique()) == (34, 2)
