"""Find and drive WebKit, through WebKitGTK's WebDriver. Run as a module, this installs it."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .chromium import apt_install

PROGRAMS = {"WebKitWebDriver": "webkit2gtk-driver", "xvfb-run": "xvfb", "xauth": "xauth"}
"""With Debian's package for each. WebKitGTK has no headless mode, so it needs a virtual screen."""
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def missing_packages() -> list[str]:
    return [package for program, package in PROGRAMS.items() if not shutil.which(program)]


class WebDriver:
    """The few commands of the W3C protocol that the tests use."""

    def __init__(self, address: str) -> None:
        self.address = address

    def post(self, command: str, **body):
        request = urllib.request.Request(f"{self.address}/{command}", json.dumps(body).encode())
        try:
            with _DIRECT.open(request, timeout=180) as response:
                return json.load(response)["value"]
        except urllib.error.HTTPError as error:
            raise RuntimeError(f"{command}: {error.read().decode()}") from None

    def navigate(self, address: str) -> None:
        self.post("url", url=address)

    def execute_script(self, script: str, arguments=(), sandbox=None):
        """As Marionette's does, this waits for a promise."""
        return self.post("execute/sync", script=script, args=list(arguments))


def _wait_for(port: int, process: subprocess.Popen, log: Path) -> None:
    deadline = time.monotonic() + 120
    while True:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        if process.poll() is not None or time.monotonic() > deadline:
            raise RuntimeError(f"WebKitWebDriver did not start:\n{log.read_text()}")
        time.sleep(0.1)


@contextmanager
def driving(home: Path) -> Iterator[WebDriver]:
    """WebKit's MiniBrowser, with an empty folder as its home."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    log = home / "output.log"
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    environment = {**os.environ, "HOME": str(home), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    with (
        log.open("w") as output,
        subprocess.Popen(
            command, env=environment, stdout=output, stderr=output, start_new_session=True
        ) as process,
    ):
        try:
            _wait_for(port, process, log)
            server = WebDriver(f"http://127.0.0.1:{port}")
            wanted = {"alwaysMatch": {"timeouts": {"script": 120_000}}}
            session = server.post("session", capabilities=wanted)["sessionId"]
            yield WebDriver(f"{server.address}/session/{session}")
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def main() -> None:
    if sys.platform != "linux":
        print("webkit: not tested here, because WebKitGTK needs Linux")
        return
    for package in missing_packages():
        apt_install(package)
    if missing := missing_packages():
        sys.exit(f"could not install WebKit: install the packages {', '.join(missing)}")
    print(f"webkit: {shutil.which('WebKitWebDriver')}")


if __name__ == "__main__":
    main()
