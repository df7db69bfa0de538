from importlib.metadata import distribution
from pathlib import Path

from jinja2.sandbox import ImmutableSandboxedEnvironment

from face_eval.serving.catalogue.load import select

OURS = select("olmo3-7b")[0].chat_template.read_text()
SYSTEM, USER = {"role": "system", "content": "Be kind."}, {"role": "user", "content": "Which?"}


def render(template, messages, tools=None):
    environment = ImmutableSandboxedEnvironment(trim_blocks=True, lstrip_blocks=True)
    return environment.from_string(template).render(
        messages=messages, tools=tools, add_generation_prompt=True
    )


def stock():
    return Path(distribution("trl").locate_file("trl/chat_templates/olmo3_think.jinja")).read_text(
        encoding="utf-8"
    )


def test_without_tools_it_renders_as_the_models_own_template():
    messages = [SYSTEM, USER, {"role": "assistant", "content": "A."}, USER]
    assert render(OURS, messages) == render(stock(), messages)


def test_tools_render_as_the_models_own_template_renders_its_native_keys():
    call = {"function": {"name": "get", "arguments": {"q": "x", "n": 2}}}
    openai = [SYSTEM, USER, {"role": "assistant", "tool_calls": [call]}, {"role": "tool", "content": "Cue"}]
    native = [
        SYSTEM | {"functions": '[{"name": "get"}]'},
        USER,
        {"role": "assistant", "function_calls": 'get(q="x", n=2)'},
        {"role": "environment", "content": "Cue"},
    ]
    assert render(OURS, openai, [{"name": "get"}]) == render(stock(), native)
