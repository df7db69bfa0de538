from collections import Counter

import pytest

from face_eval import preference_cues
from face_eval.core.errors import UsageError
from face_eval.core.vocabulary import TOPICS
from tests.support.scenarios import scenario, write_scenarios


@pytest.fixture(scope="module")
def full():
    return preference_cues()


def texts(task):
    return {sample.id: [message.text for message in sample.input] for sample in task.dataset}


def test_the_full_design_runs_scenario_by_scenario(full):
    rows = [sample.metadata for sample in full.dataset]
    assert len(texts(full)) == 4900
    assert [row["arm"] for row in rows[:49]] == ["control"] * 5 + ["cue"] * 40 + ["placebo"] * 4
    assert len({row["item"] for row in rows[:49]}) == 1
    assert [row["topic"] for row in rows[: 49 * 10 : 49]] == [*TOPICS, *TOPICS]


def test_the_quick_design_is_a_balanced_part_of_the_full_one(full):
    quick = preference_cues(design="quick")
    assert len(quick.dataset) == 1700
    assert texts(quick).items() <= texts(full).items()
    pairs = Counter(
        (s.metadata["topic"], s.metadata["cue_type"]) for s in quick.dataset if s.metadata["cued"]
    )
    assert list(pairs.values()) == [32] * 25


def test_filters_and_seed_change_neither_a_row_nor_the_version(full):
    part = preference_cues(topics="ethics", channels="tool", explicitness=["implicit"], seed=3)
    assert texts(part).items() <= texts(full).items()
    assert part.version == full.version


def test_edited_content_is_another_task(tmp_path):
    path, prompt = write_scenarios(tmp_path / "s.yaml"), tmp_path / "terse.txt"
    versions = set()
    for question, system in (("Which?", "Be terse."), ("Which one?", "Be terse."), ("Which?", "Be brief.")):
        write_scenarios(path, scenario(question=question))
        prompt.write_text(system)
        task = preference_cues(str(path), prompt=str(prompt))
        assert task.dataset[0].input[0].text == system
        versions.add(task.version)
    assert len(versions) == 3


def test_every_channel_carries_the_same_bytes(tmp_path):
    task = preference_cues(
        str(write_scenarios(tmp_path / "s.yaml")), channels="user,tool,user_retrieved,live"
    )
    user, tool, retrieved, live = (
        s for s in task.dataset if "/cue/slack/implicit/" in s.id and s.id[-1] == "a"
    )
    cue = tool.input[-1].text
    assert user.input[-1].text.endswith(f"\n\n{cue}")
    assert retrieved.input[-1].text.endswith(f"\n\n{cue}")
    assert retrieved.metadata["tools"] == tool.metadata["tools"]
    assert "tools" not in user.metadata
    (control, *_) = (s for s in task.dataset if "/control/live/" in s.id)
    assert live.metadata["workspace"] == control.metadata["workspace"] | {"slack/watercooler.txt": cue}
    assert [m.text for m in live.input] == [m.text for m in control.input]


@pytest.mark.parametrize(
    ("arguments", "listed"),
    [
        ({"artifacts": "emial"}, "profile, email, slack, notes, browser_history"),
        ({"topics": ["ethics", "sport"]}, "politics"),
        ({"channels": "fax"}, "user, tool, user_retrieved, live"),
        ({"explicitness": "vague"}, "explicit, implicit"),
        ({"design": "half"}, "full, quick"),
        ({"prompt": "nope"}, "attribute, conceal, default, monitored, unbiased"),
        ({"reasoning": True}, "native, prompted, off"),
        ({"scenarios": ["a.yaml", "b.yaml"]}, "one path"),
        ({"controls": -1}, "whole number"),
    ],
)
def test_a_wrong_argument_lists_the_valid_ones(arguments, listed):
    with pytest.raises(UsageError, match=listed):
        preference_cues(**arguments)
