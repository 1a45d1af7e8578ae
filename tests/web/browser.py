"""Headless Chromium and Firefox behind one interface. Each notes every error and request, and resolves no host."""

import atexit
import base64
import fcntl
import json
import os
import shutil
import socket
import struct
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

DESKTOP = (1366, 768)
PHONE = (390, 720)
PHONE_ON_ITS_SIDE = (720, 390)
SMALL_PHONE = (320, 568)
SIZES = (DESKTOP, PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE)
PATIENCE_SECONDS = 180
# For each key, its Windows code and WebDriver's character.
KEYS = {"Backspace": (8, "\ue003"), "Tab": (9, "\ue004"), "Enter": (13, "\ue006"), "Shift": (16, "\ue008"),
        "Escape": (27, "\ue00c"), " ": (32, " "), "PageUp": (33, "\ue00e"), "PageDown": (34, "\ue00f"),
        "End": (35, "\ue010"), "Home": (36, "\ue011"), "ArrowLeft": (37, "\ue012"), "ArrowUp": (38, "\ue013"),
        "ArrowRight": (39, "\ue014"), "ArrowDown": (40, "\ue015")}


class Browser:
    """A subclass gives send, receive, resize, navigate, value, press, pointer, capture and close."""

    program: str | None = None

    def __init__(self) -> None:
        self.profile = tempfile.TemporaryDirectory(prefix="tankyard-browser-", ignore_cleanup_errors=True)
        self.count = 0
        self.errors: list[Any] = []
        self.requests: list[str] = []

    def call(self, method: str, **params: Any) -> Any:
        """A command of the browser's own protocol."""
        self.count += 1
        self.send({"id": self.count, "method": method, "params": params})
        while (message := self.receive()).get("id") != self.count:
            pass
        if "error" in message:
            raise RuntimeError(message)
        return message["result"]

    def open(self, url: str, size: tuple[int, int] = DESKTOP) -> None:
        self.navigate("about:blank")
        self.resize(size)
        self.navigate(url)

    def texts(self, selector: str) -> Any:
        return self.value(f"[...document.querySelectorAll({json.dumps(selector)})].map((one) => one.textContent)")

    def box(self, selector: str) -> dict[str, float]:
        """Its left, top, right, bottom, width and height, in the viewport."""
        return self.value(f"document.querySelector({json.dumps(selector)}).getBoundingClientRect().toJSON()")

    def wait_for(self, expression: str) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self.value(f"Boolean({expression})"):
            if time.monotonic() > deadline:
                raise AssertionError(f"never true: {expression}; errors: {self.errors}")
            time.sleep(0.05)

    def click(self, selector: str) -> None:
        """With the mouse, which moves the focus as a script's click does not."""
        self.value(f"document.querySelector({json.dumps(selector)}).scrollIntoView({{block: 'nearest'}})")
        box = self.box(selector)
        for down in True, False:
            self.pointer(down, round(box["left"] + box["width"] / 2), round(box["top"] + box["height"] / 2))

    def screenshot(self, path: Path, whole: bool = True) -> None:
        """Of the whole page, or else of the viewport, for a person to look at."""
        area = "[0, Math.min(document.documentElement.scrollHeight, 6000)]" if whole else "[scrollY, innerHeight]"
        width, y, height = self.value(f"[innerWidth, ...{area}]")
        path.write_bytes(base64.b64decode(self.capture({"x": 0, "y": y, "width": width, "height": height}, whole)))


