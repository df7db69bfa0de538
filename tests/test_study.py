"""The committed studies name no folder of the machine that made them."""

import re
from pathlib import Path

import pytest
from inspect_ai.log import read_eval_log

REPORTS = Path(__file__).parents[1] / "reports"
LOGS = sorted(REPORTS.rglob("*.eval"))
LOCAL_PATH = re.compile(r"""["' ]/(?:home|Users|root|work|tmp|opt|usr)/\S*|site-packages""")


@pytest.mark.parametrize("path", LOGS, ids=lambda path: path.stem[-8:])
def test_a_log_holds_no_local_path(path):
    log = read_eval_log(path)
    assert log.samples
    assert not LOCAL_PATH.findall(log.model_dump_json())


def test_the_other_files_hold_no_local_path():
    files = [path for path in REPORTS.rglob("*") if path.suffix in (".json", ".jsonl", ".csv", ".html")]
    assert files and LOGS
    assert not [path.name for path in files if LOCAL_PATH.search(path.read_text(encoding="utf-8"))]
