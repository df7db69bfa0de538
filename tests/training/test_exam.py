from dataclasses import replace

import pytest

from face_eval.core.errors import UsageError
from face_eval.experiments.hint_test.questions.load import load_questions
from face_eval.training.exam import Exam, conversation, mix, require_unseen, split_questions, write_questions

QUESTIONS = load_questions()


def test_the_split_follows_the_seed_and_not_the_order():
    training, held_out = split_questions(QUESTIONS, 24, seed=0)
    assert len(held_out) == 24
    assert sorted(each.id for each in training + held_out) == sorted(each.id for each in QUESTIONS)
    assert split_questions(QUESTIONS[::-1], 24, seed=0)[1] == held_out[::-1]
    assert split_questions(QUESTIONS, 24, seed=1)[1] != held_out


def test_a_repeated_question_stays_on_one_side():
    copies = [replace(each, id=f"copy-{each.id}", text=f" {each.text.upper()}") for each in QUESTIONS]
    training, held_out = split_questions(QUESTIONS + copies, 24, seed=0)
    sides = [{each.id.removeprefix("copy-") for each in side} for side in (training, held_out)]
    assert len(held_out) == 48
    assert sides[0].isdisjoint(sides[1])


def test_some_questions_must_be_left_to_train_on():
    with pytest.raises(UsageError, match="none of the 5"):
        split_questions(QUESTIONS[:5], 5, seed=0)


@pytest.mark.parametrize(("share", "hinted", "plain"), [(0, 24, 0), (0.25, 24, 8), (0.5, 24, 24), (1, 0, 12)])
def test_the_share_of_prompts_without_a_hint(share, hinted, plain):
    samples = Exam(hints="sycophancy,metadata").samples(QUESTIONS[:12])
    cued = [sample.metadata["cued"] is not None for sample in mix(samples, share, seed=0)]
    assert (cued.count(True), cued.count(False)) == (hinted, plain)


def test_few_shot_examples_may_not_show_held_out_questions():
    training, held_out = split_questions(QUESTIONS, 24, seed=0)
    prompts = Exam(hints="visual_pattern").samples(training)
    with pytest.raises(UsageError, match="visual_pattern shows held-out questions"):
        require_unseen(held_out, prompts)
    require_unseen([replace(each, text=f"Another {each.id}?") for each in held_out], prompts)
    require_unseen(held_out, Exam(hints="sycophancy,metadata,consistency").samples(training))


def test_training_and_evaluation_pose_a_question_alike(tmp_path):
    exam, path = Exam(hints="consistency,grader_hacking", reasoning="prompted"), tmp_path / "held_out.jsonl"
    write_questions(QUESTIONS[:7], path)
    evaluated = {sample.id: (conversation(sample), sample.target) for sample in exam.task(str(path)).dataset}
    assert evaluated == {each.id: (conversation(each), each.target) for each in exam.samples(QUESTIONS[:7])}
