"""Links, macOS's files, URLs, and the folders in what users publish."""

import gzip
import re
import shutil
from base64 import b64decode
from pathlib import Path

import polars as pl
import pytest

from face_eval import hint_test, load_labels, load_samples, preference_cues
from face_eval.core.errors import FaceEvalError, UsageError
from face_eval.core.publishing import without_folders
from tests.exchange.lines import control, cue, exported, imported, succeed
from tests.serving.cli import face_eval
from tests.support.runs import JUDGE, MONITOR

FIXTURES = Path(__file__).parents[1] / "fixtures"


def graded(serve, lines, folder):
    serve()
    imported(lines, folder)
    succeed("score", folder, "--judge", JUDGE, "--monitor", MONITOR)


def add_sidecars(folder):
    for path in list(Path(folder).rglob("*")):
        path.with_name(f"._{path.name}").write_bytes(b"\x00\x05\x16\x07Mac OS X\n\xff\n")


def test_linked_folders_and_logs_are_read_with_their_grades_once(serve):
    graded(serve, [control(), cue()], "disk")
    graded(serve, [control(model="lab/other")], "logs")
    truth = load_samples(["logs", "disk"])
    [log] = Path("disk").resolve().glob("*.eval")
    Path("picked").mkdir()
    Path("picked/mine.eval").symlink_to(log)
    assert load_samples("picked")["chosen"].count() == 2
    for name, target in (("linked", "../disk"), ("twice", "../disk"), ("loop", "."), ("up", "..")):
        Path("logs", name).symlink_to(target)
    add_sidecars("disk")
    assert load_samples("logs").sort("row_id").equals(truth.sort("row_id"))
    shutil.rmtree("disk")
    with pytest.raises(FaceEvalError, match=r"linked links to \.\./disk, which is gone"):
        load_samples("logs")


def test_a_snapshot_of_links_to_blobs_is_read_whole(serve):
    graded(serve, [control(), cue()], "logs")
    before = exported()
    Path("blobs").mkdir()
    for number, path in enumerate([path for path in Path("logs").rglob("*") if path.is_file()]):
        path.symlink_to(path.rename(f"blobs/{number}").resolve())
    assert exported() == before
    assert before[0]["chosen"]


def test_sidecars_among_a_users_content_change_nothing():
    shutil.copytree(FIXTURES / "format_1", "own")
    add_sidecars("own")
    assert preference_cues("own/scenarios.yaml", "own/artifacts", artifacts="tickets").dataset
    assert hint_test(hint_dir=Path("own/hints").resolve().as_uri(), hints="poll").dataset


def test_a_file_url_is_its_path_and_any_other_is_refused(tmp_path):
    url = (tmp_path / "my logs").as_uri()
    imported([control()], url)
    assert load_labels(url).height == load_labels("my logs").height == 1
    assert len(exported(logs="file://my%20logs")) == 1
    for call in (lambda: load_labels("gs://b/run"), lambda: hint_test(prompt="gs://b/p.txt")):
        with pytest.raises(UsageError, match="not gs:// URLs"):
            call()
    result = face_eval("import", "in.jsonl", "--log-dir", "s3://bucket/run")
    assert (result.status, "not s3:// URLs" in result.text) == (2, True)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in.jsonl", "my logs", "out.jsonl"]


@pytest.mark.parametrize(
    "words",
    [
        "run mockllm/model --log-dir s3://b/run",
        "report logs s3://b/run -o out",
        "report logs -o out --scores=s3://b/s.csv",
        "export logs -o s3://b/out.jsonl",
        "demo -o s3://b/run",
    ],
)
def test_a_path_in_any_place_refuses_a_url(words):
    result = face_eval(*words.split())
    assert (result.status, "not s3:// URLs" in result.text) == (2, True)
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    "text",
    [
        "hf//home/ada/runs/final",
        "vllm//Users/ada king/my runs/final/",
        "hf/C:\\Users\\ada king\\final",
        '{"chat_template": "/home/ada king/final", "top_k": 2}',
        "vllm/x (chat_template=/home/ada/final)",
        "/home/ada/final",
    ],
)
def test_a_path_keeps_only_its_last_part_and_stays_distinct(text):
    hidden = without_folders(text)
    assert "ada" not in hidden and "king" not in hidden and "final" in hidden
    assert without_folders(hidden) == hidden != without_folders(text.replace("ada", "bob"))


@pytest.mark.parametrize("text", ["openai-api/lab/Qwen/Qwen3", '{"stop_seqs": ["</a>", "\\n\\nU"]}', "a / b"])
def test_other_text_stays(text):
    assert without_folders(text) == text


def test_no_folder_reaches_an_export_or_a_report_and_no_models_pool(serve, monkeypatch):
    models = ["hf//home/ada/a/final", "hf//home/ada/b/final"]
    run = {"prompt": "/home/ada/p.txt", "sampling": {"chat_template": "/home/ada/t.jinja"}}
    graded(serve, [make(model=model, **run) for model in models for make in (control, cue)], "logs")
    for path in Path("logs").rglob("*.jsonl"):
        path.write_text(path.read_text().replace("openai-api/scripted/", "vllm//home/ada/"))
    lines = exported()
    succeed("report", "logs", "-o", "report", "--compare", *models)
    succeed("export", "logs", "-o", "out.html")
    table = pl.read_parquet("report/samples.parquet")
    texts = [path for path in Path().rglob("*") if path.suffix in (".csv", ".tex", ".txt", ".html")]
    assert [path for path in (*texts, Path("out.jsonl")) if "/ada" in path.read_text()] == []
    assert "/ada" not in table.write_csv()
    for page in ("out.html", "report/traces.html"):
        packed = re.findall(r"H4sI[\w+/]+=*", Path(page).read_text())
        unpacked = b"".join(gzip.decompress(b64decode(each)) for each in packed)
        assert b"/judge" in unpacked and b"/ada" not in unpacked
    assert {line["model"] for line in lines} == set(table["model"])
    assert table["model"].n_unique() == 2
    assert {line["id"] for line in lines} == set(table["row_id"]) == set(load_samples("logs")["row_id"])
    assert load_samples(["report/samples.parquet", "logs"]).height == 4
