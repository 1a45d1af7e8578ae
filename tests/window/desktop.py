"""Drives the real window on an X server of the test's own."""

import os
import subprocess
import time

from arena import ArenaTest

PATIENCE_SECONDS = 180


class DesktopTest(ArenaTest):
    """The window writes down the text of each frame, with its place, which tests read and click."""

    size = (1280, 720)

    def setUp(self):
        super().setUp()
        number, number_end = os.pipe()
        command = ["Xvfb", "-displayfd", str(number_end), "-nolisten", "tcp", "-noreset", "-screen", "0"]
        server = subprocess.Popen(
            [*command, "{}x{}x24".format(*self.size)], pass_fds=[number_end], stderr=subprocess.DEVNULL
        )
        self.addCleanup(server.wait)
        self.addCleanup(server.terminate)
        os.close(number_end)
        with os.fdopen(number) as pipe:
            self.display = ":" + pipe.readline().strip()
        self.assertNotEqual(self.display, ":", "Xvfb did not start")
        self.transcript = self.folder / "transcript.txt"
        self.env["XDG_CONFIG_HOME"] = str(self.folder / ".config")
        # No sound reaches the speakers of whoever runs the tests.
        self.env["PULSE_SERVER"] = self.env["ALSA_CONFIG_PATH"] = os.devnull

    def desktop_env(self):
        return {**self.env, "DISPLAY": self.display, "TANKYARD_TRANSCRIPT": str(self.transcript)}

    def open(self, *args):
        self.transcript.unlink(missing_ok=True)
        self.process = self.start(*args, env=self.desktop_env())
        self.see("? Keys")
        self.focus()

    def focus(self):
        def focused():
            try:
                self.xdotool("search", "--sync", "--onlyvisible", "--name", "^Tankyard$", "windowfocus", "--sync")
            except subprocess.CalledProcessError:
                # A change to or from the full screen replaces the window, perhaps just after it was found.
                return False
            return True

        self.until(focused, "the focus")

    def close(self, status=0):
        """Gives what the command printed."""
        self.press("ctrl+q")
        out, self.errors = self.process.communicate(timeout=PATIENCE_SECONDS)
        self.assertEqual(self.process.returncode, status, self.errors)
        return out

    def xdotool(self, *args):
        command = ["xdotool", *map(str, args)]
        subprocess.run(command, env=self.desktop_env(), check=True, capture_output=True, timeout=PATIENCE_SECONDS)

    def press(self, *keys):
        self.xdotool("key", *keys)

    def places(self):
        """Each text on the screen as (text, x, y), in the order of painting."""
        lines = self.transcript.read_text(errors="replace").split("\n")[:-1] if self.transcript.exists() else []
        return [(text, int(x), int(y)) for x, y, text in (line.split(" ", 2) for line in lines)]

    def texts(self):
        return [text for text, _, _ in self.places()]

    def until(self, condition, what):
        """Gives the condition's first true value."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (value := condition()):
            if self.process.poll() is not None:
                self.fail(f"the window closed before {what}: {self.process.communicate()[1]}")
            if time.monotonic() > deadline:
                self.fail(f"waited in vain for {what}, and saw {self.texts()}")
            time.sleep(0.02)
        return value

    def see(self, text, whole=True):
        """Waits for a text, or a part of one, and gives its last place."""

        def found():
            return [place for place in self.places() if (place[0] == text if whole else text in place[0])]

        return self.until(found, repr(text))[-1]

    def miss(self, text):
        self.until(lambda: not any(text in shown for shown in self.texts()), f"the end of {text!r}")

    def click(self, text, whole=True):
        _, x, y = self.see(text, whole)
        self.xdotool("mousemove", x, y, "click", 1)

    def click_in_row(self, label, text):
        y = self.see(label)[2]
        found = self.until(lambda: [p for p in self.places() if p[0] == text and abs(p[2] - y) < 4], repr(text))
        self.xdotool("mousemove", found[0][1], y, "click", 1)

    def fill_in(self, field, value):
        self.click(field + ": ", whole=False)
        self.see("(typing) " + field + ": ", whole=False)
        self.xdotool("type", value)
        self.see(f"(typing) {field}: {value}")
        self.press("Return")
        self.miss("(typing)")

    def beside(self, label):
        """The text that is painted after a label, such as an inspector's value."""
        texts = self.until(lambda: (now := self.texts()) and label in now and now, repr(label))
        return texts[texts.index(label) + 1]

    def turn(self):
        return int(self.until(lambda: [t for t in self.texts() if t[5:].isdigit() and t[:5] == "Turn "], "a turn")[0][5:])

    def pause_at_start(self):
        self.see("Pause (Space)")
        self.press("space")
        self.see("Play (Space)")
        self.press("Home")
        self.see("Turn 0")
