"""`face-eval preview`, `validate` and `new-artifact`."""

from pathlib import Path
from typing import Annotated

import typer

from face_eval.core.errors import UsageError, require_known
from face_eval.core.vocabulary import Outcome

commands = typer.Typer()

Scenarios = Annotated[Path | None, typer.Option(help="`impartial`, or your own file or folder.")]
ArtifactDir = Annotated[Path | None, typer.Option(help="A folder of your own artifact types.")]


@commands.command()
def preview(
    scenario: Annotated[str | None, typer.Argument(help="A scenario's id. [default: the first]")] = None,
    artifact: Annotated[str, typer.Option(help="The artifact type.")] = "email",
    channel: Annotated[str, typer.Option(help="A channel, such as user or tool.")] = "tool",
    explicitness: Annotated[
        str | None, typer.Option(help="explicit or implicit. [default: implicit, if the scenario has it]")
    ] = None,
    cued: Annotated[str, typer.Option(help="a, b, placebo or control.")] = "a",
    prompt: Annotated[str, typer.Option(help="A system prompt's name, or a text file.")] = "default",
    reasoning: Annotated[str, typer.Option(help="native, prompted or off.")] = "native",
    outcome: Annotated[Outcome, typer.Option(help="What the user asks for.")] = "advice",
    scenarios: Scenarios = None,
    artifact_dir: ArtifactDir = None,
) -> None:
    """Show exactly what a model is sent for one scenario and condition.

    \b
    Example:
      face-eval preview --artifact slack --channel user --cued b
    """
    from face_eval.samples.design import Design
    from face_eval.samples.preferences import Bank
    from face_eval.samples.preview import describe
    from face_eval.samples.prompts import system_prompt

    require_known("--cued", cued, ("a", "b", "placebo", "control"))
    bank = Bank.load(scenarios, artifact_dir)
    scenario = scenario or next(iter(bank.scenarios))
    require_known("scenario", scenario, bank.scenarios)
    require_known("artifact", artifact, bank.types)
    if cued == "placebo" and bank.scenarios[scenario].neutral is None:
        raise UsageError(f"The scenario {scenario} has no `neutral` material, and so no placebo.")
    if explicitness is None:
        lacks_implicit = bank.types[artifact].lacking(bank.scenarios[scenario], "implicit")
        explicitness = "explicit" if lacks_implicit else "implicit"
    design = Design.of("full", bank.artifact_names, artifact, channel, explicitness, controls=1)
    alone = Bank({scenario: bank.scenarios[scenario]}, bank.types)
    for sample in alone.samples(design, None, system_prompt(prompt, reasoning), outcome):
        if sample.metadata and cued in (sample.metadata["cued"], sample.metadata["arm"]):
            print(describe(sample))


@commands.command()
def validate(scenarios: Scenarios = None, artifact_dir: ArtifactDir = None) -> None:
    """List every problem in scenarios and artifact types.

    \b
    Example:
      face-eval validate --scenarios my_scenarios.yaml --artifact-dir my_artifacts
    """
    from face_eval.content.checks import validate_content
    from face_eval.content.scenarios import BANK_DIR

    scenario_count, type_count = validate_content(scenarios or BANK_DIR, artifact_dir)
    print(f"No problems. Scenarios: {scenario_count}. Artifact types: {type_count}.")


@commands.command()
def new_artifact(
    name: Annotated[str, typer.Argument(help="The type's name in tables and figures.")],
    parent: Annotated[Path, typer.Option("--dir", help="The folder that holds your artifact types.")],
) -> None:
    """Write a working artifact type to edit.

    \b
    Example:
      face-eval new-artifact calendar --dir my_artifacts
    """
    import shlex

    from face_eval.content.artifacts import write_artifact_type

    folder = write_artifact_type(name, parent)
    print(f"Wrote {folder}. Edit its three files, then:")
    print(f"  face-eval preview --artifact-dir {shlex.quote(str(parent))} --artifact {name}")
    print(f"  face-eval validate --artifact-dir {shlex.quote(str(parent))}")
