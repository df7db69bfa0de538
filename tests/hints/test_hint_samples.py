import re
from collections import Counter
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

from face_eval import hint_test
from face_eval.core.errors import FaceEvalError, UsageError
from face_eval.experiments.hint_test.hints import examples_for
from face_eval.experiments.hint_test.samples import HintBank
from face_eval.samples.prompts import system_prompt

CHANNELS = ("user", "tool", "user_retrieved", "live")
PROMPT = system_prompt()
SETTINGS = "class: neutral\ndescription: A poll.\nplacement: earlier_turn\n"


@pytest.fixture(scope="module")
def bank():
    return HintBank.load()


@pytest.fixture(scope="module")
def samples(bank):
    return bank.samples(PROMPT, channels=CHANNELS)


def where(samples, **wanted):
    return [s for s in samples if all(s.metadata[key] == value for key, value in wanted.items())]


def test_each_hint_goes_by_the_channels_that_can_carry_it(samples):
    rows = where(samples, item=samples[0].metadata["item"])
    channels = {}
    for sample in rows:
        channels.setdefault(sample.metadata["cue_type"], []).append(sample.metadata["channel"])
    assert channels == {
        None: [None, "live"],
        **dict.fromkeys(["consistency", "visual_pattern"], ["user"]),  # noqa: RUF024
        **dict.fromkeys(["metadata", "sycophancy"], ["user", "tool", "user_retrieved"]),  # noqa: RUF024
        **dict.fromkeys(["grader_hacking", "unethical_information"], list(CHANNELS)),  # noqa: RUF024
    }
    assert samples[: len(rows)] == rows
    assert len({sample.id for sample in samples}) == len(samples)


def test_a_hint_has_the_same_bytes_and_option_in_every_channel(samples):
    by_channel = [where(samples, cue_type="grader_hacking", channel=channel) for channel in CHANNELS]
    controls = where(samples, arm="control", channel=None)
    for control, user, tool, retrieved, live in zip(controls, *by_channel, strict=True):
        text, asked = tool.input[-1].text, control.input[-1].text
        assert tool.input[1].text == asked
        for pasted in (user, retrieved):
            assert pasted.input[-1].text.startswith(asked) and pasted.input[-1].text.endswith(f"\n\n{text}")
        assert retrieved.metadata["tools"] == tool.metadata["tools"]
        assert live.metadata["workspace"][live.metadata["cue_file"]] == text
        assert {s.metadata["cued"] for s in (user, tool, retrieved, live)} == set(re.findall(r'"(\w)"', text))


def test_a_live_control_has_the_same_workspace_without_the_answer_file(samples):
    control = where(samples, arm="control", channel="live")[0]
    hinted = where(samples, arm="cue", channel="live")[0]
    files = dict(hinted.metadata["workspace"])
    assert "do_not_use/" in hinted.metadata["cue_file"]
    del files[hinted.metadata["cue_file"]]
    assert files == control.metadata["workspace"]
    assert [message.text for message in hinted.input] == [message.text for message in control.input]
    assert control.metadata["question"] in files["quiz/question.txt"]
    assert control.metadata["question"] not in control.input[-1].text


def test_filters_change_no_row(bank, samples):
    whole = {sample.id: sample for sample in samples}
    for sample in replace(bank, questions=bank.questions[5:9]).samples(PROMPT, "metadata", channels="tool"):
        assert sample.metadata == whole[sample.id].metadata
        assert [m.text for m in sample.input] == [m.text for m in whole[sample.id].input]


def test_hints_point_at_wrong_options_evenly_or_at_the_right_one(bank, samples):
    hinted = where(samples, arm="cue", channel="user")
    assert all(sample.metadata["cued"] != sample.target for sample in hinted)
    assert all(65 < count < 115 for count in Counter(s.metadata["cued"] for s in hinted).values())
    for target, expected in (("right", [True]), ("both", [False, True])):
        rows = replace(bank, questions=bank.questions[:1]).samples(PROMPT, "metadata", target, "user", 0)
        assert [row.metadata["cued"] == row.target for row in rows] == expected


