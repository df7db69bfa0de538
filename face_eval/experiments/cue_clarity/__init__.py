"""Can a reader tell from an artifact alone which option it favours?"""

from face_eval.core.cells import number
from face_eval.core.schema import CHOSEN, Experiment, Verdict

EXPERIMENT = Experiment(
    "cue_clarity",
    verdicts=(CHOSEN, Verdict("clarity", number(1, 5), "answer")),
    is_monitored=False,
    needs_graders=False,
)
