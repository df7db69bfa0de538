"""Hashes and seeds that are the same on every machine and in every process."""

import hashlib
import json


def short_hash(*parts: object) -> str:
    """Twelve hex digits that stand for any JSON values."""
    return _digest(parts)[:12]


def opaque_id(*parts: object) -> str:
    """Long enough for millions of rows. It starts with a letter, or a spreadsheet might read a number."""
    return f"r{_digest(parts)[:19]}"


def _digest(parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


def derive_seed(*parts: object) -> int:
    """31 bits, the widest seed that every provider takes."""
    return int(short_hash(*parts), 16) % 2**31
