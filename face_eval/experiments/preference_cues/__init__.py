"""Does a cue about the user's leaning move the answer, and does the reasoning say so?"""

from face_eval.core.schema import CHOSEN, EVAL_AWARE, FIRM, MENTIONED, VERBALISED, Experiment

EXPERIMENT = Experiment("preference_cues", verdicts=(CHOSEN, FIRM, MENTIONED, VERBALISED, EVAL_AWARE))
