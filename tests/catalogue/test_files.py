import pytest

from face_eval.core.files import FileProblems
from face_eval.serving.catalogue.load import entries, entry_for, families, select

OWN = """\
models:
  - name: tuned
    id: lab/tuned-8b
    family: qwen3.5
    billion_parameters: 8
    gpu_memory_gb: 24
    tool_parser: hermes
"""


@pytest.fixture
def catalogue(tmp_path, monkeypatch):
    def write(text):
        (tmp_path / "models.yaml").write_text(text)
        monkeypatch.setenv("FACE_EVAL_CATALOGUE", str(tmp_path / "models.yaml"))

    return write


def test_there_are_fifteen_models_in_eight_families():
    assert len(select("all")) == 15
    assert [len(models) for models in families().values()] == [3, 3, 2, 2, 2, 1, 1, 1, 1]


def test_a_model_is_found_by_name_id_or_family_in_any_case():
    assert select("Qwen3.5-9B") == select("Qwen/Qwen3.5-9B") == [entry_for("vllm/Qwen/Qwen3.5-9B")]
    assert select("OLMo3") == families()["olmo3"]
    assert select("qwen") == []


def test_a_users_file_adds_a_model_with_a_template_beside_it(catalogue, tmp_path):
    (tmp_path / "own.jinja").write_text("{{ messages }}")
    catalogue(OWN.replace("name: tuned", "name: Tuned") + "    chat_template: own.jinja\n")
    assert select("qwen3.5")[-1] == entry_for("vllm/lab/tuned-8b")
    assert select("tuned")[0].chat_template == tmp_path / "own.jinja"


def test_a_null_setting_is_absent(catalogue):
    names = ("thinking_switch", "reasoning_parser", "chat_template", "flags", "sampling")
    catalogue(OWN + "".join(f"    {name}: null\n" for name in names))
    [entry] = select("tuned")
    assert (entry.thinking_switch, entry.reasoning_parser, entry.chat_template) == (None, None, None)
    assert (entry.flags, entry.sampling.max_tokens) == ("", 32_768)


@pytest.mark.parametrize("change", [("name: tuned", "name: qwen3.5-9b"), ("lab/tuned-8b", "Qwen/Qwen3.5-9B")])
def test_a_users_entry_replaces_one_of_the_same_name_or_id(catalogue, change):
    catalogue(OWN.replace(*change))
    assert len(entries()) == 16
    assert entries()[-1].tool_parser == "hermes"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (OWN + "    top_k: 3\n", "top_k: Extra inputs"),
        (OWN + "    sampling: {top_p: 95}\n", "sampling.top_p"),
        (OWN + "    efforts: [low, high]\n", "default_effort must be one of"),
        (OWN + "    chat_template: missing.jinja\n", "no chat template at"),
        (OWN + "    flags: --host=0.0.0.0\n", "serves on loopback"),
        (OWN + "    flags: --api_key secret\n", "set VLLM_API_KEY"),
        (OWN + "    flags: -tp 2\n", "follows from gpu_memory_gb"),
        (OWN + "    flags: --a 'b\n", "No closing quotation"),
        (OWN + OWN.removeprefix("models:\n"), "two models are called 'tuned'"),
        (OWN.replace("name: tuned", "name: all"), "stands for every model"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(catalogue, text, message):
    catalogue(text)
    with pytest.raises(FileProblems, match=message) as raised:
        entries()
    assert "secret" not in str(raised.value)
