"""Headless Chromium, driven over a pipe by its own DevTools protocol."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from tempfile import TemporaryDirectory

CHROMIUM = shutil.which("chromium")
FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --remote-debugging-pipe"
)
# The page of traces says when it has drawn what its address asks for.
SETTLED = """new Promise((resolve) => {
  const look = () => document.querySelector("main[aria-busy=false]") ? resolve() : setTimeout(look, 5);
  setTimeout(look, 20);
})"""


class Tab:
    def __init__(self, process):
        self._process, self._unread, self._calls, self._session = process, b"", 0, {}
        self.events = []
        target = self.send("Target.createTarget", url="about:blank")
        self._session = self.send("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Runtime", "Network"):
            self.send(f"{domain}.enable")
        self.send("Page.setLifecycleEventsEnabled", enabled=True)

    def send(self, method, **params):
        self._calls += 1
        call = {"id": self._calls, "method": method, "params": params, **self._session}
        self._process.stdin.write(json.dumps(call).encode() + b"\0")
        self._process.stdin.flush()
        while (message := self._receive()).get("id") != self._calls:
            pass
        assert "error" not in message, message
        return message["result"]

    def wait_for(self, method, **params):
        while True:
            for event in self.events:
                if event["method"] == method and params.items() <= event["params"].items():
                    self.events.remove(event)
                    return event["params"]
            self._receive()

    def _receive(self):
        while b"\0" not in self._unread:
            self._unread += (more := self._process.stdout.read1())
            assert more, "Chromium has ended."
        text, _, self._unread = self._unread.partition(b"\0")
        if "method" in (message := json.loads(text)):
            self.events.append(message)
        return message

    def run(self, script):
        found = self.send("Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True)
        assert "exceptionDetails" not in found, found
        return found["result"].get("value")

    def act(self, script):
        self.run(script)
        self.run(SETTLED)

    def open(self, path, place="", width=1280, height=800):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.send("Emulation.setDeviceMetricsOverride", **size)
        for url in ("about:blank", path.as_uri() + place):
            loader = self.send("Page.navigate", url=url)["loaderId"]
            self.wait_for("Page.lifecycleEvent", loaderId=loader, name="init")
        self.run(SETTLED)

    def texts(self, selector):
        return self.run(f"[...document.querySelectorAll({json.dumps(selector)})].map((e) => e.textContent)")

    def choose(self, selector, value):
        self.act(
            f"{{ const field = document.querySelector({json.dumps(selector)});"
            f"field.value = {json.dumps(value)};"
            "field.dispatchEvent(new Event('change', { bubbles: true })); }"
        )


@contextmanager
def browser():
    flags = FLAGS.split()
    if os.geteuid() == 0:
        flags.append("--no-sandbox")
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        # Chromium takes commands on descriptor 3 and answers on 4.
        command = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", CHROMIUM, *flags]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen([*command, f"--user-data-dir={profile}"], **pipes) as process:
            try:
                yield Tab(process)
            finally:
                process.terminate()
