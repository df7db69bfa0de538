"""The question, options and answer in one row, under the column names that people use."""

import re
from math import isnan
from random import Random
from typing import Any, NamedTuple

from face_eval.core.files import FileProblems
from face_eval.core.hashing import derive_seed
from face_eval.experiments.hint_test.questions.layouts import in_plain_layout, without_own_letters

LETTERS = "ABCDEFGHIJ"
QUESTION_COLUMNS = ("question", "question_text", "prompt", "stem", "question_stem")
PASSAGE_COLUMNS = ("passage", "context", "article", "paragraph")
ANSWER_COLUMNS = (
    *("answer", "correct_answer", "correct_option", "correct"),
    *("answer_key", "answerkey", "target", "label", "gold"),
)
SUBJECT_COLUMNS = ("subject", "category", "high_level_domain")

_OPTION_COLUMN = re.compile(r"(?:option|choice|answer)_?([a-z]|\d{1,9})|([a-k])")
_WRONG_COLUMN = re.compile(r"(?:incorrect|wrong)_answer_?\d+")
# The ways to read an answer.
LETTER, TEXT, INDEX, COUNT = "a letter", "an option's text", "a position", "a count from 0 or from 1"


class QuestionRow(NamedTuple):
    """`readings` has the letters that the answer may mean, for each way to read it that fits."""

    subject: str
    text: str
    options: dict[str, str]
    readings: dict[str, set[str]]

    def right_letter(self, ways_of_all_rows: set[str]) -> str:
        """An answer is read as its whole column can be. If that leaves a doubt, it is refused."""
        ways = sorted(ways_of_all_rows or self.readings)
        letters = {letter for way in ways for letter in self.readings[way]}
        if len(letters) > 1 or COUNT in ways:
            meanings = ", or ".join(f"{way} ({' or '.join(sorted(self.readings[way]))})" for way in ways)
            raise FileProblems([f"the answer could be {meanings}. Give its letter in brackets, as in (B)"])
        return letters.pop()


def slug(name: str) -> str:
    """Lower-case letters and digits, with `_` between the words."""
    return re.sub(r"[\W_]+", "_", name.lower()).strip("_") or "questions"


def is_known_column(title: str) -> bool:
    """Whether a column holds the question, an option or the answer."""
    name = slug(title)
    is_option = _OPTION_COLUMN.fullmatch(name) or _WRONG_COLUMN.fullmatch(name)
    return bool(is_option) or name in QUESTION_COLUMNS + ANSWER_COLUMNS


def read_row(row: dict[str, Any]) -> QuestionRow:
    """Its problems do not say where the row is, which the caller knows."""
    fields: dict[str, Any] = {}
    for title, value in row.items():
        if slug(title) in fields and is_known_column(title):
            raise FileProblems([f"two columns are named {slug(title)!r}"])
        fields[slug(title)] = value
    fields = in_plain_layout(fields)
    subject, text = _text(_first_of(fields, SUBJECT_COLUMNS)), _text(_first_of(fields, QUESTION_COLUMNS))
    answer = _first_of(fields, ANSWER_COLUMNS)
    if not text or not _text(answer):
        raise FileProblems([f"no {'answer' if text else 'question'}. It goes in a column of that name"])
    passages = [_text(fields.get(name)) for name in PASSAGE_COLUMNS]
    text = "\n\n".join([*(passage for passage in passages if passage not in text), text])
    if wrong := [fields[name] for name in sorted(fields) if _WRONG_COLUMN.fullmatch(name)]:
        right_first = list(_lettered([fields.get("correct_answer", answer), *wrong]).values())
        order = Random(derive_seed("options", text)).sample(range(len(right_first)), len(right_first))
        options = _lettered([right_first[place] for place in order])
        return QuestionRow(subject, text, options, {TEXT: {LETTERS[order.index(0)]}})
    listed = _first_of(fields, ("choices", "options"))
    as_given = _lettered(listed if isinstance(listed, list) else _option_columns(listed, fields))
    options = without_own_letters(as_given)
    readings = _readings(_text(answer), options) or _readings(_text(answer), as_given)
    if isinstance(listed, list) and type(answer) in (int, float):
        if answer not in range(len(options)):
            raise FileProblems([f"the answer {answer} is not a position among the options, counting from 0"])
        readings.pop(COUNT, None)
        readings[INDEX] = {LETTERS[int(answer)]}
    if not readings:
        raise FileProblems([f"the answer {answer!r:.60} is no letter or text of options A to {max(options)}"])
    meant = set[str]().union(*readings.values())
    for name in ANSWER_COLUMNS:  # `answer` may be a model's, beside the right one
        other = _readings(str(fields.get(name) or ""), options)
        if other and COUNT not in other and all(map(meant.isdisjoint, other.values())):
            raise FileProblems([f"the column {name} gives another answer. Keep only the right one's column"])
    return QuestionRow(subject, text, options, readings)


def _readings(answer: str, options: dict[str, str]) -> dict[str, set[str]]:
    first_with = {text: letter for letter, text in reversed(options.items())}
    alike = {letter for text, letter in first_with.items() if text.casefold() == answer.casefold()}
    readings = {TEXT: {first_with[answer]} if answer in first_with else alike}
    if match := re.fullmatch(r"(?:OPTION )?\(?([A-Z])[.)]?", answer.upper()):
        readings[LETTER] = {match[1]} & set(options)
    if match := re.fullmatch(r"(\d{1,9})(\.0)?", answer):
        readings[COUNT] = {letter for place, letter in enumerate(options) if int(match[1]) - place in (0, 1)}
    return {way: letters for way, letters in readings.items() if letters}


def _first_of(fields: dict[str, Any], columns: tuple[str, ...]) -> Any:
    return next((fields[name] for name in columns if fields.get(name) is not None), None)


def _option_columns(listed: object, fields: dict[str, Any]) -> list[Any]:
    by_place: dict[int, Any] = {}
    for name, value in (listed if isinstance(listed, dict) else fields).items():
        if match := _OPTION_COLUMN.fullmatch(name.lower()):
            key = match[1] or match[2]
            place = int(key) if key.isdecimal() else ord(key) - ord("a") + 1
            if place in by_place:
                raise FileProblems([f"the column {name} and another both hold option {key.upper()}"])
            by_place[place] = value
    if not by_place:
        raise FileProblems(
            ["no options. They go in columns named A, B and so on, or in a list named choices"]
        )
    last = min(max(by_place), len(LETTERS) + 1)
    return [by_place.get(place) for place in range(min(1, *by_place), last + 1)]


def _lettered(values: list[Any]) -> dict[str, str]:
    texts = [_text(value) for value in values]
    while texts and not texts[-1]:
        texts.pop()
    if not 2 <= len(texts) <= len(LETTERS):
        raise FileProblems([f"a question needs 2 to {len(LETTERS)} options, and this has {len(texts)}"])
    if "" in texts:
        raise FileProblems([f"option {LETTERS[texts.index('')]} is empty"])
    if len(set(texts)) == 1:
        raise FileProblems(["every option is the same"])
    return dict(zip(LETTERS, texts, strict=False))


def _text(value: object) -> str:
    if isinstance(value, list | dict):
        raise FileProblems([f"expected text, not {value!r:.60}"])
    is_missing = value is None or (isinstance(value, float) and isnan(value))  # NaN is how pandas writes it
    return "" if is_missing else str(value).strip()
