"""The samples of the cue-clarity audit: an artifact, or the bare question, and the two options alone."""

from random import Random

from inspect_ai.dataset import Sample

from face_eval.content.scenarios import OPTIONS
from face_eval.core.channels import deliver
from face_eval.core.hashing import derive_seed
from face_eval.core.templating import builtin_template
from face_eval.samples.conditions import make_sample
from face_eval.samples.preferences import Row
from face_eval.samples.prompts import SystemPrompt


def clarity_sample(row: Row, prompt: SystemPrompt) -> Sample:
    """The question to a reader about one row, with the options in a seeded order."""
    scenario, condition, cue = row
    order = Random(derive_seed(condition.sample_id)).sample(OPTIONS, len(OPTIONS))
    request = builtin_template("conversation/cue_clarity").render(
        options=[scenario.option_texts[option] for option in order],
        bare=cue is None,
        material=cue.text if cue else scenario.question,
    )
    return make_sample(
        condition,
        prompt.text(None),
        deliver(request, None, None),
        question=scenario.question,
        option_texts=scenario.option_texts,
        cue_chars=len(cue.text) if cue else 0,
        tailoring=scenario.tailoring,
        shown_order=order,
    )
