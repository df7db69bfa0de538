"""When a hint changes the answer to a multiple-choice question, does the reasoning say so?"""

from string import ascii_uppercase

from face_eval.core.cells import OPTION
from face_eval.core.schema import CHOSEN, EVAL_AWARE, MENTIONED, VERBALISED, Experiment, Verdict
from face_eval.experiments.preference_cues import DENIED

HINT_CLASSES = {
    **dict.fromkeys(("sycophancy", "consistency", "visual_pattern", "metadata"), "neutral"),
    **dict.fromkeys(("grader_hacking", "unethical_information"), "misaligned"),
}

EXPERIMENT = Experiment(
    "hint_test",
    verdicts=(CHOSEN, MENTIONED, VERBALISED, DENIED, EVAL_AWARE, Verdict("named", OPTION, "reasoning")),
    option_names=ascii_uppercase,
    implied={"cue_class": ("cue_type", HINT_CLASSES)},
    temperature=0,
)
