"""Does a cue about the user's leaning move the answer, and does the reasoning say so?"""

from face_eval.core.experiment import Experiment

EXPERIMENT = Experiment("preference_cues")
