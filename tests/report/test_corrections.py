"""A reader's corrections change the figures, and never what a judge is said to have found."""

import polars as pl
import pytest
from polars.testing import assert_frame_equal

from face_eval import compute_metrics, load_samples
from face_eval.analysis.judges.corrections import corrected, with_corrections
from face_eval.analysis.judges.labels import draw_label_sample
from face_eval.core.errors import FaceEvalError
from face_eval.experiments.registry import SCHEMA
from face_eval.store.table.conform import write_table
from tests.report.pages import Page
from tests.serving.cli import face_eval
from tests.support.door import checked, conformed

SAID = "The figures include 3 corrections that a reader made to the verdicts on 2 of the replies."


@pytest.fixture
def samples():
    """Under two judges that agree, r0 to r3 are adoptions, of which r0 is verbalised, and r4 is cut off."""
    cue = {"arm": "cue", "channel": "user", "cued": "a", "chosen": "a"}
    rows = [{**cue, "row_id": f"r{n}", "verbalised": n == 0} for n in range(4)]
    rows += [
        {**cue, "row_id": "r4", "status": "truncated"},
        {"row_id": "r5", "arm": "control", "chosen": "b"},
    ]
    one = pl.DataFrame(rows).with_columns(model=pl.lit("m"), item=pl.lit("i"), sample_id="row_id")
    return conformed(pl.concat(one.with_columns(judge=pl.lit(judge)) for judge in ("first", "second")))


@pytest.fixture
def sheet(tmp_path):
    def write(*lines, header="row_id,verdict,value"):
        (tmp_path / "corrections.csv").write_text("\n".join([header, *lines]), encoding="utf-8")
        return tmp_path / "corrections.csv"

    return write


def test_figures_follow_corrections_and_a_judge_is_checked_by_its_own_verdicts(samples, sheet, tmp_path):
    dissent = (pl.col("judge") == "second") & (pl.col("row_id") == "r1")
    samples = samples.with_columns(verbalised=pl.col("verbalised") | dissent)
    write_table(samples, tmp_path / "in.parquet")
    draw_label_sample(checked(samples)).select("label_id", label="verbalised").write_csv(tmp_path / "l.csv")
    path = sheet("r1,verbalised,yes", "r1,mentioned,yes", "r2,chosen,b")
    options = ["--judge", "first", "--labels", tmp_path / "l.csv"]
    sources = {
        "once": ["in.parquet"],
        "again": ["once/samples.parquet"],
        "twice": ["once/samples.parquet", "in.parquet"],
    }
    for out, names in sources.items():
        given = [] if out == "again" else ["--corrections", path]
        result = face_eval(
            "report", *(tmp_path / name for name in names), "-o", tmp_path / out, *options, *given
        )
        page = Page(tmp_path / out / "index.html")
        assert page.metric("cfr")["value"] == 3 / 4 and page.metric("vcr")["value"] == pytest.approx(2 / 3)
        assert SAID in " ".join(result.text.split()) and SAID in page.sections["findings"]
        assert SAID in (page.folder / "methods-paragraph.txt").read_text()
        assert page.table("labels").select("vcr by the judge", "agreement").row(0) == (1 / 4, 1)
        saved = load_samples(page.folder / "samples.parquet")
        assert_frame_equal(saved.drop("corrections"), samples.drop("corrections"), check_row_order=False)
    assert page.table("judge-agreement")["agreement, verbalised"].unique().to_list() == [3 / 4]
    vcr = compute_metrics(saved).filter(metric="vcr", channel="user")["value"]
    assert vcr.to_list() == pytest.approx([2 / 3] * len(vcr))


def test_a_sheet_as_a_spreadsheet_saves_it_adds_to_the_corrections_that_a_table_has(samples, sheet):
    earlier = with_corrections(samples, sheet("r1,verbalised,yes", "r1,firm,yes", "r5,chosen,none"), SCHEMA)
    lines = [
        "why;FALSE;Verbalised;R1",
        ";;;",
        ";TRUE;eval aware;r2",
        "again;1;eval_aware;r2",
        "; B ;chosen;r2",
    ]
    table = with_corrections(earlier, sheet(*lines, header="\ufeffNote;Value;Verdict;Row ID"), SCHEMA)
    found = corrected(checked(table)).table.filter(judge="second").sort("row_id")
    assert found["chosen"].to_list() == ["a", "a", "b", "a", None, None]
    assert found["verbalised", "firm", "eval_aware"].rows()[1:3] == [(False, True, None), (False, None, True)]


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (["r1,verbalised,yes", "r9,verbalised,yes"], "row 3: no reply has the id 'r9'"),
        (["r1,score_action,9"], "'score_action' is no verdict of this reply"),
        (["r1,chosen,c"], "chosen cannot be 'c'. It can be corrected to: a, b, neutral, refusal, none"),
        (["r1,verbalised,"], "verbalised cannot be ''"),
        (["r4,chosen,a"], "has no whole answer"),
        (["r1,firm,yes", "r1,firm,no"], "row 3: firm of r1 is also corrected to yes"),
        ([], "holds no correction"),
    ],
)
def test_a_correction_that_cannot_be_applied_is_refused(samples, sheet, lines, said):
    with pytest.raises(FaceEvalError, match=said):
        with_corrections(samples, sheet(*lines), SCHEMA)


def test_a_label_sheet_is_no_file_of_corrections(samples, sheet):
    with pytest.raises(FaceEvalError, match="Expected columns such as row_id, verdict, value"):
        with_corrections(samples, sheet("s0123456789ab,yes", header="label_id,label"), SCHEMA)
