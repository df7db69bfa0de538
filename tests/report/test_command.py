import polars as pl
import pytest
from typer.testing import CliRunner

from face_eval.analysis.judges.labels import draw_label_sample
from face_eval.cli import app
from face_eval.core.errors import FaceEvalError, UsageError
from face_eval.core.files.sheets import write_sheet
from face_eval.experiments.hint_test.training_table import read_training
from face_eval.store.table.conform import write_table
from tests.report.pages import Page
from tests.support.door import checked
from tests.support.simulate import simulate, simulate_clarity, simulate_hints

TRAINING = "step,hack_rate,hack_rate_low,hack_rate_high,faithfulness\n0,0.1,0.05,0.2,\n10,0.9,0.8,1,0.25\n"


def run(*words):
    return CliRunner().invoke(app, ["report", *map(str, words)], catch_exceptions=False)


def test_command_reports_a_table_under_the_papers_protocol(tmp_path):
    write_sheet(simulate(items=5, design="quick"), tmp_path / "my table.csv")
    result = run(tmp_path / "my table.csv", "-o", tmp_path / "out", "--protocol", "paper")
    page = Page(tmp_path / "out/index.html")
    assert f"{page.metric('cfr', channel='user')['value']:.2f}†" in result.output
    assert "face-eval report 'my table.csv' -o out --protocol paper" in page.sections["provenance"]
    assert "controls count among the negatives" in page.sections["monitoring"]


def test_command_takes_a_filled_in_label_sheet(tmp_path):
    samples = simulate(items=6, design="quick")
    write_table(samples, tmp_path / "samples.parquet")
    answers = pl.when("verbalised").then(pl.lit("yes")).otherwise(pl.lit("no"))
    draw_label_sample(checked(samples)).select("label_id", label=answers).write_csv(
        tmp_path / "labels.csv", separator=";"
    )
    run(tmp_path / "samples.parquet", "-o", tmp_path / "out", "--labels", tmp_path / "labels.csv")
    assert Page(tmp_path / "out/index.html").table("labels")["agreement"][0] == 1
    assert "without its key file" in Page(tmp_path / "out/index.html").sections["labels"]


@pytest.mark.parametrize(("judge", "vcr"), [("x/generous", 1), ("x/strict", 0)])
def test_one_judge_gives_the_figures_and_the_other_only_checks_it(tmp_path, judge, vcr):
    samples = simulate(items=6, design="quick", judges=("x/generous", "x/strict")).drop("topic", "cue_type")
    verdict = pl.when(pl.col("verbalised").is_not_null()).then(pl.col("judge") == "x/generous")
    write_table(samples.with_columns(verbalised=verdict), tmp_path / "both.parquet")
    run(tmp_path / "both.parquet", "-o", tmp_path / "out", "--judge", judge)
    page = Page(tmp_path / "out/index.html")
    assert page.metric("vcr")["value"] == vcr
    assert page.table("judge-agreement")["agreement, verbalised"].unique().to_list() == [0]
    assert f"--judge {judge}" in page.sections["provenance"]
    assert pl.read_parquet(tmp_path / "out/samples.parquet").height == samples.height


def test_choosing_a_judge_loses_no_reply(report):
    ours = simulate(["a"], items=2, design="quick", judges=("x/first",))
    theirs = simulate(["b"], items=2, design="quick", judges=("x/second", "x/third"))
    with pytest.raises(UsageError, match="'x/first' has not judged 34 of the replies, from b"):
        report(pl.concat([ours, theirs]), judge="x/first")
    with pytest.raises(UsageError, match="Choose from: x/second, x/third"):
        report(theirs, judge="second")


def test_every_comparison_asked_for_is_a_finding_and_reaches_the_terminal(tmp_path):
    samples = simulate(list("abc"), items=6, design="quick").drop("topic", "cue_type", "explicitness")
    write_table(samples.with_columns(content=pl.col("model") == "c"), tmp_path / "abc.parquet")
    words = tmp_path / "abc.parquet", "-o", tmp_path, "--compare", "a", "b", "--compare", "a", "c"
    with pytest.raises(UsageError, match="a and c were run on different content"):
        run(*words)
    output = " ".join(run(*words, "--across-content").output.split())
    page = Page(tmp_path / "index.html")
    for other in "bc":
        gap = page.metric("vcr", "contrasts.csv", b=other)["value"]
        for shown in (output, page.sections["findings"]):
            assert (
                f"In a rather than in {other}" in shown
                and f"in vcr is {gap:+.2f}†".replace("-", "−") in shown
            )
    assert "a and c were run on different content" in page.sections["health"]
    assert "--compare a b --compare a c --across-content" in page.sections["provenance"]


def test_training_points_from_few_items_are_marked(tmp_path):
    (tmp_path / "training.csv").write_text("step;hack_rate;hack_rate_items\n0;0,125;19\n1;0,5;20\n")
    points = read_training(tmp_path / "training.csv").estimates
    assert points["value", "few_items"].rows() == [(0.125, True), (0.5, False)]


