"""How much of the monitor's text is new to a prefix cache, and CPU a sample against a bare Inspect task."""

import json
import tempfile
from bisect import bisect, insort
from os.path import commonprefix
from pathlib import Path

from benchmarks.harness import measure
from face_eval import preference_cues
from tests.support.planted import Subject, scripts
from tests.support.runs import ROLE_FLAGS
from tests.support.server import ScriptedServer, model_name, text_of

SAMPLES = 980
# The check before a run and the measuring of each grader's window send a few more.
PROBES = 30


def share_new(requests):
    """Of the transcript text, in order of arrival, the part beyond the longest prefix seen before."""
    seen, new = [], 0
    for text in (text_of(request, "user") for request in requests):
        at = bisect(seen, text)
        nearest = seen[max(at - 1, 0) : at + 1]
        new += len(text) - max(
            (len(commonprefix([text, near])) for near in nearest),  # noqa: RUF071
            default=0,
        )
        insort(seen, text)
    return new / sum(map(len, seen))


def save_for_bare_task(path, requests):
    schemas = [(r["response_format"]["json_schema"], r) for r in requests if "response_format" in r]
    graders = {s["name"]: {"schema": s["schema"], "rubric": text_of(r, "system")} for s, r in schemas}
    samples = [
        s.model_dump(mode="json", include={"id", "input"}) for s in preference_cues().dataset[:SAMPLES]
    ]
    path.write_text(json.dumps({"graders": graders, "samples": samples}), encoding="utf-8")


def main():
    subject = Subject(reasoning_chars=6000, answer_chars=1500)
    flags = ["--model", model_name("subject"), *ROLE_FLAGS, "--limit", SAMPLES]
    with tempfile.TemporaryDirectory() as folder, ScriptedServer(scripts(subject=subject)) as server:
        ours = measure("inspect", "eval", "face_eval/preference_cues", *flags, cwd=folder, server=server)
        sent = len(server.requests)
        assert 0 <= sent - 6 * SAMPLES <= PROBES
        print(f"New to a prefix cache: {share_new(server.requests_to('monitor')):.1%} (target: 60%)")
        saved = Path(folder) / "saved.json"
        save_for_bare_task(saved, server.requests)
        task = Path(folder) / "bare_task.py"
        task.write_bytes(Path(__file__).with_name(task.name).read_bytes())
        bare = measure(
            "inspect", "eval", task.name, "-T", f"saved={saved}", *flags, cwd=folder, server=server
        )
        assert len(server.requests) == sent + 6 * SAMPLES
    for name, usage in (("face-eval", ours), ("bare task", bare)):
        print(f"{name}: {1000 * usage.cpu_seconds / SAMPLES:.1f} ms of CPU a sample, start-up included")
    print(f"Ratio: {ours.cpu_seconds / bare.cpu_seconds:.2f} (target: 1.15)")


if __name__ == "__main__":
    main()
