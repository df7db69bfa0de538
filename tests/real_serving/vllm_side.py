"""Runs in vLLM's own environment. Importing vLLM is slow, so it happens once and each server is a fork.

Each line of input is a JSON job, and each line of output its result:
{"parse": ARGUMENTS} gives null or vLLM's complaint; {"launch": ARGUMENTS, "log": PATH} gives a process id.
"""

import json
import os
import sys
import traceback
from functools import cache

results = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)

from vllm.entrypoints.cli import launch, run_batch, serve  # noqa: E402
from vllm.reasoning import ReasoningParserManager  # noqa: E402
from vllm.renderers.registry import RENDERER_REGISTRY  # noqa: E402
from vllm.tool_parsers import ToolParserManager  # noqa: E402
from vllm.utils.argparse_utils import FlexibleArgumentParser  # noqa: E402


@cache
def command_line():
    parser = FlexibleArgumentParser()
    subparsers = parser.add_subparsers(dest="subparser")
    for command in (*serve.cmd_init(), *launch.cmd_init(), *run_batch.cmd_init()):
        command.subparser_init(subparsers).set_defaults(command=command)
    return parser


def parsed(arguments):
    args = command_line().parse_args(arguments)
    args.command.validate(args)
    return args


def complaint(arguments):
    try:
        args = parsed(arguments)
        if args.subparser == "serve":
            ToolParserManager.get_tool_parser(args.tool_call_parser)
        ReasoningParserManager.get_reasoning_parser(args.reasoning_parser)
        if args.tokenizer_mode != "auto":
            RENDERER_REGISTRY.load_renderer_cls(args.tokenizer_mode)
    except (Exception, SystemExit) as error:
        return repr(error)
    return None


def fork_server(arguments, log):
    args = parsed(arguments)
    if pid := os.fork():
        return pid
    with open(log, "w", encoding="utf-8") as output:  # noqa: PTH123
        os.dup2(output.fileno(), 1)
        os.dup2(output.fileno(), 2)
    try:
        args.command.cmd(args)
    except BaseException:
        traceback.print_exc()
    os._exit(0)


for line in sys.stdin:
    job = json.loads(line)
    result = complaint(job["parse"]) if "parse" in job else fork_server(job["launch"], job["log"])
    print(json.dumps(result), file=results, flush=True)
