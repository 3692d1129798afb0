"""A headless Chromium, driven by its DevTools protocol over a pair of pipes."""

import json
import os
import shutil
import subprocess
from itertools import count

CHROMIUM = shutil.which("chromium") if os.name == "posix" else None
QUIET = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PHONE, DESKTOP = (360, 740), (1280, 800)
KEY_CODES = {" ": 32, "Enter": 13, "Tab": 9}


class Browser:
    def __init__(self, profile):
        (commands, to_browser), (from_browser, replies) = os.pipe(), os.pipe()
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        flags = [*QUIET, *as_root, "--remote-debugging-pipe", f"--user-data-dir={profile}"]
        self._process = subprocess.Popen(  # it expects the pipes as files 3 and 4
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null', "sh", CHROMIUM, *flags],
            stdin=commands,
            stdout=replies,
            stderr=subprocess.DEVNULL,
        )
        os.close(commands)
        os.close(replies)
        self._out, self._in = os.fdopen(to_browser, "wb"), os.fdopen(from_browser, "rb")
        self._ids, self._session, self._unread, self.events = count(1), {}, bytearray(), []
        target = self.send("Target.createTarget", url="about:blank")
        self._session = self.send("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Runtime", "Network", "Log"):
            self.send(f"{domain}.enable")

    def close(self):
        self._out.close()  # at which it ends
        self._process.wait(30)
        self._in.close()

    def send(self, method, **params):
        message = {"id": next(self._ids), "method": method, "params": params, **self._session}
        self._out.write(json.dumps(message).encode() + b"\0")
        self._out.flush()
        while (reply := self._receive()).get("id") != message["id"]:
            pass
        assert "result" in reply, reply
        return reply["result"]

    def _receive(self):
        while b"\0" not in self._unread:
            chunk = self._in.read1(1 << 20)
            assert chunk, "Chromium has ended"
            self._unread += chunk
        text, _, self._unread = self._unread.partition(b"\0")
        message = json.loads(text)
        self.events += [message] * ("method" in message)
        return message

    def heard(self, method):
        return [event["params"] for event in self.events if event["method"] == method]

    def open(self, path, size=PHONE, scripts=True):
        width, height = size
        screen = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 800}
        self.send("Emulation.setDeviceMetricsOverride", **screen)
        self.send("Emulation.setTouchEmulationEnabled", enabled=True)
        self.send("Emulation.setScriptExecutionDisabled", value=not scripts)
        self.events.clear()
        self.send("Page.navigate", url=path.as_uri())
        while not self.heard("Page.loadEventFired"):
            self._receive()
        if scripts:
            self.run("ready")

    def run(self, script):
        reply = self.send(
            "Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True
        )
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def text(self, selector):
        return self.run(f"document.querySelector({selector!r}).innerText")

    def box(self, selector):
        return self.run(f"document.querySelector({selector!r}).getBoundingClientRect().toJSON()")

    def press(self, *keys):
        for key in keys:
            typed = {"windowsVirtualKeyCode": KEY_CODES.get(key, 0), "key": key}
            self.send("Input.dispatchKeyEvent", type="keyDown", **typed)
            self.send("Input.dispatchKeyEvent", type="keyUp", **typed)

    def click(self, selector):
        box = self.box(selector)
        at = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for kind in ("mousePressed", "mouseReleased"):
            self.send("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **at)

    def swipe(self, start, end):
        """While a page scrolls, it may hear of a touch only after the browser has replied."""
        self.run("window.lifted = new Promise((done) => addEventListener('touchend', done)); 0")
        for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
            touches = [{"x": x, "y": y} for x, y in points]
            self.send("Input.dispatchTouchEvent", type=kind, touchPoints=touches)
        self.run("lifted.then(() => 0)")
