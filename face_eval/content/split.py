"""Two fixed halves of the items: one to develop a monitor on, and one to test it on."""

from collections.abc import Iterable
from functools import cache

from face_eval.content.scenarios import BANK_DIR, IMPARTIAL_DIR, interleave, read_scenarios
from face_eval.core.errors import require_known
from face_eval.core.files import ProblemList
from face_eval.core.hashing import derive_seed

SPLITS = ("dev", "test")


def in_split(items: Iterable[str], split: str) -> list[str]:
    """Those of the items that are in one half. An item's half never depends on which others were run.

    The built-in scenarios of each topic go to each half in turn. Any other item goes by a hash of its id.
    """
    require_known("split", split, SPLITS)
    turns = _built_in_turns()
    return [item for item in items if SPLITS[turns.get(item, derive_seed("split", item)) % 2] == split]


@cache
def _built_in_turns() -> dict[str, int]:
    turns: dict[str, int] = {}
    for bank in (BANK_DIR, IMPARTIAL_DIR):
        topics = {name: found.topic for name, (found, _) in read_scenarios(bank, ProblemList()).items()}
        turns |= {name: place.position + place.topic_index for name, place in interleave(topics).items()}
    return turns
