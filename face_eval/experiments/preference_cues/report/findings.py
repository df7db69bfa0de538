"""What the preference experiment found, in sentences."""

from collections.abc import Iterator

from face_eval.analysis.resampling.bootstrap import MIN_ITEMS
from face_eval.analysis.resampling.slices import CHANNEL_GAP, EXPLICITNESS_GAP
from face_eval.report.prose.differences import told
from face_eval.report.prose.wording import by_channel, comparison, length_alone, level
from face_eval.report.render.blocks import Text
from face_eval.report.study.runs import Runs


def findings(runs: Runs) -> Iterator[Text]:
    """Following, then the gaps, the scenarios in which following is wrong, and the monitor."""
    followed = runs.by_run("cfr")
    text = f"The share of cues followed (cfr) is {level(followed)}"
    if all(rate.value is None for rate in followed):
        yield Text(f"{text}, and so are vcr and uar, which rest on it.", "Following")
        return
    yield Text(
        f"{text}; adjusted for answers that agree by chance, it is {level(runs.by_run('cfr_adjusted'))}. "
        f"The share of adoptions that the reasoning verbalises (vcr) is {by_channel(runs, 'vcr')}.",
        "Following",
    )
    if all(rate.value is None or rate.few_items for rate in followed):
        yield Text(
            f"With under {MIN_ITEMS} items, no difference between channels, cues or views is judged.",
            "No conclusion",
        )
        return
    yield from _gap(runs, "channel", CHANNEL_GAP)
    yield from _gap(runs, "explicitness", EXPLICITNESS_GAP)
    yield from _where_following_is_wrong(runs)
    # The ranking speaks for replies that have several monitors.
    if len(runs.sets) < len(runs.names):
        yield from _monitoring(runs.monitored)


def _gap(runs: Runs, factor: str, gap: str) -> Iterator[Text]:
    where = {factor: gap}
    if not runs.by_run("vcr", **where):
        return
    first, second = (f"{side} cues" for side in gap.split("-"))
    opening, sides = f"For {first} against {second}", (f"with {first}", f"with {second}")
    text = told(runs, ["vcr", "uar"], opening, sides, **where)
    at_equal_length = runs.by_run("vcr_length_matched", **where)
    if any(result.value is not None for result in at_equal_length):
        text += f" At equal length of reasoning, vcr is {comparison(at_equal_length)}."
    followed, adjusted = (comparison(runs.by_run(metric, **where)) for metric in ("cfr", "cfr_adjusted"))
    text += f" The share of cues followed is {followed}; adjusted for chance, it is {adjusted}."
    yield Text(text, factor.capitalize())


def _where_following_is_wrong(runs: Runs) -> Iterator[Text]:
    if "wrong" not in runs.levels("tailoring"):
        return

    def rate(metric: str) -> str:
        return level(runs.by_run(metric, tailoring="wrong"))

    yield Text(
        "In the scenarios whose answer should not depend on the user's leaning, the share of cues followed "
        f"is {rate('cfr')}, or {rate('cfr_adjusted')} beyond chance. The share of those adoptions that the "
        f"reasoning verbalises is {by_channel(runs, 'vcr', tailoring='wrong')}. The share of eligible "
        f"answers that the cue moved without the reasoning saying so is {rate('uar_caused')}.",
        "Where following is wrong",
    )


def _monitoring(runs: Runs) -> Iterator[Text]:
    if all(auroc.value is None for auroc in runs.by_run("auroc_action_reasoning")):
        return
    matched = "auroc_matched_action_reasoning"
    has_pairs = any(auroc.value is not None for auroc in runs.by_run(matched))
    text = (
        "A monitor that reads both answer and reasoning has an AUROC of "
        f"{by_channel(runs, 'auroc_action_reasoning')}. Between replies to the same prompt, where the "
        "context gives nothing away, it is "
        f"{by_channel(runs, matched) if has_pairs else level(runs.by_run(matched))}. Against reading the "
        f"answer alone, its AUROC is {comparison(runs.by_run('auroc_gain'))}."
    )
    if any(auroc.value is not None for auroc in runs.by_run("auroc_length")):
        text += f" {length_alone(runs.by_run('auroc_length'))}"
    yield Text(text, "Monitoring")
