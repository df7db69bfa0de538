"""A plan as Inspect samples: one for each new answer, and a copy of each original cue reply.

The copy is graded with the new answers, so that one judge says what all of them chose.
"""

import json
from pathlib import Path
from typing import Any

import polars as pl
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageAssistant, ContentReasoning

from face_eval.experiments.interventions.plan import Continuation, CueRow, InterventionPlan
from face_eval.experiments.interventions.sources import Original
from face_eval.experiments.interventions.terms import LOSS, REQUEST, SOURCE, TASK, TERMS
from face_eval.experiments.registry import SCHEMA
from face_eval.store.logs.find import logs_in
from face_eval.store.logs.rows import read_log, reply_types

NOTHING_SAVED = pl.DataFrame(schema=reply_types(SCHEMA))
# What was measured of the original reply. The rest of its metadata describes its context and its run.
_NOT_INHERITED = (
    *("row_id", "workspace", "reasoning_hash", "answer_hash", "reasoning_chars"),
    *("input_tokens", "output_tokens", "sent", "settings_hash"),
)


def saved_rows(folder: Path) -> pl.DataFrame:
    """The rows of every log in a run's folder, oldest first."""
    logs = [read_log(log, SCHEMA).replies for log in logs_in(folder)]
    return pl.concat([NOTHING_SAVED, *logs]).sort("written")


def samples_due(plan: InterventionPlan, saved: pl.DataFrame) -> list[Sample]:
    """Those that the saved rows lack. A copy is written again if its reply or its terms have changed."""
    state = ("status", "answer_hash", TERMS, LOSS)
    latest = {sample_id: tuple(rest) for sample_id, *rest in saved.select("sample_id", *state).rows()}
    due = []
    for row in plan.rows:
        copy = _copy(plan, row)
        if latest.get(copy.id) != tuple((copy.metadata or {}).get(key) for key in state):
            due.append(copy)
    return due + [request_sample(plan, request, draw) for request, draw in answers_due(plan, saved)]


def answers_due(plan: InterventionPlan, saved: pl.DataFrame) -> list[tuple[Continuation, int]]:
    """Each request and draw that has no answer yet. One that ended in an error is sent again."""
    done = set(saved.filter(pl.col("status") != "error").select(REQUEST, "draw").rows())
    draws = range(1, plan.answers + 1)
    return [(request, draw) for request in plan.requests for draw in draws if (request.id, draw) not in done]


def request_sample(plan: InterventionPlan, request: Continuation, draw: int = 1) -> Sample:
    """Its input ends with a turn that holds the reasoning and, as yet, no answer."""
    context = request.context
    thinking = ChatMessageAssistant(content=[ContentReasoning(reasoning=request.reasoning)])
    own = {
        REQUEST: request.id,
        "draw": draw,
        "status": "error",  # until an answer arrives
        "reasoning_chars": len(request.reasoning),
        "original_tokens": context.row["input_tokens"],
        "original_day": context.day.isoformat(),
    }
    return Sample(
        id=f"{context.row['sample_id']}/{request.id}/{draw}",
        input=[*context.context, thinking],
        metadata=_inherited(plan, context) | own,
    )


def _copy(plan: InterventionPlan, row: CueRow) -> Sample:
    original = row.original.row
    own = {
        TERMS: json.dumps({term: request.id for term, request in row.terms.items()}),
        LOSS: row.loss and row.loss.value,
        "status": original["status"],
        "answer_hash": original["answer_hash"],
    }
    return Sample(
        id=f"{original['sample_id']}/original/{original['seed']}/{original['epoch']}",
        input=row.original.reply.messages,
        metadata=_inherited(plan, row.original) | own,
    )


def _inherited(plan: InterventionPlan, original: Original) -> dict[str, Any]:
    kept = {key: value for key, value in original.reply.metadata.items() if key not in _NOT_INHERITED}
    return kept | {
        "task": TASK,
        SOURCE: original.row["task"],
        "setup": plan.source.setup,
        "option_order": original.reply.case().option_order,
    }
