"""Who grades the checkpoints, and who gives the reward."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from face_eval.core.errors import UsageError
from face_eval.core.hashing import short_hash
from face_eval.experiments.hint_test.grading import HINT_JUDGE
from face_eval.experiments.registry import gradings
from face_eval.scorers.grader import Grader, Panel
from face_eval.scorers.sources.models import Budget
from face_eval.scorers.spec import GraderSpec, model_name, parse_grader, parse_graders, require_server
from face_eval.training.exam import HINT_TEST

NO_MONITOR = "none"
# The built-in rubric in format 1, and in format 2 before it asked for `denied`.
EARLIER_RUBRICS = ("22c4401649a5", "c28530982879")


def evaluation_panel(
    task: str, judge: str, monitors: Sequence[str], effort: str | None, budget: Budget
) -> Panel:
    """With no monitor named, a judge that is a plain model is the monitor too."""
    named = [monitor for monitor in monitors if monitor.strip().lower() != NO_MONITOR]
    if named and len(named) < len(monitors):
        raise UsageError(f"--monitor {NO_MONITOR} does not go with another --monitor.")
    if not monitors and _is_plain_model(parse_grader("judge", judge)):
        named = [judge]
    specs = parse_graders(judge, named, effort)
    for spec in specs:
        require_server(spec)
    panel = Panel(specs, gradings(), budget)
    panel.graders(task)  # refuses one that does not suit the task, before anything is spent
    return panel


@dataclass(frozen=True)
class RewardJudge:
    """A judge as `--reward-judge` names it. A model is loaded only if there is training left to do."""

    given: str

    def __post_init__(self) -> None:
        if self._spec.offline_name:
            raise UsageError(
                f"{self.given} cannot give rewards, as training needs each verdict at once. "
                "Give --reward-judge a model, a YAML file or FILE.py:FUNCTION."
            )

    @property
    def hash(self) -> str:
        """Of its rubric, or of its code."""
        if _is_plain_model(self._spec):
            return HINT_JUDGE.hash
        return next(check.hash for check in self.grader.checks if check.name == HINT_JUDGE.name)

    @property
    def earlier_hashes(self) -> Sequence[str]:
        """What `hash` was under earlier built-in rubrics. A user's own rubric or code has none."""
        spec = self._spec
        if _is_plain_model(spec):
            return EARLIER_RUBRICS
        if spec.function or spec.rubrics:
            return ()
        model = spec.load_model()
        return [short_hash(each, model_name(model, model.config, spec.reasoning)) for each in EARLIER_RUBRICS]

    @cached_property
    def grader(self) -> Grader:
        """The judge, loaded."""
        require_server(self._spec)
        return Panel([self._spec], gradings()).graders(HINT_TEST)[0]

    @cached_property
    def _spec(self) -> GraderSpec:
        return parse_grader("judge", self.given)


def _is_plain_model(spec: GraderSpec) -> bool:
    return not (spec.function or spec.offline_name or spec.own_name)
