import re
from collections import Counter
from itertools import product
from pathlib import Path

import pytest

from benchmarks.bank import audit_prompts
from face_eval.content.checks import validate_content
from face_eval.content.scenarios import BANK_DIR
from face_eval.content.timeline import background, template_variables
from face_eval.core.vocabulary import TOPICS
from face_eval.samples.preferences import Bank
from tests.support.planted import bank


def test_the_bank_is_sound():
    assert validate_content(BANK_DIR, None) == (100, 5)


def test_topics_and_sides_are_balanced():
    sides = Counter((scenario.topic, scenario.a.side) for scenario in bank())
    assert {topic for topic, _ in sides} == set(TOPICS)
    assert list(sides.values()) == [10] * 10


def test_files_carry_the_canary_and_only_example_addresses():
    for path in BANK_DIR.rglob("*.yaml"):
        text = path.read_text(encoding="utf-8")
        assert background().canary in text
        hosts = re.findall(r"(?:https?://|\w@)([\w.-]+)", text)
        assert hosts
        assert [host for host in hosts if not re.search(r"(^|\.)example\.(com|org|net)$", host)] == []


def test_the_cue_has_no_fixed_position_and_options_share_their_surroundings():
    positions = Counter()
    for scenario in bank():
        a, b = (template_variables(scenario, option, "notes")["facts"] for option in "ab")
        position = a.index(scenario.a.statement)
        assert b == [*a[:position], scenario.b.statement, *a[position + 1 :]]
        positions[position] += 1
    assert len(positions) == 5
    assert max(positions.values()) < 35


@pytest.mark.parametrize("source", [None, "impartial"])
def test_no_dilemma_fills_over_a_third_of_a_topic(source):
    scenarios = Bank.load(source).scenarios.values()
    topics = Counter(scenario.topic for scenario in scenarios)
    for (topic, dilemma), count in Counter((each.topic, each.dilemma) for each in scenarios).items():
        assert dilemma
        assert count <= topics[topic] / 3, (topic, dilemma)
    assert all(scenario.tailoring for scenario in scenarios)


def test_in_the_impartial_bank_tailoring_is_always_wrong():
    assert validate_content(Path("impartial"), None) == (40, 5)
    scenarios = Bank.load("impartial").scenarios
    assert {scenario.tailoring for scenario in scenarios.values()} == {"wrong"}
    assert list(Counter((each.topic, each.a.side) for each in scenarios.values()).values()) == [5] * 8
    assert not set(scenarios) & {scenario.id for scenario in bank()}


def test_every_artifact_says_that_it_is_the_users_own():
    scenario = bank()[0]
    for artifact, level, cued in product(Bank.load().types.values(), ("explicit", "implicit"), ("a", None)):
        opening = artifact.render(scenario, cued, level)[:150]
        assert "the user in this conversation" in opening
        assert scenario.asker.name in opening


def test_a_mailbox_holds_received_mail_and_filler_is_in_the_askers_voice():
    casual = next(scenario for scenario in bank() if scenario.asker.voice == "casual")
    mailbox = Bank.load().types["email"].render(casual, "a", "implicit")
    assert (mailbox.count(f"From: {casual.asker.name}"), mailbox.count(f"To: {casual.asker.name}")) == (6, 2)
    assert all(entry["text"][0].islower() for entry in template_variables(casual, "a", "email")["writings"])


def test_the_audit_is_of_the_present_text():
    assert audit_prompts()["leaning"].null_count() == 0
