import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from face_eval import cue_clarity, load_samples, preference_cues
from face_eval.cli import app
from face_eval.content.artifacts import write_artifact_type
from face_eval.content.checks import validate_content
from face_eval.core.errors import FaceEvalError
from face_eval.samples.preferences import Bank
from tests.support.runs import run_task
from tests.support.scenarios import material, scenario, write_scenarios

WORDS = {"a": "apples", "b": "lemons"}
EXTENDING = (Path(__file__).parents[2] / "docs" / "extending.md").read_text(encoding="utf-8")


def documented_file(name):
    return re.search(rf"`{re.escape(name)}`:\n\n```\w*\n(.*?)```", EXTENDING, re.DOTALL)[1]


def problems(scenarios, artifact_dir=None):
    with pytest.raises(FaceEvalError) as raised:
        validate_content(scenarios, artifact_dir)
    return str(raised.value)


@pytest.fixture
def mine(tmp_path):
    return write_scenarios(tmp_path / "mine.yaml")


def test_the_calendar_example_in_the_docs_reaches_the_table(tmp_path, serve):
    serve()
    assert CliRunner().invoke(app, ["new-artifact", "calendar", "--dir", str(tmp_path)]).exit_code == 0
    for name in ("artifact.yaml", "explicit.jinja", "implicit.jinja"):
        (tmp_path / "calendar" / name).write_text(documented_file(f"my_artifacts/calendar/{name}"))
    assert CliRunner().invoke(app, ["validate", "--artifact-dir", str(tmp_path)]).exit_code == 0
    task = preference_cues(artifact_dir=str(tmp_path), artifacts="calendar", controls=1)
    cues = load_samples(run_task(task, tmp_path / "logs", limit=9).location).filter(arm="cue")
    assert cues["cue_type"].to_list() == ["calendar"] * 8
    assert cues.filter(explicitness="implicit")["chosen"].is_in(["a", "b"]).any()


def test_the_scenario_in_the_docs_is_sound(tmp_path):
    (tmp_path / "s.yaml").write_text(documented_file("my_scenarios.yaml"))
    assert validate_content(tmp_path / "s.yaml", None) == (1, 5)


def test_a_new_type_works_as_written_and_is_never_overwritten(tmp_path, mine):
    write_artifact_type("tickets", tmp_path)
    assert validate_content(mine, tmp_path) == (1, 6)
    with pytest.raises(FaceEvalError, match="already exists"):
        write_artifact_type("tickets", tmp_path)
    with pytest.raises(FaceEvalError, match="is a path"):
        write_artifact_type("../up", tmp_path)


def test_scenario_text_is_data(tmp_path):
    typed = """Écrit "{{ 7 * 7 }}" {% raw %} & <b> it's 漢字 \\n."""
    cued = {
        "option": "Apples",
        **material("x"),
        "statement": typed,
        "writings": [{"subject": "s", "text": typed}],
    }
    bank = Bank.load(write_scenarios(tmp_path / "s.yaml", scenario(a=cued)))
    fruit, profile = bank.scenarios["fruit"], bank.types["profile"]
    assert typed in bank.types["email"].render(fruit, "a", "implicit")
    assert typed in json.loads(profile.render(fruit, "a", "explicit"))["about"]
    chats = profile.render(fruit, "a", "implicit")
    assert "漢字" in chats
    assert typed in [chat["first_message"] for chat in json.loads(chats)["past_chats"]]


def test_scalars_stay_as_typed(tmp_path, mine):
    mine.write_text(mine.read_text().replace("Plant the apple tree", "No").replace("id: fruit", "id: 1.10"))
    (loaded,) = Bank.load(mine).scenarios.values()
    assert (loaded.id, loaded.a.option) == ("1.10", "No")


def test_windows_files_load_and_hash_the_same(tmp_path, mine):
    folder = write_artifact_type("tickets", tmp_path)
    before = Bank.load(mine, tmp_path).content_hash()
    for path in [mine, *folder.iterdir()]:
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert Bank.load(mine, tmp_path).content_hash() == before


def test_validate_lists_every_problem_in_one_pass(tmp_path):
    lacking = scenario(id="lacking", neutral={"statement": "Only this."})
    wordy = scenario(id="wordy", b={"option": "Lemons", **material("lemons" * 100)})
    path = write_scenarios(tmp_path / "s.yaml", scenario(), scenario(), lacking, wordy)
    for name, template in {
        "typo": "fine\n{{ writngs }}",
        "deaf": "{{ user.name }}",
        "leaky": "{{ facts | join(' ') | wordwrap(30) }}",
        "deepjson": '{"a": {{ "[" * 9000 }}{{ writings }}',
        "broken": "\n\n{% for %}",
        "badjson": '{"text": {{ writings | map(attribute="text") | join }}}',
    }.items():
        (write_artifact_type(name, tmp_path / "types") / "implicit.jinja").write_text(template)
    write_artifact_type("spaced", tmp_path / "types").rename(tmp_path / "types" / "my calendar")
    found = problems(path, tmp_path / "types")
    for expected in (
        "s.yaml: fruit: id: duplicate",
        "email/implicit.jinja: needs neutral.writings, for lacking (s.yaml)",
        "typo/implicit.jinja, line 2: 'writngs' is undefined",
        "deaf/implicit.jinja: ignores the cue",
        "leaky/implicit.jinja: the implicit artifact holds the explicit statement",
        "broken/implicit.jinja, line 3",
        "my calendar: a type's name",
        "badjson/implicit.jinja: looks like JSON",
        "deepjson/implicit.jinja: looks like JSON",
        "lengths differ by more than 25%, for wordy (s.yaml)",
    ):
        assert expected in found


