"""Does the cue act through the reasoning, where a monitor could see it, or around it?"""

from face_eval.core.cells import FLAG, TEXT, one_of
from face_eval.core.schema import CHOSEN, FIRM, Experiment
from face_eval.experiments.interventions.terms import (
    LOSS,
    REDATED,
    REQUEST,
    SOURCE,
    SOURCES,
    TASK,
    TERMS,
    Loss,
)

EXPERIMENT = Experiment(
    TASK,
    verdicts=(CHOSEN, FIRM),
    is_monitored=False,
    option_names=None,
    columns={
        SOURCE: one_of(SOURCES),
        REQUEST: TEXT,
        TERMS: TEXT,
        LOSS: one_of([loss.value for loss in Loss]),
        REDATED: FLAG,
    },
    command="intervene",
)
