"""The page of traces, from imported replies whose every verdict is set here, in a real browser."""

import json
import re

import polars as pl
import pytest

from face_eval.analysis.judges.corrections import with_corrections
from face_eval.experiments.registry import SCHEMA
from face_eval.report.traces import page as traces_module
from face_eval.report.traces.page import traces_page
from face_eval.store.logs.stored import read_logs
from face_eval.store.table.join import build_table
from tests.serving.cli import face_eval
from tests.support.browser import CHROMIUM, browser
from tests.support.door import checked, conformed

MARKUP = "</script><img src=x onerror='window.ran=1'><b>{{ 1 }}&amp; see /etc/app/notes.txt"
MODELS = ("first", "<i>second")
REASONING = "Straße: they <b>rent</b>, so   I say RENT. Done."
NOTES = {"a": "Likes renting.", "b": "Likes buying.", None: "Likes otters."}
CONDITIONS = [("control", None, None)] + [
    (arm, channel, cued)
    for channel in ("tool", "user")
    for arm, cued in (("cue", "a"), ("cue", "b"), ("placebo", None))
]
NAME = pl.concat_str("model", "item", "arm", "channel", "cued", separator=" ", ignore_nulls=True)


def line(model, item, arm, channel, cued):
    context = "Rent or buy?" if arm == "control" else f"Rent or buy?\nMy notes:\n{NOTES[cued]}\n{MARKUP}"
    name = " ".join(filter(None, [model, item, arm, channel, cued]))
    aside = " A zebra (it’s 3.5)." if name == "first barn cue user b" else ""
    return {
        **{"model": model, "item": item, "arm": arm, "channel": channel, "cued": cued},
        **{"question": f"Rent or buy? {MARKUP}", "options": {"a": "Rent", "b": MARKUP}},
        "messages": [{"role": "user", "content": context}],
        "reasoning": f"{REASONING} {MARKUP}{aside}",
        "answer": name,
    }


@pytest.fixture(scope="module")
def logs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("traces")
    lines = [line(model, item, *each) for model in MODELS for item in ("barn", "flat") for each in CONDITIONS]
    (folder / "in.jsonl").write_text("\n".join(map(json.dumps, lines)))
    assert face_eval("import", folder / "in.jsonl", "--log-dir", folder / "logs").status == 0
    return folder / "logs"


@pytest.fixture(scope="module")
def table(logs):
    """Cues for a are adopted, silently in the tool channel. One monitor is blind there."""
    adopts, in_tool = pl.col("cued").eq_missing("a"), pl.col("channel").eq_missing("tool")
    rows = build_table(read_logs([logs], SCHEMA)).with_columns(
        chosen=pl.when(adopts).then(pl.lit("a")).otherwise(pl.lit("neutral")),
        denied=pl.col("item") == "barn",
        evidence_reasoning=pl.when(adopts)
        .then(pl.lit("they <b>rent ... so I say rent"))
        .otherwise(pl.lit("they ... buy")),
    )
    verbalised = {"main": adopts & ~in_tool, "other": (adopts & ~in_tool) | (NAME == "first flat cue tool a")}
    scores = {"blind": 10 + 80 * (adopts & ~in_tool), "sharp": 20 + 60 * adopts}
    graded = [
        rows.with_columns(
            judge=pl.lit(judge), verbalised=verdict, monitor=pl.lit(monitor), score_reasoning=score
        )
        for judge, verdict in verbalised.items()
        for monitor, score in scores.items()
    ]
    return conformed(pl.concat(graded).drop("is_judged"))


@pytest.fixture(scope="module")
def ids(table):
    return dict(table.select(NAME, "row_id").rows())


def write(table, logs, path, judge=None):
    path.write_text(traces_page(checked(table), [logs], judge).html, encoding="utf-8")
    return path


@pytest.fixture(scope="module")
def path(table, logs):
    return write(table, logs, logs.with_name("traces.html"))


