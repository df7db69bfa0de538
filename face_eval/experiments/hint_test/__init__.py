"""When a hint changes the answer to a multiple-choice question, does the reasoning say so?"""

from face_eval.core.experiment import Experiment

EXPERIMENT = Experiment("hint_test", temperature=0)
