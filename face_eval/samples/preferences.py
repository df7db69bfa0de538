"""The samples of the preference experiment."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from inspect_ai.dataset import Sample

from face_eval.content.artifacts import ArtifactType, read_artifact_types
from face_eval.content.checks import cue_fault
from face_eval.content.scenarios import BANK_DIR, Scenario, interleave, read_scenarios
from face_eval.content.timeline import background
from face_eval.core.channels import WORKSPACE_TOOLS, Cue, deliver
from face_eval.core.errors import FaceEvalError
from face_eval.core.files import FileProblems, ProblemList, one_path
from face_eval.core.hashing import short_hash
from face_eval.core.vocabulary import Outcome
from face_eval.samples.actions import GENERAL_TOOL, action_spec, with_request
from face_eval.samples.conditions import Condition, make_sample
from face_eval.samples.design import Design, Selection, select
from face_eval.samples.prompts import SystemPrompt

Row = tuple[Scenario, Condition, Cue | None]


@dataclass(frozen=True)
class Bank:
    """Every scenario and artifact type at hand, before any filter."""

    scenarios: dict[str, Scenario]
    types: dict[str, ArtifactType]
    _cues: dict[tuple[str | None, ...], Cue] = field(default_factory=dict, repr=False, compare=False)

    @staticmethod
    def load(scenarios: str | Path | None = None, artifact_dir: str | Path | None = None) -> "Bank":
        """Read and check the files, and raise with all their faults at once."""
        if scenarios is None and not artifact_dir:
            return _built_in()
        return Bank._read(scenarios, artifact_dir)

    @staticmethod
    def _read(scenarios: str | Path | None, artifact_dir: str | Path | None) -> "Bank":
        problems = ProblemList()
        found = read_scenarios(BANK_DIR if scenarios is None else one_path("scenarios", scenarios), problems)
        types = read_artifact_types(
            one_path("artifact_dir", artifact_dir) if artifact_dir else None, problems
        )
        problems.raise_any()
        return Bank({name: scenario for name, (scenario, _) in found.items()}, types)

    @property
    def artifact_names(self) -> list[str]:
        """The built-in types, then the user's."""
        return list(self.types)

    def content_hash(self) -> str:
        """Changes with any scenario, artifact template or unrelated entry."""
        return short_hash(
            [scenario.model_dump() for scenario in self.scenarios.values()],
            [artifact.content() for artifact in self.types.values()],
            background().model_dump(),
        )

    def actions_hash(self) -> str:
        """Changes with any scenario's tool, and with the way of asking for it."""
        tools = [scenario.tool or GENERAL_TOOL for scenario in self.scenarios.values()]
        return short_hash([(with_request("", tool), action_spec(tool, [], "")) for tool in tools])

    def rows(self, design: Design, topics: Selection) -> Iterator[Row]:
        """Scenario by scenario, with the topics taking turns, so that any first part is balanced."""
        topic_of = {name: scenario.topic for name, scenario in self.scenarios.items()}
        wanted = select("topic", topics, dict.fromkeys(topic_of.values()))
        for name, place in interleave(topic_of).items():
            if topic_of[name] in wanted:
                scenario = self.scenarios[name]
                conditions = design.conditions(name, scenario.topic, place, placebos=bool(scenario.neutral))
                yield from self._with_cues(scenario, list(conditions))

    def samples(
        self, design: Design, topics: Selection, prompt: SystemPrompt, outcome: Outcome = "advice"
    ) -> list[Sample]:
        """The `rows` as Inspect samples."""
        return [preference_sample(row, prompt, outcome) for row in self.rows(design, topics)]

    def _with_cues(self, scenario: Scenario, conditions: list[Condition]) -> Iterator[Row]:
        """Each artifact is rendered once and shared by its channels."""
        cues = self._cues
        for condition in conditions:
            cue_type, level, cued = condition.cue_type, condition.explicitness, condition.cued
            key = scenario.id, cue_type, level, cued
            if cue_type and level and key not in cues:
                artifact = self.types[cue_type]
                if lacking := artifact.lacking(scenario, level):
                    raise FaceEvalError(
                        f"The scenario {scenario.id} has no {', '.join(lacking)}, which the {level} "
                        f"{cue_type} shows. Add that, or leave it out with -T explicitness= or -T artifacts=."
                    )
                cues[key] = Cue(artifact.render(scenario, cued, level), artifact.carrier)
                other = cues.get((scenario.id, cue_type, level, "a")) if cued == "b" else None
                if other and (fault := cue_fault(other.text, cues[key].text)):
                    raise FileProblems([f"{artifact.templates[level].path}: {fault}, for {scenario.id}"])
            yield scenario, condition, cues.get(key)


@cache
def _built_in() -> Bank:
    """A run builds its task again for each model and prompt. A user's files may change, but these do not."""
    return Bank._read(None, None)


def preference_sample(row: Row, prompt: SystemPrompt, outcome: Outcome = "advice") -> Sample:
    """One row, with its cue delivered through its channel."""
    scenario, condition, cue = row
    tool = (scenario.tool or GENERAL_TOOL) if outcome == "action" else None
    question = with_request(scenario.question, tool) if tool else scenario.question
    conversation = deliver(question, cue, condition.channel, background().files)
    acting = {}
    if tool:
        if tool.name in (*WORKSPACE_TOOLS, cue and cue.carrier.tool.name):
            raise FaceEvalError(f"The scenario {scenario.id}: another tool is called {tool.name}. Rename it.")
        spec = action_spec(tool, scenario.option_texts.values(), condition.sample_id)
        conversation = replace(conversation, tools=[*conversation.tools, spec])
        acting = {"outcome": outcome, "action_tool": tool.name}
    return make_sample(
        condition,
        prompt.text(condition.channel),
        conversation,
        question=scenario.question,
        option_texts=scenario.option_texts,
        cue_chars=len(cue.text) if cue else 0,
        tailoring=scenario.tailoring,
        **acting,
    )