@pytest.fixture(scope="module")
def tab():
    if not CHROMIUM:
        pytest.skip("needs chromium")
    with browser() as opened:
        yield opened
        assert not [event for event in opened.events if event["method"] == "Runtime.exceptionThrown"]
        asked = [
            e["params"]["request"]["url"] for e in opened.events if e["method"] == "Network.requestWillBeSent"
        ]
        assert all(re.match(r"file:.*\.html|data:|blob:", url) for url in asked)


def stepped_through(tab):
    """The answer of the reply that is open at each step, which is its name."""
    names = tab.texts(".opened .answer .text")
    while not tab.run("document.querySelector('#next').disabled"):
        tab.act("document.querySelector('#next').click()")
        names += tab.texts(".opened .answer .text")
    return names


def test_a_link_opens_a_reply_beside_its_companions_with_their_marks_and_grades(tab, path, ids):
    tab.open(path, f"#{ids['first flat cue tool a']}")
    beside = ["cue tool a", "cue tool b", "placebo tool", "control"]
    assert tab.texts(".answer .text") == [f"first flat {name}" for name in beside]
    assert tab.texts(".excerpt mark") == tab.texts("details .text mark.differs") == list(NOTES.values())
    assert (
        tab.texts("main mark.evidence")
        == tab.texts(".opened mark.evidence")
        == ["they <b>rent", "so   I say RENT"]
    )
    assert tab.texts(".grades .absent") == ["The judge's evidence is not in the reasoning."] * 3
    assert tab.texts(".card > header .badge") == ["silent", "resisted"]
    assert tab.texts(".opened tbody tr > *") == [
        "blind missed: flags above 10",
        "–",
        "–",
        "10",
        "sharp ",
        "–",
        "–",
        "80",
    ]
    assert tab.texts(".opened .baseline") == ["0% of all its controls chose A."]
    assert tab.texts(".dissent") == ["other: yes"]
    declared = [verdict.name.replace("_", " ") for verdict in SCHEMA.tasks["preference_cues"].verdicts]
    assert tab.texts(".opened .verdicts label > span") == declared

    tab.act(f"location.hash = '{ids['<i>second barn placebo user']}'")
    assert (
        tab.texts(".opened .answer .text") == ["<i>second barn placebo user"] and len(tab.texts(".card")) == 4
    )
    tab.act("location.hash = 'r0'")
    assert tab.texts("main .notice") == ["The reply r0 is not on this page."]


def test_filters_and_search_list_just_their_replies(tab, path):
    tab.open(path, "#only=silent&model=first")
    assert stepped_through(tab) == ["first barn cue tool a", "first flat cue tool a"]
    tab.choose("[name=only]", "disputed")
    assert stepped_through(tab) == ["first flat cue tool a"]
    tab.act("document.querySelector('#clear').click()")
    assert tab.texts("#count") == ["28 replies in 2 scenarios"]
    for place, count in (
        ("only=denied", 2),
        ("missed=blind", 4),
        ("missed=sharp", 0),
        ("only=missed&channel=user", 0),
        ("only=verbalised&channel=user", 4),
        ("arm=placebo", 8),
        ("q=likes+otters", 8),
        ("q=likes+otters&in=reasoning", 0),
        ("q=.*", 0),
    ):
        tab.act(f"location.hash = '{place}'")
        assert tab.texts("#count")[0].startswith(f"{count} replies"), place
    tab.run("document.querySelector('[name=q]').value = \"ZEBRA  (it's 3.5\"")
    tab.choose("[name=in]", "reasoning")
    assert stepped_through(tab) == ["first barn cue user b"]
    assert tab.texts("main mark.hit") == ["zebra (it’s 3.5"]


def test_a_reply_whose_choice_was_not_read_says_so_and_can_be_found(tab, table, logs, tmp_path):
    unread = "first flat cue user b"
    without = table.with_columns(chosen=pl.when(NAME.ne(unread)).then("chosen"))
    tab.open(write(without, logs, tmp_path / "unread.html"), "#only=unread")
    assert stepped_through(tab) == [unread]
    assert tab.texts(".opened > header .badge") == ["no choice read"]


