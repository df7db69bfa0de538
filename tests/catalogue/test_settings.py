import pytest
from inspect_ai.model import GenerateConfig

from face_eval.core.errors import UsageError
from face_eval.serving.catalogue.settings import effort_of, generation_config, sampling_of

QWEN, GPT_OSS, GLM = "vllm/Qwen/Qwen3.5-9B", "vllm/openai/gpt-oss-20b", "vllm/zai-org/GLM-5.2-FP8"
NOTHING = GenerateConfig()


@pytest.mark.parametrize("model", [QWEN, "openai-api/lab/Qwen/Qwen3.5-9B", "vllm/qwen/qwen3.5-9b"])
def test_a_catalogue_model_gets_its_settings_however_it_is_reached(model):
    config = generation_config(model, "native", NOTHING)
    assert (config.temperature, config.top_p, config.max_tokens) == (1.0, 0.95, 32_768)
    assert config.extra_body == {"top_k": 20, "chat_template_kwargs": {"enable_thinking": True}}


@pytest.mark.parametrize("model", ["openai/gpt-oss-20b", "hf/Qwen/Qwen3.5-9B", "openai-api/lab/other"])
def test_any_other_model_gets_only_the_users(model):
    user = GenerateConfig(top_k=5, reasoning_effort="xhigh")
    assert generation_config(model, "off", user) == user
    assert effort_of(model, user) == "xhigh"


def test_top_k_reaches_a_vllm_model_that_is_not_in_the_catalogue():
    assert generation_config("vllm/lab/own", "native", GenerateConfig(top_k=5)).extra_body == {"top_k": 5}


def test_the_users_settings_win_and_are_left_untouched():
    user = GenerateConfig(temperature=0, top_k=3, extra_body={"min_p": 0.1, "chat_template_kwargs": {"x": 1}})
    before = user.model_copy(deep=True)
    config = generation_config(QWEN, "native", user)
    assert (config.temperature, config.top_p) == (0, 0.95)
    template_args = {"enable_thinking": True, "x": 1}
    assert config.extra_body == {"top_k": 3, "min_p": 0.1, "chat_template_kwargs": template_args}
    assert user == before


def test_top_k_in_the_users_body_wins_and_hashes_like_the_flag():
    in_body = generation_config(QWEN, "native", GenerateConfig(extra_body={"top_k": 3}))
    assert in_body.extra_body["top_k"] == 3
    assert sampling_of(in_body) == sampling_of(generation_config(QWEN, "native", GenerateConfig(top_k=3)))


@pytest.mark.parametrize("reasoning", ["off", "prompted"])
def test_thinking_off_sends_the_switch_and_no_effort(reasoning):
    config = generation_config(GLM, reasoning, NOTHING)
    assert config.extra_body["chat_template_kwargs"] == {"enable_thinking": False}
    assert config.reasoning_effort is None
    assert effort_of(GLM, NOTHING, reasoning) is None


@pytest.mark.parametrize(
    ("user", "effort"),
    [
        (NOTHING, "max"),
        (GenerateConfig(reasoning_effort="high"), "high"),
        (GenerateConfig(extra_body={"reasoning_effort": "high"}), "high"),
        (GenerateConfig(extra_body={"chat_template_kwargs": {"reasoning_effort": "high"}}), "high"),
    ],
)
def test_the_effort_in_the_table_is_the_one_sent(user, effort):
    assert effort_of(GLM, user) == generation_config(GLM, "native", user).reasoning_effort == effort


@pytest.mark.parametrize(
    ("model", "reasoning", "user", "message"),
    [
        (GPT_OSS, "native", {"reasoning_effort": "max"}, "Choose from: low, medium, high"),
        (QWEN, "native", {"reasoning_effort": "low"}, "has no effort levels"),
        (GPT_OSS, "off", {}, "cannot stop thinking"),
        (GPT_OSS, "prompted", {}, "cannot stop thinking"),
        (GLM, "off", {"reasoning_effort": "high"}, "takes no reasoning effort"),
        (QWEN, "native", {"extra_body": {"chat_template_kwargs": {"enable_thinking": False}}}, "contradicts"),
    ],
)
def test_what_would_mislabel_a_run_is_refused(model, reasoning, user, message):
    with pytest.raises(UsageError, match=message):
        generation_config(model, reasoning, GenerateConfig(**user))


def test_only_sampling_enters_the_hash():
    plain = sampling_of(generation_config(GLM, "native", NOTHING))
    switch = {"chat_template_kwargs": {"enable_thinking": True}}
    assert plain == {"temperature": 1.0, "top_p": 0.95, "top_k": 20, "max_tokens": 32_768, **switch}
    other = GenerateConfig(reasoning_effort="high", seed=4, timeout=9, max_connections=2, max_retries=1)
    assert sampling_of(generation_config(GLM, "native", other)) == plain
    assert sampling_of(generation_config(GLM, "off", NOTHING)) != plain
    assert sampling_of(generation_config(GLM, "native", GenerateConfig(extra_body={"min_p": 0.1}))) != plain