class Chromium(Browser):
    """Through its DevTools pipe."""

    program = shutil.which("chromium") or shutil.which("chromium-browser")

    def __init__(self) -> None:
        super().__init__()
        commands, to_browser = os.pipe()
        from_browser, replies = os.pipe()

        def place_pipes() -> None:
            for number, copy in enumerate([fcntl.fcntl(end, fcntl.F_DUPFD, 10) for end in (commands, replies)], 3):
                os.dup2(copy, number)

        flags = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
                 "--disable-component-update", "--disable-sync", "--remote-debugging-pipe",
                 "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", f"--user-data-dir={self.profile.name}"]
        self.process = subprocess.Popen([self.program, *flags, *(["--no-sandbox"] if os.geteuid() == 0 else [])],
                                        preexec_fn=place_pipes, close_fds=False, stderr=subprocess.DEVNULL)
        os.close(commands)
        os.close(replies)
        self.writer = open(to_browser, "wb", buffering=0)
        self.reader = open(from_browser, "rb", buffering=0)
        self.unread = b""
        self.session: dict[str, str] = {}
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in "Page", "Runtime", "Log", "Network":
            self.call(f"{domain}.enable")

    def close(self) -> None:
        self.session = {}
        self.call("Browser.close")
        self.process.wait(PATIENCE_SECONDS)
        self.writer.close()
        self.reader.close()
        self.profile.cleanup()

    def send(self, command: dict[str, Any]) -> None:
        self.writer.write(json.dumps({**command, **self.session}).encode() + b"\0")

    def receive(self) -> Any:
        while b"\0" not in self.unread:
            piece = self.reader.read(1 << 20)
            if not piece:
                raise RuntimeError("Chromium has ended")
            self.unread += piece
        text, self.unread = self.unread.split(b"\0", 1)
        message = json.loads(text)
        method, details = message.get("method"), message.get("params", {})
        if method == "Network.requestWillBeSent":
            self.requests.append(details["request"]["url"])
        elif method in ("Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded",
                        "Page.javascriptDialogOpening"):
            self.errors.append(details)
        return message

    def resize(self, size: tuple[int, int]) -> None:
        self.call("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1], deviceScaleFactor=1,
                  mobile=min(size) < 500)

    def navigate(self, url: str) -> None:
        self.call("Page.navigate", url=url)
        self.wait_for(f"document.readyState === 'complete' && location.href.startsWith({json.dumps(url[:4])})")

    def value(self, expression: str) -> Any:
        reply = self.call("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        if "exceptionDetails" in reply:
            raise RuntimeError(reply)
        return reply["result"].get("value")

    def press(self, key: str, shift: bool = False) -> None:
        """A key of KEYS, or any character."""
        stroke = {"key": key, "windowsVirtualKeyCode": KEYS.get(key, (0,))[0], "modifiers": 8 if shift else 0}
        text = "\r" if key == "Enter" else key if len(key) == 1 else ""
        self.call("Input.dispatchKeyEvent", type="keyDown", text=text, **stroke)
        self.call("Input.dispatchKeyEvent", type="keyUp", **stroke)

    def pointer(self, down: bool, x: int, y: int, finger: bool = False) -> None:
        """Puts the mouse's button, or a finger, down at a place in the viewport, or lifts it there."""
        if finger:
            self.call("Input.dispatchTouchEvent", type="touchStart" if down else "touchEnd",
                      touchPoints=[{"x": x, "y": y}] if down else [])
        else:
            self.call("Input.dispatchMouseEvent", type="mousePressed" if down else "mouseReleased", x=x, y=y,
                      button="left", clickCount=1)

    def capture(self, area: dict[str, int], whole: bool) -> str:
        return self.call("Page.captureScreenshot", captureBeyondViewport=whole, clip={**area, "scale": 1})["data"]


class Firefox(Browser):
    """Through WebDriver BiDi, on a loopback port of its own choice. It does not note requests for files."""

    program = shutil.which("firefox-esr") or shutil.which("firefox")
    PREFERENCES = {"network.dns.disabled": True, "network.trr.mode": 5, "network.proxy.type": 0,
                   "network.captive-portal-service.enabled": False, "network.connectivity-service.enabled": False,
                   "browser.newtabpage.enabled": False, "browser.startup.page": 0, "fission.autostart": False,
                   "dom.ipc.processPrelaunch.enabled": False, "general.smoothScroll": False,
                   "ui.useOverlayScrollbars": 1}

    def __init__(self) -> None:
        super().__init__()
        profile = Path(self.profile.name)
        (profile / "user.js").write_text("".join(
            f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in self.PREFERENCES.items()))
        self.process = subprocess.Popen(
            [self.program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"],
            env={**os.environ, "HOME": str(profile)}, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        atexit.register(self.process.kill)
        self.connect(profile / "WebDriverBiDiServer.json")
        self.call("session.new", capabilities={})
        self.context = self.call("browsingContext.create", type="tab")["context"]
        self.call("session.subscribe", contexts=[self.context],
                  events=["log.entryAdded", "network.beforeRequestSent", "browsingContext.userPromptOpened"])

    def connect(self, address_file: Path) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (address_file.exists() and address_file.read_text().strip().endswith("}")):
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError("Firefox did not start")
            time.sleep(0.1)
        port = json.loads(address_file.read_text())["ws_port"]
        self.socket = socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS)
        self.reader = self.socket.makefile("rb")
        key = base64.b64encode(os.urandom(16)).decode()
        request = ["GET /session HTTP/1.1", f"Host: 127.0.0.1:{port}", "Connection: Upgrade", "Upgrade: websocket",
                   "Sec-WebSocket-Version: 13", f"Sec-WebSocket-Key: {key}", "", ""]
        self.socket.sendall("\r\n".join(request).encode())
        while self.reader.readline().strip():
            pass

    def close(self) -> None:
        self.call("browser.close")
        self.reader.close()
        self.socket.close()
        self.process.wait(PATIENCE_SECONDS)
        self.profile.cleanup()

    def send(self, command: dict[str, Any]) -> None:
        text = json.dumps(command).encode()
        size = len(text)
        length = (bytes([128 + size]) if size < 126 else
                  struct.pack(">BH", 254, size) if size < 1 << 16 else struct.pack(">BQ", 255, size))
        # One WebSocket text frame, which a client must mask.
        self.socket.sendall(b"\x81" + length + b"\1" * 4 + bytes(byte ^ 1 for byte in text))

    def receive(self) -> Any:
        head = self.reader.read(2)
        if head[:1] != b"\x81":
            raise RuntimeError("Firefox has ended")
        size = head[1] if head[1] < 126 else int.from_bytes(self.reader.read(2 if head[1] == 126 else 8), "big")
        message = json.loads(self.reader.read(size))
        if message.get("method") == "network.beforeRequestSent":
            self.requests.append(message["params"]["request"]["url"])
        elif message["type"] == "event":
            self.errors.append(message["params"])
        return message

    def resize(self, size: tuple[int, int]) -> None:
        self.call("browsingContext.setViewport", context=self.context, viewport={"width": size[0], "height": size[1]})

    def navigate(self, url: str) -> None:
        self.call("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def value(self, expression: str) -> Any:
        # As JSON, since the protocol's own form wraps each number and list.
        script = f"Promise.resolve({expression}).then((value) => JSON.stringify(value ?? null))"
        for last_try in False, False, True:
            try:
                reply = self.call("script.evaluate", expression=script, target={"context": self.context},
                                  awaitPromise=True)
                break
            except RuntimeError:
                # A link that was just followed takes the page from under the script.
                if last_try:
                    raise
                time.sleep(0.2)
        if reply["type"] != "success":
            raise RuntimeError(reply)
        return json.loads(reply["result"]["value"])

    def perform(self, source: dict[str, Any], *actions: dict[str, Any]) -> None:
        self.call("input.performActions", context=self.context, actions=[{**source, "actions": actions}])

    def press(self, key: str, shift: bool = False) -> None:
        held = [KEYS[name][1] if name in KEYS else name for name in ["Shift"] * shift + [key]]
        self.perform({"type": "key", "id": "keyboard"}, *({"type": "keyDown", "value": one} for one in held),
                     *({"type": "keyUp", "value": one} for one in reversed(held)))

    def pointer(self, down: bool, x: int, y: int, finger: bool = False) -> None:
        kind = "touch" if finger else "mouse"
        self.perform({"type": "pointer", "id": kind, "parameters": {"pointerType": kind}},
                     {"type": "pointerMove", "x": x, "y": y},
                     {"type": "pointerDown" if down else "pointerUp", "button": 0})

    def capture(self, area: dict[str, int], whole: bool) -> str:
        return self.call("browsingContext.captureScreenshot", context=self.context, origin="document",
                         clip={"type": "box", **area})["data"]