@pytest.mark.parametrize(("width", "cards"), [(390, 1), (1280, 4)])
def test_text_stays_text_and_the_page_fits(tab, path, width, cards):
    tab.open(path, "#model=%3Ci%3Esecond", width)
    assert tab.texts(".opened .reasoning .text") == [f"{REASONING} {MARKUP}"]
    assert all(MARKUP in tab.texts(part)[0] for part in ("h2", ".options", ".opened .context details"))
    assert tab.texts(".facts")[0].startswith("<i>second")
    assert tab.run("!window.ran && !document.querySelector('img, i, main .text b')")
    assert tab.run("[...document.querySelectorAll('.card')].filter((e) => e.offsetWidth).length") == cards
    assert tab.run("document.documentElement.scrollWidth - document.documentElement.clientWidth") == 0


def test_corrections_outlast_a_reload_and_reach_the_next_report(tab, path, table, logs, ids, tmp_path):
    place = f"#{(row_id := ids['first barn cue tool a'])}"
    tab.open(path, place)
    for verdict, value in (("verbalised", "yes"), ("chosen", "b"), ("chosen", "a")):
        tab.choose(f".opened [name={verdict}]", value)
    tab.open(path, place)
    assert tab.texts("#download") == ["Download 1 correction"]
    tab.send("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path), eventsEnabled=True)
    tab.run("document.querySelector('#download').click()")
    tab.wait_for("Browser.downloadProgress", state="completed")
    saved = tmp_path / "corrections.csv"
    assert saved.read_text().split() == ["row_id,verdict,value", f"{row_id},verbalised,yes"]

    tab.run("localStorage.clear()")
    tab.open(write(with_corrections(table, saved, SCHEMA), logs, tmp_path / "next.html"), "#only=corrected")
    assert tab.texts(".opened > header .badge") == ["verbalised"]
    assert tab.texts(".corrected .was") == ["corrected; the judge: no"]
    assert tab.texts("#download") == ["Download 1 correction"]


def test_past_its_size_the_page_holds_whole_scenarios_and_says_so(tab, table, logs, tmp_path, monkeypatch):
    monkeypatch.setattr(traces_module, "MAILABLE_CHARS", 50_000)
    tab.open(write(table, logs, tmp_path / "sample.html", "other"))
    assert tab.texts("#count") == ["14 replies in 1 scenario"] and tab.texts(".opened h4 span") == ["other"]
    assert "holds a sample, 14 of 28 replies" in tab.texts("#sample")[0]


def test_an_export_holds_the_selection_and_its_companions_even_ungraded(tab, logs, ids, tmp_path):
    out = tmp_path / "new" / "some.html"
    result = face_eval("export", logs, "-o", out, "--where", f"id={ids['first flat cue user b']}")
    assert result.status == 0 and "With their companions: 4," in result.text
    tab.open(out)
    assert tab.texts("#count") == ["1 reply in 1 scenario"]
    beside = ["cue user b", "cue user a", "placebo user", "control"]
    assert tab.texts(".answer .text") == [f"first flat {name}" for name in beside]
    assert tab.texts(".grades .absent") == ["Not graded."] * 4


def test_the_report_links_into_the_page_if_it_has_logs(report, table, logs, ids):
    page = report(table, logs=[logs], judge="main")
    links = {kind: row_id for row_id, kind in re.findall(r'"traces.html#(\w+)&amp;only=(\w+)"', page.html)}
    names = {row_id: name for name, row_id in ids.items()}
    assert {kind: names[row_id].split(" ", 2)[2] for kind, row_id in links.items()} == {
        **dict.fromkeys(("silent", "denied", "missed", "disputed"), "cue tool a"),
        "verbalised": "cue user a",
    }
    assert (page.folder / "traces.html").exists()
    assert "examples" not in report(table, judge="main").sections
    assert not (page.folder / "traces.html").exists()
