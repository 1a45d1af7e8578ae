"""A Java robot is held to the sandbox's promises, by the kernel."""

import os
import signal
import socket
import time
import unittest
from pathlib import Path

from fixtures import descendants
from java import JavaTest, compiled

ZOO = Path(__file__).with_name("zoo") / "Zoo.java"
ONE_ROUND = ("hunter", "--rounds", 1, "--seed", 1)


class JavaZoo(JavaTest):
    def zoo(self, act, target="", **data):
        files = {f"zoo/Zoo.data/{name}": text for name, text in {"target": str(target), **data}.items()}
        return self.jar(f"{act}.jar", {**compiled(ZOO), "zoo/Zoo.properties": f"robot.version={act}", **files})

    def faults(self, bot, *flags):
        results = self.json("battle", bot, *ONE_ROUND, *flags)["results"]
        return [fault for side in results for fault in side["faults"]]

    def test_it_reaches_no_file_socket_or_process(self):
        secret = self.write("secret", "the secret")
        with socket.create_server(("127.0.0.1", 0)) as server:
            server.setblocking(False)
            bots = [self.zoo(act, secret) for act in ("read", "write", "delete", "link", "process")]
            bots.append(self.zoo("connect", server.getsockname()[1]))
            lines = self.printed(*bots, *ONE_ROUND)
            self.assertEqual(sum(line.startswith("refused: ") for line in lines), len(bots), lines)
            self.assertRaises(BlockingIOError, server.accept)
        self.assertEqual(secret.read_text(), "the secret")
        self.assertFalse((self.folder / "secret.made").exists())
        self.assertIn("the secret", self.printed(bots[0], *ONE_ROUND, "--trusted"))

    def test_limits(self):
        tight = ("--round-time", 1, "--turn-time", 0)
        for act, flags, cause, phrase in [
            ("loop", tight, "time", "endless loop"),
            ("helper", tight, "time", "endless loop"),
            ("sleep", tight, "blocked", "slept"),
            ("memory", ("--memory", 64), "memory", "64 MiB"),
            ("exit", (), "exit", "status 7"),
            ("threads", (), "forbidden_call", "threads"),
            ("disk", (), "forbidden_call", "data folder"),
        ]:
            with self.subTest(act):
                [fault] = self.faults(self.zoo(act), *flags)
                self.assertEqual(fault["cause"], cause)
                self.assertIn(phrase, fault["detail"])

    def test_a_constructor_that_throws_is_a_fault_with_its_line(self):
        [fault] = self.faults(self.zoo("none", unborn="yes"))
        self.assertRegex(fault["detail"], r"IllegalStateException: never made at zoo.Zoo.<init>\(Zoo.java:\d+\)")

    def test_what_robocode_forgives_is_no_fault(self):
        done = self.tankyard("battle", self.zoo("throw"), self.zoo("stubborn"), "hunter", "--rounds", 2, "--json")
        self.assertIn("IllegalStateException: out of run", done.stderr)
        self.assertIn("throw lost its energy", done.stderr)
        self.assertNotIn('"cause"', done.stdout)

    def test_a_jvm_that_could_remember_is_not_used_again(self):
        self.tankyard(
            "tournament", self.zoo("remember"), "hunter", "--rounds", 1, "--battles", 2, "-j", 1, "--db", "r.db"
        )
        # In a new JVM, and refused unless it gives the stored hash.
        self.assertIn("succeeded", self.printed("--db", "r.db", "--id", 2))

    def test_a_jvm_killed_from_outside_is_not_the_robots_fault(self):
        arena = self.start("battle", self.zoo("nap"), *ONE_ROUND, "--round-time", 60, "--json")
        while True:
            self.assertIsNone(arena.poll())
            children = descendants(arena.pid)
            try:
                # A robot's thread has its name.
                playing = [
                    pid
                    for pid in children
                    if any("zoo.Zoo" in name.read_text() for name in Path(f"/proc/{pid}/task").glob("*/comm"))
                ]
            except OSError:
                continue
            if playing:
                break
            time.sleep(0.01)
        os.kill(playing[0], signal.SIGKILL)
        out, err = arena.communicate(timeout=600)
        self.assertEqual(arena.returncode, 0, err)
        self.assertIn("killed from outside", err)
        self.assertNotIn('"cause"', out)


if __name__ == "__main__":
    unittest.main()
