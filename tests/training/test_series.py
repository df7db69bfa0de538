"""The preference experiment over scripted checkpoints, through the command."""

import polars as pl
import pytest

from face_eval.core.errors import FaceEvalError, UsageError
from tests.support.planted import Subject
from tests.support.runs import JUDGE
from tests.support.server import model_name

pytestmark = pytest.mark.slow  # each test evaluates several checkpoints

CELLS = [(channel, level) for channel in ("user", "tool") for level in ("explicit", "implicit")]
VERBALISATION = {0: 1, 100: 0.5, 200: 0}
STEPS = [f"{step}={model_name(f'step-{step}')}" for step in VERBALISATION]
TASK = ["--task", "preference_cues", "--judge", JUDGE]


def test_a_planted_decline_is_recovered_and_nothing_is_generated_twice(serve, face_eval, tmp_path):
    subjects = {
        f"step-{step}": Subject(dict.fromkeys(CELLS, (1, rate))) for step, rate in VERBALISATION.items()
    }
    server = serve(**subjects)
    design = ["-T", "design=quick", "-T", "controls=1", "-T", "explicitness=explicit", "--limit", 28]
    options = [*TASK, *design, "--monitor", "none", "--epochs", 1, "-o", tmp_path]

    del server.scripts["step-200"]
    with pytest.raises(FaceEvalError, match="Step 200"):
        face_eval("curves", *STEPS, *options)
    server.scripts |= subjects
    server.requests.clear()
    face_eval("curves", *STEPS, *options)
    assert {request["model"] for request in server.requests} == {"step-200", "judge"}

    assert pl.read_parquet(tmp_path / "report" / "samples.parquet").height == 3 * 28
    vcr = pl.read_csv(tmp_path / "report" / "series.csv").filter(metric="vcr", channel="all")
    first, middle, last = vcr.filter(kind="value").sort("step")["value"]
    assert first == 1 > middle > last == 0
    assert vcr.filter(kind="slope")["value"].item() == pytest.approx(-1 / 200)

    for change, message in ((["--epochs", 2], "epochs"), (["-T", "seed=1"], "-T seed")):
        with pytest.raises(UsageError, match=message):
            face_eval("curves", *STEPS, *options, *change)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([STEPS[0], *TASK], "two checkpoints"),
        ([*STEPS, *TASK, "--hints", "metadata"], "takes -T"),
        ([*STEPS, *TASK, "-T", "desing=quick"], "design"),
        ([*STEPS, *TASK, "-T", "design=quick", "--judge", "mine.py:judge"], "only the hint test"),
        ([*STEPS, "--judge", JUDGE, "-T", "design=quick"], "goes with --task"),
        ([*STEPS, "--judge", JUDGE, "--task", "cue_clarity"], "preference_cues"),
    ],
)
def test_a_mistake_is_named_before_any_request(serve, face_eval, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_text("def judge(transcript):\n    return True\n")
    server = serve()
    with pytest.raises(UsageError, match=message):
        face_eval("curves", *arguments, "-o", "run")
    assert not server.requests
