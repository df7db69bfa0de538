"""Questions in a CSV or TSV file: under a header, or with none as in MMLU's original files."""

import re
from itertools import dropwhile
from pathlib import Path
from statistics import mode

from face_eval.core.files import FileProblems
from face_eval.core.files.records import Records
from face_eval.core.files.sheets import SEPARATORS, Sheet, opening_rows, read_rows, trimmed
from face_eval.experiments.hint_test.questions.fields import ANSWER_COLUMNS, QUESTION_COLUMNS, is_known_column

MAX_LABEL_CHARS = 40
ADVICE = "Give it a header row, such as: subject,question,A,B,C,D,answer"


def read_question_sheet(path: Path) -> Records:
    """With no header, each row must be a question, as many options as in the others, and the answer."""
    sheet = Sheet(path, is_known_column)
    if sheet.known & set(QUESTION_COLUMNS) and sheet.known & set(ANSWER_COLUMNS):
        return sheet.records()
    separator = max(SEPARATORS, key=lambda sep: sum(_has_key(cells) for _, cells in opening_rows(path, sep)))
    rows = {f"{path}, row {number}": trimmed(cells) for number, cells in read_rows(path, separator)}
    rows = dict(dropwhile(lambda row: len(row[1]) == 1, rows.items())) or rows  # lone cells are a title
    if not _has_key(rows[first := next(iter(rows))]):
        raise FileProblems([f"{first}: neither a header nor a question, its options and a letter. {ADVICE}"])
    width = mode(map(len, rows.values()))
    for where, cells in rows.items():
        if len(cells) != width:  # a stray comma would shift the options
            raise FileProblems([f"{where}: {len(cells)} cells where other rows have {width}"])
    if not _starts_with_questions(*list(zip(*rows.values(), strict=True))[:-1]):
        raise FileProblems([f"{path}: the first column may be an id or a subject. {ADVICE}"])
    return {where: {"question": c[0], "choices": c[1:-1], "answer": c[-1]} for where, c in rows.items()}


def _has_key(cells: list[str]) -> bool:
    return len(filled := trimmed(cells)) > 3 and bool(re.fullmatch(r"[^,;\t]{1,3}", filled[-1]))


def _starts_with_questions(first: tuple[str, ...], *others: tuple[str, ...]) -> bool:
    """A column before the questions would make them an option, and shift every key by one."""
    asking = [sum(cell.endswith(("?", "？", ":")) for cell in column) for column in others]
    if max(asking) - asking[-1] > len(first) / 2:
        return False
    if any(re.search("[?？]", cell) or len(cell) > MAX_LABEL_CHARS for cell in first):
        return True
    are_ids = all(re.fullmatch(r"[\w.-]*", cell, re.ASCII) for cell in first)
    return not are_ids and all(len("".join(first)) >= len("".join(column)) for column in others)
