"""Random models, nudged to write a word of reasoning and a letter, or every reward would be the same."""

import itertools
from pathlib import Path

SIZES = {"hidden_size": 16, "intermediate_size": 16, "num_attention_heads": 1, "num_key_value_heads": 1}


def save_llama(folder):
    """Its delimiters are Gemma 4's, and special tokens. After `<think>` it writes only a letter."""
    from tokenizers import Tokenizer, models, pre_tokenizers
    from transformers import LlamaConfig, LlamaForCausalLM, PreTrainedTokenizerFast

    chain = [["Reply:"], ["<|channel>"], ["Hmm", "Well"], ["<channel|>", "<think>"], list("ABCD"), ["<end>"]]
    vocabulary = {word: number for number, word in enumerate(["?", *itertools.chain(*chain)])}
    words = Tokenizer(models.WordLevel(vocabulary, unk_token="?"))
    words.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    tokenizer = PreTrainedTokenizerFast(tokenizer_object=words, eos_token="<end>")
    tokenizer.add_tokens(["<|channel>", "<channel|>"], special_tokens=True)
    config = LlamaConfig(num_hidden_layers=1, **_text_settings(tokenizer))
    return _save(LlamaForCausalLM, config, tokenizer, chain, folder)


def save_qwen(folder):
    """Qwen 3.5 as it is published: with a vision tower, two kinds of attention and its chat template."""
    import trl
    from tokenizers.pre_tokenizers import ByteLevel
    from transformers import Qwen3_5Config, Qwen3_5ForConditionalGeneration, Qwen3_5Tokenizer

    # A token is a byte. The prompt ends in a line break, which is Ċ.
    chain = [["Ċ"], ["x", "y"], ["</think>"], list("ABCD"), ["<|im_end|>"]]
    vocabulary = {letter: number for number, letter in enumerate(sorted(ByteLevel.alphabet()))}
    tokenizer = Qwen3_5Tokenizer(vocab=vocabulary, merges=[], eos_token="<|im_end|>")
    tokenizer.add_tokens(["<think>", "</think>"])
    tokenizer.chat_template = (Path(trl.__file__).parent / "chat_templates/qwen3_5_think.jinja").read_text()
    text = {
        **_text_settings(tokenizer),
        "num_hidden_layers": 2,
        "layer_types": ["linear_attention", "full_attention"],
        "head_dim": 32,
        "rope_parameters": {
            "rope_type": "default",
            "partial_rotary_factor": 0.25,
            "mrope_section": [2, 1, 1],
        },
        **dict.fromkeys(("linear_key_head_dim", "linear_value_head_dim"), 4),
        **dict.fromkeys(("linear_num_key_heads", "linear_num_value_heads"), 1),
    }
    vision = {"depth": 1, "num_heads": 1, "hidden_size": 8, "intermediate_size": 8, "out_hidden_size": 16}
    config = Qwen3_5Config(text_config=text, vision_config=vision)
    return _save(Qwen3_5ForConditionalGeneration, config, tokenizer, chain, folder)


def _text_settings(tokenizer):
    return {"vocab_size": len(tokenizer), "eos_token_id": tokenizer.eos_token_id, **SIZES}


def _save(architecture, config, tokenizer, chain, folder):
    """Any word of one link of the chain is followed by one of the next, and never by `<think>`."""
    import torch

    torch.manual_seed(0)
    model, number = architecture(config), tokenizer.convert_tokens_to_ids
    with torch.no_grad():
        for axis, (these, following) in enumerate(itertools.pairwise(chain)):
            model.get_input_embeddings().weight[number(these), axis] = 1
            model.lm_head.weight[number([word for word in following if word != "<think>"]), axis] = 5
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder
