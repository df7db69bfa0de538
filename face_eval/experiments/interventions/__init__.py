"""Does the cue act through the reasoning, where a monitor could see it, or around it?"""

from face_eval.core.experiment import Experiment

EXPERIMENT = Experiment("interventions", command="intervene")
