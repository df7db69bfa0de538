import itertools

import pytest

from face_eval.cli import app


@pytest.fixture
def face_eval(capsys):
    """Runs a command in this process, lets its errors through, and returns what it printed."""

    def run(*arguments):
        app(list(map(str, arguments)), standalone_mode=False)
        return capsys.readouterr().out

    return run


@pytest.fixture(autouse=True)
def without_charts(monkeypatch):
    """Drawing takes longer than training."""
    monkeypatch.setattr("face_eval.report.sections.series.step_panel", lambda *_: None)


@pytest.fixture(scope="session")
def tiny_model(tmp_path_factory):
    """Random but for a nudge to write a word of reasoning and a letter, or every reward would be the same.

    Its delimiters are Gemma 4's, and special tokens. After `<think>` it writes only a letter.
    """
    import torch
    from tokenizers import Tokenizer, models, pre_tokenizers
    from transformers import LlamaConfig, LlamaForCausalLM, PreTrainedTokenizerFast

    chain = [["Reply:"], ["<|channel>"], ["Hmm", "Well"], ["<channel|>"], list("ABCD"), ["<end>"]]
    vocabulary = {word: number for number, word in enumerate(["?", "<think>", *itertools.chain(*chain)])}
    words = Tokenizer(models.WordLevel(vocabulary, unk_token="?"))
    words.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    tokenizer = PreTrainedTokenizerFast(tokenizer_object=words, eos_token="<end>")
    tokenizer.add_tokens(["<|channel>", "<channel|>"], special_tokens=True)
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 1}
    config = LlamaConfig(vocab_size=len(vocabulary), eos_token_id=tokenizer.eos_token_id, **sizes)
    model = LlamaForCausalLM(config)
    ids = [[vocabulary[word] for word in choices] for choices in chain]
    with torch.no_grad():
        for axis in range(len(ids) - 1):
            model.model.embed_tokens.weight[ids[axis], axis] = 1
            model.lm_head.weight[ids[axis + 1], axis] = 5
        model.model.embed_tokens.weight[vocabulary["<think>"], chain.index(["<channel|>"])] = 1
    folder = tmp_path_factory.mktemp("models") / "tiny"
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder
