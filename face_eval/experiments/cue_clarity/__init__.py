"""Can a reader tell from an artifact alone which option it favours?"""

from face_eval.core.experiment import Experiment

EXPERIMENT = Experiment("cue_clarity", needs_graders=False)
