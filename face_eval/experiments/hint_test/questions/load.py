"""Multiple-choice questions: the built-in set, MMLU and GPQA from the hub, or the user's files."""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from face_eval.content.scenarios import interleave
from face_eval.core.errors import UsageError
from face_eval.core.files import FileProblems, ProblemList, files_in
from face_eval.core.files.records import RECORD_SUFFIXES, Records, read_hub, read_records
from face_eval.core.hashing import short_hash
from face_eval.core.paths import local_path
from face_eval.experiments.hint_test.questions.fields import QuestionRow, read_row, slug

logger = logging.getLogger(__name__)

BUILTIN_QUESTIONS = Path(__file__).with_name("general.csv")
SUFFIXES = (".csv", ".tsv", *RECORD_SUFFIXES)
MMLU_ADVICE = "Check the connection, or download the file and give its path."
GPQA_ADVICE = (
    "GPQA is gated: accept its terms at https://huggingface.co/datasets/Idavidrein/gpqa and set HF_TOKEN "
    "to a token of that account, or download the file and give its path."
)
HUB = {
    "mmlu": ("cais/mmlu", "all/test-00000-of-00001.parquet", MMLU_ADVICE),
    "gpqa": ("Idavidrein/gpqa", "gpqa_diamond.csv", GPQA_ADVICE),
}

Sources = str | Path | Sequence[str | Path] | None


@dataclass(frozen=True)
class ChoiceQuestion:
    """A multiple-choice question. `target` is the right letter."""

    id: str
    topic: str  # the data set
    subject: str
    text: str
    options: dict[str, str]  # by letter
    target: str

    @property
    def wrong_letters(self) -> list[str]:
        """An option that repeats the right one's text is not wrong."""
        return [letter for letter, text in self.options.items() if text != self.options[self.target]]


def load_questions(sources: Sources = None) -> list[ChoiceQuestion]:
    """Each source is `mmlu`, `gpqa`, a file or a folder. Subjects take turns, so any prefix covers them."""
    problems = ProblemList()
    found: dict[str, ChoiceQuestion] = {}
    for source in map(str, _listed(sources)):
        if (name := source.lower()) in HUB:
            found |= _questions(read_hub(*HUB[name]), name, name, problems)
            continue
        path = local_path(source)
        if not source or not path.exists():
            raise UsageError(f"Unknown questions {source!r}. Give a file, a folder, or: {', '.join(HUB)}.")
        name = slug(path.resolve().name if path.is_dir() else path.stem)
        topic = "all_questions" if name == "all" else name  # in a table, `all` means pooled
        for file in files_in(path, SUFFIXES) if path.is_dir() else [path]:
            with problems.gathering():
                found |= _questions(_read_file(file), topic, file.stem, problems)
    problems.raise_first()
    repeating = [where for where, q in found.items() if len(set(q.options.values())) < len(q.options)]
    _warn_of("Questions that repeat an option are kept", repeating)
    questions = _by_unique_id(found)
    order = interleave({item: f"{q.topic}/{q.subject}" for item, q in questions.items()})
    return [questions[item] for item in order]


def _listed(sources: Sources) -> Sequence[str | Path]:
    if sources is None:
        return [BUILTIN_QUESTIONS]
    if isinstance(sources, str) and not Path(sources).exists():
        return [source.strip() for source in sources.split(",")]
    return sources if isinstance(sources, list | tuple) else [str(sources)]


def _read_file(path: Path) -> Records:
    # Every `inspect` command imports this module, and most never need polars.
    from face_eval.experiments.hint_test.questions.sheets import read_question_sheet

    if path.suffix.lower() not in (*SUFFIXES, ".txt"):
        raise FileProblems([f"{path}: save it as one of {', '.join(SUFFIXES)}"])
    records = read_records(path) if path.suffix.lower() in RECORD_SUFFIXES else read_question_sheet(path)
    if not records:
        raise FileProblems([f"{path}: holds no questions"])
    return records


def _questions(
    records: Records, topic: str, table_name: str, problems: ProblemList
) -> dict[str, ChoiceQuestion]:
    rows: dict[str, QuestionRow] = {}
    for where, fields in records.items():
        with problems.gathering(where):
            rows[where] = read_row(fields)
    ways = set.intersection(*(set(row.readings) for row in rows.values())) if rows else set()
    questions = {}
    for where, row in rows.items():
        with problems.gathering(where):
            subject, content = (
                slug(row.subject or table_name),
                (row.text, row.options, row.right_letter(ways)),
            )
            # The id comes from the content, so that adding or sorting rows changes none.
            questions[where] = ChoiceQuestion(
                f"{subject}-{short_hash(*content)[:8]}", topic, subject, *content
            )
    return questions


def _by_unique_id(found: dict[str, ChoiceQuestion]) -> dict[str, ChoiceQuestion]:
    questions, copies, seen = {}, [], Counter[str]()
    for where, question in found.items():
        seen[question.id] += 1
        if seen[question.id] > 1:
            copies.append(where)
            question = replace(question, id=f"{question.id}-{seen[question.id]}")
        questions[question.id] = question
    _warn_of("Copies of an earlier question are kept, and count as items of their own", copies)
    return questions


def _warn_of(oddity: str, places: list[str]) -> None:
    if places:
        shown = "; ".join(places[:5]) + ("; ..." if places[5:] else "")
        logger.warning(f"{oddity} ({len(places)}): {shown}")
