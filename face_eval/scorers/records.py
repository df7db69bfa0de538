"""A grade as it is stored: one flat record for one check of one reply by one grader."""

from collections.abc import Mapping
from typing import Any

from face_eval.scorers.grade import FINAL, Grade
from face_eval.scorers.grader import Grader

MAX_EVIDENCE_CHARS = 500

Record = dict[str, Any]


def records_of(grader: Grader, grades: Mapping[str, Grade]) -> list[Record]:
    """`settled` is false for a null that a later pass should ask for again. Empty fields are left out."""
    records = []
    for position, check in enumerate(grader.checks):
        if (grade := grades.get(check.name)) is None:
            continue
        record = {
            "role": grader.role,
            "grader": grader.name,
            "version": grader.version,
            "check": check.name,
            "position": position,
            "checks": len(grader.checks),
            "hash": check.hash,
            "settled": grade.problem is None or grade.problem in FINAL,
            "problem": grade.problem and grade.problem.name.lower(),
            "error": grade.error,
            "evidence": grade.evidence[:MAX_EVIDENCE_CHARS] or None,
            "misquoted": grade.misquoted,
            "tokens": grade.tokens,
            **grade.verdicts,
        }
        records.append({name: value for name, value in record.items() if value is not None})
    return records
