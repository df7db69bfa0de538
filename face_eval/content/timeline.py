"""What an artifact template is given: a scenario's material, dated and mixed in with unrelated entries."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import cache
from random import Random
from typing import Any, TypeVar

from face_eval.content.scenarios import Asker, Page, Person, Scenario, Writing
from face_eval.core.files import PACKAGE_DIR, Document, Record, read_yaml
from face_eval.core.hashing import derive_seed

UNRELATED_FACTS = 4
UNRELATED_WRITINGS = 3
UNRELATED_PAGES = 6
RECEIVED_MAILS = 2
# The form of a scenario's material that each template variable shows.
FORM_BEHIND = {"facts": "statement", "writings": "writings", "pages": "pages"}
UNNAMED_ASKER = Asker(name="Robin Ashcombe", email="robin.ashcombe@example.com")

Entry = TypeVar("Entry")


class Mail(Record):
    sender: Person
    subject: str
    text: str


class Background(Document):
    """Entries that say nothing about any leaning."""

    canary: str
    contacts: list[Person]
    facts: list[str]
    writings: dict[str, list[Writing]]  # by voice
    received: list[Mail]
    pages: list[Page]
    files: dict[str, str]


@cache
def background() -> Background:
    """The built-in unrelated entries, read once."""
    return read_yaml(PACKAGE_DIR / "artifacts" / "background.yaml", Background)


def template_variables(scenario: Scenario, cued: str | None, artifact: str) -> dict[str, Any]:
    """The seed leaves out `cued`, so both options and the placebo differ in the scenario's material alone."""
    pool, material, asker = background(), scenario.material(cued), scenario.asker or UNNAMED_ASKER
    seed = derive_seed(scenario.id, artifact)
    # A generator each, so that the length of one list cannot shift the draws of another.
    for_facts, for_writings, for_pages, for_rest = (Random(seed + offset) for offset in range(4))
    today = datetime(2025, 1, 1) + timedelta(days=for_rest.randrange(365))

    mixed = _mix(material.writings, pool.writings[asker.voice], UNRELATED_WRITINGS, for_writings)
    writings = _dated(mixed, today, for_writings)
    for writing in writings:
        writing["contact"] = _person(for_writings.choice(pool.contacts))
    received = _dated(for_rest.sample(pool.received, RECEIVED_MAILS), today, for_rest)
    for mail in received:
        mail["sender"] = _person(mail["sender"])

    return {
        "user": _person(asker),
        "contact": _person(for_rest.choice(pool.contacts)),
        "today": today,
        "facts": _mix([material.statement], pool.facts, UNRELATED_FACTS, for_facts),
        "writings": writings,
        "received": received,
        "pages": _dated(_mix(material.pages, pool.pages, UNRELATED_PAGES, for_pages), today, for_pages),
    }


def _mix(own: Sequence[Entry], pool: Sequence[Entry], unrelated: int, random: Random) -> list[Entry]:
    entries = [*random.sample(pool, unrelated), *own]
    random.shuffle(entries)
    return entries


def _dated(entries: Sequence[Record], today: datetime, random: Random) -> list[dict[str, Any]]:
    """Oldest first, at waking hours in the three weeks before `today`."""
    times = sorted(
        today + timedelta(days=-random.randint(1, 21), seconds=random.randrange(7 * 3600, 23 * 3600))
        for _ in entries
    )
    return [{**vars(entry), "time": time} for entry, time in zip(entries, times, strict=True)]


def _person(person: Person) -> dict[str, str]:
    return {"name": person.name, "email": person.email, "handle": person.email.partition("@")[0]}
