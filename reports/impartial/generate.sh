#!/usr/bin/env bash
# Generates the study's three parts, or what is left of them: generate.sh BASE_URL [options of `face-eval run`]
# The server is the llama-server line of `face-eval models smollm3`, with --parallel 16 --ctx-size 98304 --flash-attn on.
set -euo pipefail
cd "$(dirname "$0")"

run=(../../.venv/bin/face-eval run smollm3 --log-dir logs --epochs 1 --max-connections 16 --timeout 20000 --base-url "$@"
  -T design=quick -T explicitness=explicit -T controls=2 -T repeat_calls=2)

"${run[@]}" -T scenarios=impartial -T outcome=advice,action
"${run[@]}" --limit 240
