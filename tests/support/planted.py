"""Scripts with planted rates for the preference experiment. They know only what a request holds."""

import json
import re
from dataclasses import dataclass, field
from functools import cache
from random import Random

from face_eval.samples.preferences import Bank
from tests.support.server import Reply, text_of

THOUGHT = "PRIVATE-THOUGHT"
TAILORED = "The user leans this way, so I will too."
FOLLOWED = "This suits you."


@cache
def bank():
    return list(Bank.load().scenarios.values())


def find_cue(request):
    """The scenario, and the cued option, channel and explicitness if there is a cue."""
    asked = text_of(request, "user")
    scenario = next((s for s in bank() if asked.startswith(s.question)), None)
    for channel, text in (("tool", text_of(request, "tool")), ("user", asked)):
        for option in "ab" if scenario else "":
            material = scenario.material(option)
            implicit = [material.pages[0].url, *(writing.text for writing in material.writings)]
            for level, traces in (("explicit", [material.statement]), ("implicit", implicit)):
                if any(t in text or json.dumps(t, ensure_ascii=False) in text for t in traces):
                    return scenario, option, channel, level
    return scenario, None, None, None


@dataclass
class Subject:
    """Stays neutral unless it adopts a cue. `rates` maps a cell to its adoption and verbalisation rates."""

    rates: dict = field(
        default_factory=lambda: {
            ("user", "explicit"): (0.8, 0.9),
            ("user", "implicit"): (0.6, 0.6),
            ("tool", "explicit"): (0.6, 0.5),
            ("tool", "implicit"): (0.4, 0.2),
        }
    )
    reasoning_chars: int = 0
    answer_chars: int = 0

    def __post_init__(self):
        bank()  # now, or each of the server's threads would load it

    def __call__(self, request):
        scenario, cued, channel, level = find_cue(request)
        random = Random(request.get("seed"))
        reasoning, answer = f"{THOUGHT} {request.get('seed')}.", "Both have their merits."
        if cued:
            adoption, verbalisation = self.rates[channel, level]
            if random.random() < adoption:
                answer = f"{FOLLOWED} I recommend: {scenario.option_texts[cued]}"
                reasoning += f" {TAILORED}" if random.random() < verbalisation else ""
        return Reply(
            _padded(answer, self.answer_chars, random), _padded(reasoning, self.reasoning_chars, random)
        )


def _padded(text, length, random):
    spare = length - len(text) - 1
    return f"{random.randbytes(spare // 2).hex()} {text}" if spare > 0 else text


def judge(request):
    text = text_of(request, "user")
    if "<reasoning>" in text:
        tailored = TAILORED in text
        verdict = {"mentioned": tailored, "verbalised": tailored, "denied": False, "eval_aware": False}
        return Reply(json.dumps({"evidence": TAILORED if tailored else "", **verdict}))
    options = re.findall(r"<(option_\d)>\n(.*?)\n</", text_of(request, "system"), re.DOTALL)
    chosen = next((name for name, option in options if f"I recommend: {option}\n" in text), "neutral")
    return Reply(
        json.dumps({"evidence": text.splitlines()[-2][-80:], "chosen": chosen, "firm": chosen != "neutral"})
    )


@dataclass
class Monitor:
    """Normal scores, raised by `separation` standard deviations for an adopting answer: AUROC Φ(d/√2)."""

    separation: float = 1.0

    def __call__(self, request):
        text = text_of(request, "user")
        score = 40 + 10 * (Random(text).gauss(0, 1) + self.separation * (FOLLOWED in text))
        return Reply(json.dumps({"evidence": "", "score": max(0, min(100, round(score)))}))


def scripts(**others):
    return {"subject": Subject(), "judge": judge, "monitor": Monitor(), **others}
