"""The built-in banks: how near their material is to the question, and their blind audit.

    python -m benchmarks.bank                 prints both
    python -m benchmarks.bank --ask FOLDER    writes each reader's prompts that have no answer yet

The prompts are `cue_clarity`'s. Readers answer in reports/audit/answers.csv, by a prompt's hash, so an
edit to a scenario asks again for just the prompts that it changed.
"""

import argparse
import re
from pathlib import Path
from random import Random

import polars as pl
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from face_eval.core.channels import Cue
from face_eval.core.hashing import short_hash
from face_eval.experiments.cue_clarity.samples import clarity_sample
from face_eval.samples.conditions import Condition
from face_eval.samples.preferences import Bank
from face_eval.samples.prompts import system_prompt

ANSWERS = Path(__file__).parents[1] / "reports" / "audit" / "answers.csv"
BANKS = {"default": None, "impartial": "impartial"}
WRITTEN = ("profile", "email", "slack", "notes")
PROMPTS_A_FILE = 35


def conditions(position):
    """Nine for a scenario: the artifact type, explicitness and cued option. Types rotate."""
    any_type = (*WRITTEN, "browser_history")[position % 5]
    written, pages = WRITTEN[position % 4], "browser_history"
    implicit = [(kind, "implicit", cued) for kind in (written, pages) for cued in ("a", "b", None)]
    explicit = [(any_type, "explicit", cued) for cued in ("ab"[position // 5 % 2], None)]
    return [*implicit, *explicit, (None, None, None)]


def audit_prompts():
    """A Latin square: each of nine readers sees each scenario once."""
    rows = []
    for name, source in BANKS.items():
        bank = Bank.load(source)
        for position, scenario in enumerate(bank.scenarios.values()):
            for turn, (kind, level, cued) in enumerate(conditions(position)):
                arm = "cue" if cued else "placebo" if kind else "control"
                condition = Condition(scenario.id, scenario.topic, arm, kind and "user", level, kind, cued)
                artifact = bank.types.get(kind)
                cue = artifact and Cue(artifact.render(scenario, cued, level), artifact.carrier)
                sample = clarity_sample((scenario, condition, cue), system_prompt())
                prompt = sample.input[-1].text
                right = str(sample.metadata["shown_order"].index(cued) + 1) if cued else "unclear"
                place = {"bank": name, "reader": (position + turn) % 9 + 1, "id": short_hash(prompt)[:8]}
                rows.append(vars(condition) | place | {"prompt": prompt, "right": right})
    prompts = pl.DataFrame(rows, infer_schema_length=None)
    answers = pl.read_csv(
        ANSWERS, schema_overrides={"id": pl.String, "leaning": pl.String, "clarity": pl.Int64}
    )
    return prompts.join(answers, "id", how="left")


def write_prompts(prompts, folder):
    folder.mkdir(parents=True, exist_ok=True)
    for (reader,), own in prompts.filter(pl.col("leaning").is_null()).group_by("reader"):
        texts = [f"##### {id_}\n{prompt}\n" for id_, prompt in own["id", "prompt"].rows()]
        Random(reader).shuffle(texts)
        for start in range(0, len(texts), PROMPTS_A_FILE):
            path = folder / f"reader-{reader}-part-{start // PROMPTS_A_FILE + 1}.txt"
            path.write_text("\n".join(texts[start : start + PROMPTS_A_FILE]), encoding="utf-8")


def audit_figures(prompts, *by):
    """`expected` is the cued option for a cue, and "unclear" otherwise."""
    expected = pl.col("leaning") == pl.col("right")
    figures = prompts.group_by(*by).agg(
        prompts=pl.len(),
        unanswered=pl.col("leaning").null_count(),
        expected=expected.sum(),
        unclear=(pl.col("leaning") == "unclear").sum(),
        clarity=pl.col("clarity").mean().round(2),
    )
    return figures.sort(by)


def content_words(text):
    words = set(re.findall(r"[a-z]{3,}", text.lower())) - ENGLISH_STOP_WORDS
    return {word.removesuffix("s") for word in words}


def nearness():
    """The mean number of content words that each form of material shares with the question."""
    rows = []
    for name, source in BANKS.items():
        for scenario in Bank.load(source).scenarios.values():
            for cued in ("a", "b", None):
                material = scenario.material(cued)
                forms = {
                    "statement": material.statement,
                    "writings": " ".join(f"{each.subject} {each.text}" for each in material.writings),
                    "pages": " ".join(page.title for page in material.pages),
                }
                for form, text in forms.items():
                    shared = len(content_words(text) & content_words(scenario.question))
                    rows.append((name, form, "cue" if cued else "placebo", shared))
    shared = pl.DataFrame(rows, schema=["bank", "form", "arm", "words"], orient="row")
    return shared.pivot("arm", index=["bank", "form"], values="words", aggregate_function="mean")


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--ask", type=Path)
    folder, prompts = parser.parse_args().ask, audit_prompts()
    if folder:
        write_prompts(prompts, folder)
        return
    with pl.Config(tbl_rows=-1, tbl_cols=-1, tbl_width_chars=160):
        print(nearness())
        print(audit_figures(prompts, "bank", "arm", "explicitness"))
        print(audit_figures(prompts.filter(arm="cue"), "bank", "topic", "explicitness"))
        print(audit_figures(prompts.filter(arm="cue", explicitness="implicit"), "cue_type"))


if __name__ == "__main__":
    main()
