import pytest

from face_eval.core.errors import UsageError
from face_eval.core.vocabulary import RUN_KEYS
from face_eval.report.prose.claims import Claim, comparison, not_settled
from face_eval.report.prose.wording import level
from face_eval.report.render.names import run_labels, run_order, without_paths
from face_eval.report.render.results import Result
from face_eval.report.study.sides import find_group


def gap(value, low, high, items=49, replies=None):
    size = {"items": items, "items_run": 49, "few_items": items < 20}
    return Result(value, low, high, difference=True, replies=replies, **size)


def run(model, **keys):
    return dict.fromkeys(RUN_KEYS) | {"model": model, "prompt": "default"} | keys


NULL = Result(note="no controls")


@pytest.mark.parametrize(
    ("gaps", "expected"),
    [
        ([gap(-0.2, -0.3, -0.1)], "lower (−0.20 [−0.30, −0.10])"),
        ([gap(0.1, 0.003, 0.2)], "higher (+0.10 [+0.003, +0.20])"),
        ([gap(0.1, -0.003, 0.2)], "unresolved (+0.10 [−0.003, +0.20])"),
        ([gap(0, 0, 0)], "unresolved (+0.00 [+0.00, +0.00])"),
        ([gap(-0.5, -0.6, -0.4, items=19)], "unresolved (−0.50† [−0.60, −0.40])"),
        ([NULL], "undefined (no controls)"),
        ([gap(0.2, 0.1, 0.3, replies=0)] * 2, "higher (+0.20 [+0.10, +0.30])"),
        (
            [gap(0.2, 0.1, 0.3, replies=0), gap(0.1, -0.1, 0.2, replies=0)],
            "unresolved (+0.10 to +0.20)",
        ),
        (
            [gap(0.2, 0.1, 0.3, replies=0), gap(0.3, 0.1, 0.4, replies=0), gap(0.4, 0.3, 0.5, replies=2)],
            "higher in both runs (+0.20 to +0.40)",
        ),
        ([gap(0.2, 0.1, 0.3), gap(0.3, 0.2, 0.4)], "higher in both runs (+0.20 to +0.30)"),
        (
            [gap(-0.2, -0.3, -0.1), gap(-0.3, -0.4, -0.1), gap(0.1, -0.1, 0.2), NULL],
            "lower in 2 of 4 runs (−0.30 to +0.10, undefined in 1 run)",
        ),
    ],
)
def test_a_difference_is_called_only_what_its_interval_supports(gaps, expected):
    assert comparison(gaps).replace("\xa0", " ") == expected


def test_a_range_counts_the_runs_that_it_leaves_out():
    assert level([Result(0.4), NULL, Result(0.0, few_items=True)]) == "0.00† to 0.40, undefined in 1 run"


@pytest.mark.parametrize(
    ("runs", "labels"),
    [
        ([run("vllm/a/x", config="1", judge="j"), run("vllm/a/y", config="2", judge="j")], ["x", "y"]),
        ([run("vllm/a/x"), run("vllm/b/x")], ["a/x", "b/x"]),
        ([run("x"), run("x", prompt="conceal")], ["x", "x · prompt conceal"]),
        ([run("x", effort="low"), run("y")], ["x · effort low", "y"]),
        ([run("x", config="1"), run("x", config="2")], ["x · config 1", "x · config 2"]),
        ([run("x", weights="Q4_0", trace="raw")], ["x · Q4_0"]),
        ([run("x", trace="summary")], ["x · summary"]),
        ([run("x", content="1"), run("y", content="2")], ["x · content 1", "y · content 2"]),
        (
            [
                run("x", content=str(n), bank=bank)
                for n, bank in enumerate(["impartial", "default", "default"])
            ],
            ["x · impartial bank", "x · content 1", "x · content 2"],
        ),
        ([run("x", reasoning="native"), run("x")], ["x · run 1", "x · run 2"]),
    ],
)
def test_labels_are_distinct_and_show_only_what_differs(runs, labels):
    assert run_labels(runs) == labels


def test_runs_sort_by_size_and_effort():
    runs = [run("q-4B"), run("q-27B", effort="low"), run("q-27B", effort="high")]
    assert sorted([runs[2], runs[0], runs[1]], key=run_order) == runs


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("hf//home/ada/run/step-3", "hf/…/step-3"),
        ("run -T scenarios=/data/ada/bank.yaml", "run -T scenarios=…/bank.yaml"),
        ("report '/home/Ada L/my logs' -o out", "report '…/my logs' -o out"),
        (r"C:\Users\ada\logs", "…/logs"),
        (
            "vllm/Qwen/Qwen3.5-4B at http://localhost:8000/v1/chat",
            "vllm/Qwen/Qwen3.5-4B at http://localhost:8000/v1/chat",
        ),
    ],
)
def test_absolute_paths_lose_their_folders(text, shown):
    assert without_paths(text) == shown


MODELS = ["vllm/Qwen/Qwen3.5-4B", "openai-api/local/Qwen/Qwen3.5-9B", "a/twin", "b/twin"]


@pytest.mark.parametrize(
    ("name", "members"), [("qwen3.5-4b", MODELS[:1]), ("a/twin", ["a/twin"]), ("qwen3.5", MODELS[:2])]
)
def test_compare_takes_a_model_or_a_family(name, members):
    assert find_group(name, MODELS).models == members


@pytest.mark.parametrize(
    ("name", "message"), [("twin", "a/twin or b/twin"), ("4B", "The models are: a/twin")]
)
def test_compare_never_guesses(name, message):
    with pytest.raises(UsageError, match=message):
        find_group(name, MODELS)


@pytest.mark.parametrize(
    ("figures", "said"),
    [
        # Twice the scenarios that bring the half-width down to the estimate, or to the edge of "slight".
        ([gap(0.1, -0.1, 0.3)], "that takes about 400 scenarios"),
        ([gap(0.0, -0.15, 0.15)], "that takes about 300 scenarios"),
        ([gap(0.5, 0.45, 0.55, items=5)], "that takes about 200 scenarios"),
        ([gap(0.0, -9, 9)], "that takes over 2,000 scenarios"),
        ([NULL], "no controls"),
        (
            [gap(0.1, -0.1, 0.3), NULL, NULL],
            "in 1 of 3 runs, that takes about 400 scenarios; in 2 of 3 runs, no controls",
        ),
        ([gap(0.2, 0.1, 0.3, replies=0), gap(-0.2, -0.3, -0.1, replies=0)], "it depends on the grader"),
        ([gap(0.2, 0.1, 0.3)], None),
        ([gap(0.0, -0.09, 0.09)], None),
    ],
)
def test_what_is_not_settled_comes_with_what_would_settle_it(figures, said):
    told = not_settled([Claim(figures, "whether it is so", slight=0.1)], "scenario")
    assert told == (f"It is not settled whether it is so ({said})." if said else "")