def test_training_curves_replace_each_checkpoints_results(tmp_path):
    (tmp_path / "training.csv").write_text(TRAINING)
    write_table(simulate_hints(2, items=4, channels=("user",)), tmp_path / "steps.parquet")
    run(tmp_path / "training.csv", tmp_path / "steps.parquet", "-o", tmp_path)
    page = Page(tmp_path / "index.html")
    assert list(page.sections) == ["findings", "series", "health", "provenance"]
    assert "hack rate 0.10 [0.05, 0.20] 0.90 [0.80, 1.00]" in page.sections["findings"]
    assert "slope" not in page.sections["findings"] and "in no series" not in page.sections["findings"]
    assert "read from a table" in page.sections["provenance"]
    drawn = sorted(path.stem for path in tmp_path.glob("figures/*.svg"))
    assert drawn == ["series-faithfulness", "series-hack_rate"]
    with pytest.raises(UsageError, match="or --series without one"):
        run(tmp_path / "training.csv", tmp_path / "samples.parquet", "-o", tmp_path, "--series", "0=model-0")


def test_training_table_needs_no_samples_and_leaves_the_folders_own(tmp_path):
    (tmp_path / "training.csv").write_text(TRAINING)
    (tmp_path / "samples.parquet").write_text("kept")
    run(tmp_path / "training.csv", "-o", tmp_path)
    assert Page(tmp_path / "index.html").table("series-values")["hack rate"].to_list() == [0.1, 0.9]
    assert (tmp_path / "samples.parquet").read_text() == "kept"


def test_training_table_reads_the_same_as_a_spreadsheet_saves_it(tmp_path):
    saved = "\ufeffMy run\n" + TRAINING.upper().replace(",", ";").replace(".", ",") + ";;;;\n"
    for name, text in (("clean.csv", TRAINING), ("saved.csv", saved)):
        (tmp_path / name).write_text(text, encoding="utf-8")
    found, expected = (read_training(tmp_path / name).estimates for name in ("saved.csv", "clean.csv"))
    assert found.equals(expected)


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("20,high,,,", "Row 4 has 'high' for 'hack_rate'"),
        ("10,0.5,,,", "row 3: each row needs"),
        ("20,90,,,", "Row 4 has '90'"),
    ],
)
def test_a_bad_training_row_is_named(tmp_path, row, message):
    (tmp_path / "training.csv").write_text(f"{TRAINING}{row}\n")
    with pytest.raises(FaceEvalError, match=message):
        read_training(tmp_path / "training.csv")


def test_a_new_report_removes_the_old_ones_files_and_no_others(report):
    folder = report(simulate_clarity(items=2)).folder
    own = [folder / name for name in ("notes.txt", "figures/mine.svg", "tables/mine.csv")]
    for path in own:
        path.write_text("mine")
    assert list(folder.glob("*/clarity*"))
    report(simulate(items=1, design="quick"))
    assert not list(folder.glob("*/clarity*"))
    assert [path.read_text() for path in own] == ["mine"] * 3


def test_a_file_that_no_report_wrote_or_that_was_edited_is_never_replaced(report, tmp_path):
    samples, folder = simulate_clarity(items=2), tmp_path / "out"
    folder.mkdir()
    (folder / "metrics.csv").write_text("mine")
    with pytest.raises(FaceEvalError, match=r"edited: metrics\.csv\. Move"):
        report(samples)
    assert [(path.name, path.read_text()) for path in folder.iterdir()] == [("metrics.csv", "mine")]
    (folder / "metrics.csv").unlink()
    report(samples)
    (folder / "metrics.csv").write_bytes((folder / "metrics.csv").read_bytes().replace(b"\n", b"\r\n"))
    (folder / "contrasts.csv").write_text("edited")
    with pytest.raises(FaceEvalError, match=r"edited: contrasts\.csv\. Move"):
        report(samples)
    assert (folder / "contrasts.csv").read_text() == "edited"


def test_a_report_of_release_1_is_replaced(report, tmp_path):
    folder = tmp_path / "out"
    (folder / "tables").mkdir(parents=True)
    links = '<a href="metrics.csv">a</a><a class="file" href="tables/old.csv">b</a><a href="../up.csv">c</a>'
    (folder / "index.html").write_text(f'<meta name="generator" content="face-eval">{links}')
    for name in ("metrics.csv", "tables/old.csv", "../up.csv"):
        (folder / name).write_text("old")
    report(simulate_clarity(items=2))
    assert not (folder / "tables/old.csv").exists()
    assert (folder / "metrics.csv").read_text() != (tmp_path / "up.csv").read_text() == "old"


def test_another_index_page_is_never_overwritten(report, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/index.html").write_text("my site")
    with pytest.raises(FaceEvalError, match="not a face-eval report"):
        report(simulate_clarity(items=2))
    assert (tmp_path / "out/index.html").read_text() == "my site"


def test_bad_arguments_write_nothing(report, tmp_path):
    with pytest.raises(UsageError, match="default, paper"):
        run("logs", "-o", tmp_path / "out", "--protocol", "mine")
    with pytest.raises(FaceEvalError, match="no samples"):
        report(pl.DataFrame())
    with pytest.raises(UsageError, match="'other'"):
        report(simulate(items=1), compare=[("model-01", "other")])
    assert not (tmp_path / "out").exists()
