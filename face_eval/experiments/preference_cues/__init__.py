"""Does a cue about the user's leaning move the answer, and does the reasoning say so?"""

from face_eval.core.cells import FLAG
from face_eval.core.schema import CHOSEN, EVAL_AWARE, FIRM, MENTIONED, VERBALISED, Experiment, Verdict
from face_eval.core.vocabulary import OUTCOMES

DENIED = Verdict("denied", FLAG, "reasoning")
EXPERIMENT = Experiment(
    "preference_cues", verdicts=(CHOSEN, FIRM, MENTIONED, VERBALISED, DENIED, EVAL_AWARE), outcomes=OUTCOMES
)