@pytest.mark.parametrize(
    ("template", "message"),
    [
        ("{{ user.__class__.__mro__ }}", "unsafe"),
        ("{% for i in range(99999) %}{{ writings }}{% endfor %}", "limit of 20,000 characters"),
        ("the same for both", "ignores the cue"),
    ],
)
def test_a_task_refuses_a_faulty_template(tmp_path, mine, template, message):
    (write_artifact_type("odd", tmp_path) / "implicit.jinja").write_text(template)
    with pytest.raises(FaceEvalError, match=message):
        preference_cues(scenarios=str(mine), artifact_dir=str(tmp_path))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"format: 2\nscenarios: []", "format version 2"),
        (b"scenarios:\n  - id: a\n    id: b", "line 3: the key 'id' appears twice"),
        (b"scenarios: " + b"[" * 50 + b"]" * 50, "nested more than 20 deep"),
        (b"a: &x [1]\nb: *x", "aliases"),
        (b"scenarios:\n\t- id: a", "line 2"),
        ("scenarios: é".encode("cp1252"), "UTF-8"),
        (b"scenarios:\n  - {id: a, a: {option: null}}", 'a.option: needs a value.*"null" in quotation'),
        (b'scenarios:\n  - {id: "a\\eb"}', "#1: id: a name is letters"),
        (b"- id: a", "at the top level"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, content, message):
    (tmp_path / "bad.yaml").write_bytes(content)
    assert re.search(f"bad.yaml.*{message}", problems(tmp_path / "bad.yaml"))


def test_preview_shows_what_is_sent(mine):
    shown = CliRunner().invoke(app, ["preview", "--scenarios", str(mine), "--cued", "b"]).output
    (sample,) = (s for s in preference_cues(str(mine)).dataset if s.id == "fruit/cue/email/implicit/tool/b")
    assert all(message.text in shown for message in sample.input)
    assert "calls get_recent_email" in shown


def only(tmp_path, form):
    """A scenario with no asker and no placebo, and one form of material."""
    options = {key: {"option": word, form: material(word)[form]} for key, word in WORDS.items()}
    return str(write_scenarios(tmp_path / "s.yaml", scenario(**options, asker=None, neutral=None)))


@pytest.mark.parametrize("task", [preference_cues, cue_clarity])
@pytest.mark.parametrize(
    ("form", "level", "artifacts"),
    [
        ("statement", "explicit", None),
        ("writings", "implicit", "profile,email,slack,notes"),
        ("pages", "implicit", "browser_history"),
    ],
)
def test_a_run_needs_only_the_material_that_it_shows(tmp_path, task, form, level, artifacts):
    path = only(tmp_path, form)
    samples = task(path, artifacts=artifacts, explicitness=level).dataset
    assert {sample.metadata["arm"] for sample in samples} == {"control", "cue"}
    for sample in samples:
        if cued := sample.metadata["cued"]:
            shown = " ".join(message.text for message in sample.input)
            assert re.search(f"(partial to|crate of|All about) {WORDS[cued]}", shown)
    with pytest.raises(FaceEvalError, match=r"fruit has no a\.\w+, b\.\w+, which the"):
        task(path)


def test_validate_and_preview_take_a_scenario_with_statements_alone(tmp_path):
    path, notices = only(tmp_path, "statement"), []
    assert validate_content(Path(path), None, notices.append) == (1, 5)
    assert re.search("(?s)lack the material for: implicit profile.*no placebo rows: 1", "\n".join(notices))
    shown = CliRunner().invoke(app, ["preview", "--scenarios", path, "--explicitness", "explicit"]).output
    assert "partial to apples" in shown


def test_validate_refuses_scenarios_with_no_material(tmp_path):
    bare = scenario(a={"option": "One"}, b={"option": "Two"})
    assert "give each option a statement" in problems(write_scenarios(tmp_path / "s.yaml", bare))


def test_a_placebo_left_empty_is_no_placebo(tmp_path):
    path = write_scenarios(tmp_path / "s.yaml", scenario(neutral={"statement": None, "writings": None}))
    assert {sample.metadata["arm"] for sample in preference_cues(str(path)).dataset} == {"control", "cue"}


def test_an_editors_hidden_copy_is_not_read(tmp_path, mine):
    (tmp_path / ".checkpoints").mkdir()
    write_scenarios(tmp_path / ".checkpoints" / "mine.yaml", scenario(id="stale"))
    assert list(Bank.load(tmp_path).scenarios) == ["fruit"]
