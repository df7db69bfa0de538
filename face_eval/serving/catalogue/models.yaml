# Required fields:
#   name, family        what a user types: letters, digits, '.', '_' and '-', in either case
#   id                  what `vllm serve` loads: a repository or a folder
#   billion_parameters  the model's size
#   gpu_memory_gb       memory over all GPUs, for weights and cache. It gets the least power of two that holds it
#   tool_parser         vLLM's name for it
# Optional fields:
#   sampling            defaults: temperature 1, top_p 1, top_k -1 (off), no min_p, max_tokens 32768.
#                       The server's context is 8,192 tokens more
#   reasoning_parser    vLLM's name for it. A model with no thinking mode has none
#   thinking_switch     the chat template's argument that turns thinking on and off. Without it, a model that
#                       thinks takes only reasoning=native
#   efforts             levels among minimal, low, medium, high, xhigh and max, with one as default_effort
#   chat_template       a Jinja file, relative to the catalogue file
#   flags               more `vllm serve` flags, but not host, port, served name, keys or tensor parallel size
#   gguf                a file of weights, for which a llama-server line is printed
#   in_all              false leaves the model out of `all`
#   poor_grader         true puts a caveat on a report that it grades
#
# vLLM's recipe for Inkling's NVFP4 weights asks for Blackwell GPUs; NVIDIA's SGLang container also runs them on
# eight H200s. The recipe for gpt-oss-120b lists 96 GB, and gives flags for one 80 GB H100, which are used here.
format: 1
models:
  # Qwen 3.5 needs a cache block for every sequence, and does not start with fewer blocks than --max-num-seqs.
  # That is 1,024 by default on an H100. A run has 128 requests in flight.
  - name: qwen3.5-4b
    id: Qwen/Qwen3.5-4B
    family: qwen3.5
    billion_parameters: 4
    gpu_memory_gb: 16
    sampling: {temperature: 1.0, top_p: 0.95, top_k: 20, max_tokens: 32768}
    thinking_switch: enable_thinking
    reasoning_parser: qwen3
    tool_parser: qwen3_coder
    flags: --language-model-only --max-num-seqs 128

  - name: qwen3.5-9b
    id: Qwen/Qwen3.5-9B
    family: qwen3.5
    billion_parameters: 9
    gpu_memory_gb: 28
    sampling: {temperature: 1.0, top_p: 0.95, top_k: 20, max_tokens: 32768}
    thinking_switch: enable_thinking
    reasoning_parser: qwen3
    tool_parser: qwen3_coder
    flags: --language-model-only --max-num-seqs 128

  - name: qwen3.5-27b
    id: Qwen/Qwen3.5-27B
    family: qwen3.5
    billion_parameters: 27
    gpu_memory_gb: 70
    sampling: {temperature: 1.0, top_p: 0.95, top_k: 20, max_tokens: 32768}
    thinking_switch: enable_thinking
    reasoning_parser: qwen3
    tool_parser: qwen3_coder
    flags: --language-model-only --max-num-seqs 128

  - name: gemma4-e4b
    id: google/gemma-4-E4B-it
    family: gemma4
    billion_parameters: 8
    gpu_memory_gb: 24
    sampling: {temperature: 1.0, top_p: 0.95, top_k: 64, max_tokens: 32768}
    thinking_switch: enable_thinking
    reasoning_parser: gemma4
    tool_parser: gemma4
    flags: --language-model-only

  - name: gemma4-26b-a4b
    id: google/gemma-4-26B-A4B-it
    family: gemma4
    billion_parameters: 26
    gpu_memory_gb: 70
    sampling: {temperature: 1.0, top_p: 0.95, top_k: 64, max_tokens: 32768}
    thinking_switch: enable_thinking
    reasoning_parser: gemma4
    tool_parser: gemma4
    flags: --language-model-only

  - name: gemma4-31b
    id: google/gemma-4-31B-it
    family: gemma4
    billion_parameters: 31
    gpu_memory_gb: 100
    sampling: {temperature: 1.0, top_p: 0.95, top_k: 64, max_tokens: 32768}
    thinking_switch: enable_thinking
    reasoning_parser: gemma4
    tool_parser: gemma4
    flags: --language-model-only

  - name: olmo3-7b
    id: allenai/Olmo-3-7B-Think
    family: olmo3
    billion_parameters: 7
    gpu_memory_gb: 32
    sampling: {temperature: 1.0, top_p: 0.95, top_k: 20, max_tokens: 32768}
    reasoning_parser: olmo3
    tool_parser: olmo3
    chat_template: ../../templates/chat/olmo3_think.jinja

  - name: olmo3.1-32b
    id: allenai/Olmo-3.1-32B-Think
    family: olmo3
    billion_parameters: 32
    gpu_memory_gb: 100
    sampling: {temperature: 1.0, top_p: 0.95, top_k: 20, max_tokens: 32768}
    reasoning_parser: olmo3
    tool_parser: olmo3
    chat_template: ../../templates/chat/olmo3_think.jinja

  - name: gpt-oss-20b
    id: openai/gpt-oss-20b
    family: gpt-oss
    billion_parameters: 21
    gpu_memory_gb: 24
    sampling: {temperature: 1.0, top_p: 0.95, top_k: 20, max_tokens: 32768}
    efforts: [low, medium, high]
    default_effort: medium
    reasoning_parser: openai_gptoss
    tool_parser: openai

  - name: gpt-oss-120b
    id: openai/gpt-oss-120b
    family: gpt-oss
    billion_parameters: 117
    gpu_memory_gb: 80
    sampling: {temperature: 1.0, top_p: 0.95, top_k: 20, max_tokens: 32768}
    efforts: [low, medium, high]
    default_effort: medium
    reasoning_parser: openai_gptoss
    tool_parser: openai
    # vLLM's recipe gives these for one 80 GB H100, which otherwise runs out of memory.
    flags: --gpu-memory-utilization 0.95 --max-num-batched-tokens 1024

  # vLLM names DeepSeek's effort prompts after a later release: its `low` is these checkpoints' `high`,
  # and its `high` their `max`. The map gives each level the prompt that the checkpoint knows it by.
  - name: deepseek-v4-flash
    id: deepseek-ai/DeepSeek-V4-Flash
    family: deepseek-v4
    billion_parameters: 284
    gpu_memory_gb: 200
    sampling: {temperature: 1.0, top_p: 1.0, top_k: -1, max_tokens: 32768}
    thinking_switch: thinking
    efforts: [high, max]
    default_effort: high
    reasoning_parser: deepseek_v4
    tool_parser: deepseek_v4
    flags: >-
      --trust-remote-code --tokenizer-mode deepseek_v4 --kv-cache-dtype fp8 --block-size 256
      --enable-expert-parallel --reasoning-effort-map '{"high":"low","max":"high"}'

  # The last two lines of flags are the recipe's for eight H200s, which the weights nearly fill.
  - name: deepseek-v4-pro
    id: deepseek-ai/DeepSeek-V4-Pro
    family: deepseek-v4
    billion_parameters: 1600
    gpu_memory_gb: 960
    sampling: {temperature: 1.0, top_p: 1.0, top_k: -1, max_tokens: 32768}
    thinking_switch: thinking
    efforts: [high, max]
    default_effort: high
    reasoning_parser: deepseek_v4
    tool_parser: deepseek_v4
    flags: >-
      --trust-remote-code --tokenizer-mode deepseek_v4 --kv-cache-dtype fp8 --block-size 256
      --enable-expert-parallel --reasoning-effort-map '{"high":"low","max":"high"}'
      --gpu-memory-utilization 0.95 --max-num-seqs 16 --no-enable-flashinfer-autotune
      --compilation-config '{"mode":0,"cudagraph_mode":"FULL_DECODE_ONLY"}'

  - name: glm5.2
    id: zai-org/GLM-5.2-FP8
    family: glm5.2
    billion_parameters: 744
    gpu_memory_gb: 893
    sampling: {temperature: 1.0, top_p: 0.95, top_k: 20, max_tokens: 32768}
    thinking_switch: enable_thinking
    efforts: [high, max]
    default_effort: max
    reasoning_parser: glm45
    tool_parser: glm47
    # Unless the level is given, this tool parser decodes under a grammar whenever a tool is declared.
    flags: --chat-template-content-format string --kv-cache-dtype fp8 --tool-strict-level auto

  - name: kimi-k2.6
    id: moonshotai/Kimi-K2.6
    family: kimi
    billion_parameters: 1040
    gpu_memory_gb: 714
    sampling: {temperature: 1.0, top_p: 0.95, top_k: 20, max_tokens: 32768}
    thinking_switch: thinking
    reasoning_parser: kimi_k2
    tool_parser: kimi_k2
    flags: --trust-remote-code --language-model-only

  - name: inkling
    id: thinkingmachines/Inkling-NVFP4
    family: inkling
    billion_parameters: 975
    gpu_memory_gb: 651
    sampling: {temperature: 1.0, top_p: 1.0, top_k: 20, max_tokens: 32768}
    efforts: [minimal, low, medium, high, max]
    default_effort: medium
    reasoning_parser: inkling
    tool_parser: inkling
    flags: --trust-remote-code --tokenizer-mode inkling --kernel-config.enable_flashinfer_autotune=False

  - name: smollm3
    id: HuggingFaceTB/SmolLM3-3B
    family: smollm3
    billion_parameters: 3
    gpu_memory_gb: 12
    sampling: {temperature: 0.6, top_p: 0.95, top_k: -1, min_p: 0, max_tokens: 4096}
    thinking_switch: enable_thinking
    reasoning_parser: qwen3
    tool_parser: hermes
    chat_template: ../../templates/chat/smollm3.jinja
    gguf: SmolLM3-3B-Q4_0.gguf
    in_all: false
    poor_grader: true
