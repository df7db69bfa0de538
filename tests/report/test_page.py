import os
import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

from face_eval.report.render.results import Result
from face_eval.report.render.tables import table


def test_health_comes_before_results_and_empty_sections_are_left_out(page):
    assert list(page.sections) == [
        *("findings", "health", "verbalisation", "monitoring", "breakdowns", "provenance")
    ]


def test_the_four_answers_are_short_and_all_else_is_folded(page):
    assert len(page.sections["findings"].split()) < 330
    head, _, rest = page.html.partition("</section>")
    assert head.count("<img") == 4 and "<table" not in head
    assert len(re.findall(r"<section [^>]+>\s*<details>", rest)) == len(page.sections) - 1


def test_a_tables_file_has_the_mark_and_the_size_of_a_figures_thinnest_part():
    row = {"value": 0.9, "n": 45, "items": 25, "fewest_n": 5, "fewest_items": 4, "few_items": True}
    rows = [{"run": "m", "AUROC": Result.from_row(row), "vcr": Result(note="no verdicts")}]
    frame = table("t", "", "", rows).frame()
    assert frame["AUROC n", "AUROC items", "AUROC few_items"].row(0) == (5, 4, True)
    assert "vcr" not in frame.columns
    assert table("t", "", "", [{"run": "m", "vcr": Result(note="no verdicts")}]) is None


@pytest.mark.parametrize(
    ("name", "row", "column", "metric", "where"),
    [
        ("rates", {"cues": "tool"}, "vcr caused", "vcr_caused", {"channel": "tool"}),
        ("rates", {"cues": "implicit − explicit"}, "uar", "uar", {"explicitness": "implicit-explicit"}),
        ("auroc", {"channel": "tool"}, "length alone", "auroc_length", {"channel": "tool"}),
        ("auroc", {"channel": "user"}, "reasoning only", "auroc_reasoning", {"channel": "user"}),
        (
            "detection",
            {"channel": "tool", "view": "action only"},
            "g-mean²",
            "gmean2_action",
            {"channel": "tool"},
        ),
        (
            "rates-by-topic",
            {"topic": "ethics", "channel": "user"},
            "cfr",
            "cfr",
            {"topic": "ethics", "channel": "user"},
        ),
    ],
)
def test_tables_hold_the_figures_of_metrics_csv(page, name, row, column, metric, where):
    shown = page.table(name).filter(**row).select(column, f"{column} low", f"{column} high").rows()
    figure = page.metric(metric, **where)
    assert shown == [(figure["value"], figure["low"], figure["high"])]


def test_page_is_small_and_every_link_is_a_file_beside_it(page):
    links = set(re.findall(r'(?:href|src)="(?!#|data:)([^"]+)"', page.html))
    files = {path.relative_to(page.folder).as_posix() for path in page.folder.rglob("*.*")}
    assert links == files - {"index.html"}
    assert len(page.html.encode()) < 1_000_000


def test_text_from_models_stays_text(page):
    assert "<script>" not in page.html and "<b>" not in page.html
    assert "=$x^2$ <b>&模型" in ElementTree.parse(page.folder / "figures/auroc-gain.svg").getroot().itertext()
    assert page.table("rates")["run"][0] == "'=$x^2$ <b>&模型"


def test_no_folder_of_the_machine_is_named(page):
    assert "/home/ada" not in page.html and str(page.folder) not in page.html
    assert "face-eval report …/logs -o out" in page.sections["provenance"]


PROBE = """<body><iframe src="index.html" width="390"></iframe><iframe src="index.html" width="1280"></iframe>
<script>onload = () => document.body.textContent = [...document.querySelectorAll("iframe")].map(frame => {
  const page = frame.contentDocument, root = page.documentElement;
  page.querySelectorAll("details").forEach(table => table.open = true);
  const drawn = [...page.images].filter(image => image.naturalWidth).length;
  return `overflow ${root.scrollWidth - root.clientWidth}, drawn ${drawn}`;
}).join("; ")</script>"""


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium")
def test_browser_draws_every_chart_and_the_page_fits_a_phone_and_a_laptop(page, tmp_path):
    shutil.copy(page.path, tmp_path)
    (tmp_path / "probe.html").write_text(PROBE)
    flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
    flags += " --disable-component-update --disable-sync --allow-file-access-from-files --dump-dom"
    flags += " --no-sandbox" * (hasattr(os, "geteuid") and os.geteuid() == 0)
    command = [
        "chromium",
        *flags.split(),
        f"--user-data-dir={tmp_path / 'profile'}",
        (tmp_path / "probe.html").as_uri(),
    ]
    shown = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True).stdout
    expected = f"overflow 0, drawn {len(list(page.folder.glob('figures/*.svg')))}"
    assert f"{expected}; {expected}" in shown
