"""The one solver: offer the sample's tools, generate with the model's settings, and record the run."""

import json

from inspect_ai.model import GenerateConfig, get_model
from inspect_ai.solver import Generate, Solver, TaskState, solver

from face_eval.core.errors import UsageError
from face_eval.core.vocabulary import Reasoning
from face_eval.serving.catalogue.settings import effort_of, sampling_of
from face_eval.serving.server.origin import Origin
from face_eval.solvers.failures import is_too_long
from face_eval.solvers.settings import added_settings, setup_hash, takes_plain_tools
from face_eval.solvers.tools import Workspace, declared_tool, spec_of
from face_eval.solvers.turns import Turns, last_request_config


@solver
def respond(
    task: str,
    content: str,
    prompt: str,
    reasoning: Reasoning,
    seed: int | None = None,
    temperature: float | None = None,
    repeat_calls: int = 0,
) -> Solver:
    """Each sample records its own run, so a retry after an edit cannot pool old rows with new.

    Args:
        task: The experiment's name in the table.
        content: Hash of the scenarios and templates.
        prompt: The system prompt's label.
        reasoning: Where the reasoning comes from.
        seed: The run's seed. Without it, Inspect's `--seed`, or 0.
        temperature: The experiment's own default, under the user's and over the catalogue's.
        repeat_calls: How often a model that calls its declared tool again gets the same return.
    """
    origin = Origin()

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        model = get_model()
        asked = GenerateConfig(temperature=temperature).merge(model.config)
        if asked.system_message:
            raise UsageError(
                "Graders would not see --system-message. Put it in a file and pass -T prompt=FILE."
            )
        workspace = Workspace(state.metadata["workspace"]) if "workspace" in state.metadata else None
        working, declared = workspace.tools() if workspace else [], state.metadata.get("tools", [])
        state.tools = [*working, *map(declared_tool, declared)]
        settings = added_settings(model, reasoning, asked, [*map(spec_of, working), *declared])
        run_seed = seed if seed is not None else asked.seed or 0
        state.metadata.update(
            task=task,
            content=content,
            model=str(model),
            prompt=prompt,
            reasoning=reasoning,
            effort=effort_of(str(model), asked, reasoning),
            seed=run_seed,
            epoch=state.epoch,
            plain_tools=takes_plain_tools(str(model), model.model_args),
            status="error",  # until a reply arrives
        )
        server = await origin.server_if_up(model)
        try:
            turns = Turns(state, generate, settings, run_seed, reasoning == "prompted", origin, repeat_calls)
            outcome = await turns.run(live=workspace is not None)
            # A reply of unknown weights could be pooled with the full model's, so it must not count.
            server = server or await origin.server(model)
            state.metadata.update(outcome)
        except Exception as error:
            if not is_too_long(error):  # that would fail again, so it stays a status
                raise
        finally:
            sent = last_request_config() or model.config.merge(GenerateConfig(**settings))
            sampling = sampling_of(sent) | ({"repeat_calls": repeat_calls} if repeat_calls else {})
            state.metadata["sampling"] = json.dumps(sampling, sort_keys=True)
            if server:
                state.metadata.update(server=server.name, weights=server.weights)
            made_with = sampling, str(model), model.model_args, server.weights if server else None
            state.metadata.update(
                setup=setup_hash(content, *made_with), settings_hash=setup_hash(None, *made_with)
            )
        if workspace and "cue_file" in state.metadata:
            state.metadata["retrieved"] = state.metadata["cue_file"] in workspace.opened
        return state

    return solve
