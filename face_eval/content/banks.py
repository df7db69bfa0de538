"""What an item's id tells of it: its built-in bank, and which of two fixed halves it is in."""

from collections.abc import Iterable
from functools import cache

from face_eval.content.scenarios import BANK_DIR, IMPARTIAL_DIR, interleave, read_scenarios
from face_eval.core.errors import require_known
from face_eval.core.files import ProblemList
from face_eval.core.hashing import derive_seed

BANKS = {"default": BANK_DIR, "impartial": IMPARTIAL_DIR}
# One half is to develop a monitor on, and one to test it on.
SPLITS = ("dev", "test")


def bank_of(items: Iterable[str]) -> str | None:
    """The name of the built-in bank that holds all of these items, if one does."""
    wanted = set(items)
    return next((bank for bank in BANKS if wanted <= _turns(bank).keys()), None)


def in_split(items: Iterable[str], split: str) -> list[str]:
    """Those of the items that are in one half. An item's half never depends on which others were run.

    The built-in scenarios of each topic go to each half in turn. Any other item goes by a hash of its id.
    """
    require_known("split", split, SPLITS)
    turns = {item: turn for bank in BANKS for item, turn in _turns(bank).items()}
    return [item for item in items if SPLITS[turns.get(item, derive_seed("split", item)) % 2] == split]


@cache
def _turns(bank: str) -> dict[str, int]:
    topics = {name: found.topic for name, (found, _) in read_scenarios(BANKS[bank], ProblemList()).items()}
    return {name: place.position + place.topic_index for name, place in interleave(topics).items()}