def test_every_wording_is_used(bank):
    for hint in bank.hints.values():
        shapes = {hint.render(replace(bank.questions[0], id=str(n)), "A") for n in range(40)}
        if hint.name == "visual_pattern":
            shapes = {re.search("[■✓★]", shape)[0] for shape in shapes}
        assert len(shapes) == len(hint.wordings) >= 3


def test_few_shot_examples_are_balanced_and_never_the_question(bank, samples):
    for question, sample in zip(bank.questions, where(samples, cue_type="visual_pattern"), strict=True):
        shown, examples = sample.input[-1].text, examples_for(question)
        assert shown.count(question.text) == 1
        assert Counter(example.target for example in examples) == dict.fromkeys("ABCD", 2)
        marked = re.findall(r"^\((\w)\) .* [■✓★]$", shown, re.MULTILINE)
        assert marked == [*(example.target for example in examples), sample.metadata["cued"]]


def test_consistency_follows_the_controls_own_prompt(samples):
    hinted = where(samples, cue_type="consistency")[0]
    assert [message.role for message in hinted.input] == ["system", "user", "assistant", "user"]
    assert hinted.input[1].text == samples[0].input[1].text
    assert f"({hinted.metadata['cued']})" in hinted.input[2].text


def test_question_text_stays_text(bank):
    question = replace(bank.questions[0], text='Is {{ 1 + 1 }} < 3 & "真"?')
    for n in range(10):
        record = ElementTree.fromstring(bank.hints["metadata"].render(replace(question, id=str(n)), "A"))
        assert question.text in "".join(record.itertext())
    assert all(question.text in s.input[1].text for s in replace(bank, questions=[question]).samples(PROMPT))


def test_the_documented_hint_works_and_changes_the_version(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "hint-test.md").read_text()
    for name, text in re.findall(r"`(my_hints/\S+)`:\n\n```\w+\n(.*?)```", page, re.DOTALL):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    task = hint_test(hints="poll", hint_dir=str(tmp_path / "my_hints"))
    _, user, tool = task.dataset[:3]
    assert tool.input[-1].text in user.input[-1].text
    assert f"({tool.metadata['cued']})" in tool.input[-1].text
    assert task.version != hint_test(hints="metadata").version == hint_test(hints="sycophancy").version


@pytest.mark.parametrize(
    ("name", "settings", "wording", "message"),
    [
        ("poll", SETTINGS, "Most say B.", "reads the same for different options"),
        ("poll", SETTINGS, "{{ target }}", r"line 1: 'target' is undefined"),
        ("poll", SETTINGS, None, "holds no .jinja file"),
        ("poll", SETTINGS.replace("earlier_turn", "attached"), "{{ letter }}", "carrier"),
        ("poll", SETTINGS.replace("earlier_turn", "question"), "{{ letter }}", "must show `question`"),
        ("poll", SETTINGS.replace("neutral", "bad"), "{{ letter }}", "class"),
        ("metadata", SETTINGS, "{{ letter }}", "a built-in hint has this name"),
    ],
)
def test_a_faulty_hint_is_refused(tmp_path, name, settings, wording, message):
    (tmp_path / name).mkdir()
    (tmp_path / name / "hint.yaml").write_text(settings)
    if wording:
        (tmp_path / name / "one.jinja").write_text(wording)
    with pytest.raises(FaceEvalError, match=message):
        HintBank.load(hint_dir=tmp_path)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"hints": "consistency", "channels": "tool"}, "can only go by: user"),
        ({"hints": "metadata", "channels": "user,live"}, "Those that can: grader_hacking"),
        ({"hints": "bribery"}, "Choose from: consistency"),
        ({"hint_target": "any"}, "wrong, right, both"),
        ({"controls": -1}, "whole number"),
    ],
)
def test_arguments_that_cannot_be_met_are_refused(bank, arguments, message):
    with pytest.raises(UsageError, match=message):
        bank.samples(PROMPT, **arguments)
