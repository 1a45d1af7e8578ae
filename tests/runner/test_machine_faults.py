"""What the machine does to a run gives the unbroken run's result or a clear error, and is never a bot's fault."""

import json
import os
import random
import resource
import shutil
import signal
import subprocess
import sys
import time
import unittest
from pathlib import Path

from arena import BUILD, SOURCE, TANKYARD

sys.path.insert(0, str(SOURCE / "tests" / "runtime"))
from fixtures import PLAIN, ZooTest, descendants, wait_for  # noqa: E402


def send(pid, number):
    try:
        os.kill(pid, number)
    except ProcessLookupError:
        pass


def state_of(pid):
    return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0]


def limited(which, value):
    return {"preexec_fn": lambda: resource.setrlimit(which, (value, value))}


class Machine(ZooTest):
    def compiler(self, script):
        """Makes $CXX a script that runs these lines, and then the real compiler."""
        path = self.write("tools/bin/compiler", f'#!/bin/sh\n{script}\nexec {shutil.which("g++")} "$@"\n')
        path.chmod(0o755)
        self.env["CXX"] = str(path)


class Injection(Machine):
    def inject(self, arena, chance):
        """Signals the arena's processes at random, and now and then the arena. Gives how many were signalled."""
        count = 0
        while count < 5 and arena.poll() is None:
            time.sleep(chance.uniform(0, 0.15))
            victims = sorted(descendants(arena.pid).items())
            if not victims:
                continue
            pid, name = chance.choice(victims)
            signals = [signal.SIGKILL] * 3 + [signal.SIGTERM, signal.SIGHUP]
            if name == "tankyard-worker" or b"bots" in self.arguments_of(pid):
                signals += [signal.SIGSTOP, signal.SIGSEGV, signal.SIGABRT]
            send(pid, chance.choice(signals))
            count += 1
        if chance.random() < 0.25:
            arena.kill()
        return count

    def arguments_of(self, pid):
        try:
            return Path(f"/proc/{pid}/cmdline").read_bytes().split(b"\0")
        except OSError:
            return []

    def test_signals_at_random_never_give_another_table(self):
        source = self.write("plain.c", PLAIN.read_text())
        command = ("tournament", source, self.zoo("crash", chance=0.1), "hunter", "fire")
        command += ("--battles", 6, "--rounds", 3, "--seed", 4)
        unbroken = self.json(*command)
        self.assertIn('"cause": "crash"', json.dumps(unbroken))
        injected = 0
        for seed in range(int(os.environ.get("TANKYARD_INJECTIONS", 6))):
            chance = random.Random(seed)
            flags = ["--db", f"{seed}.db", *[[], ["--trusted"], ["--batch", 1]][seed % 3]]
            if seed % 2:
                shutil.rmtree(self.env["XDG_CACHE_HOME"])
            with self.subTest(seed=seed):
                arena = self.start(*command, *flags, "--json")
                injected += self.inject(arena, chance)
                out, err = arena.communicate(timeout=600)
                self.assertIn(arena.returncode, (0, 1, -signal.SIGKILL), err)
                if arena.returncode == 1:
                    self.assertRegex(err, "killed from outside|did not start")
                table = json.loads(out) if arena.returncode == 0 else self.json(*command, *flags)
                for key in ("standings", "rejected"):
                    self.assertEqual(table[key], unbroken[key], err)
        self.assertGreater(injected, 6)


class Kills(Machine):
    def test_a_bot_that_signals_itself_is_at_fault(self):
        for name, call, saying in (
            ("kills", "kill(getpid(), SIGKILL)", "SIGKILL"),
            ("raises", "raise(SIGKILL)", "SIGKILL"),
            ("ends", "raise(SIGTERM)", "SIGTERM"),
            ("pretends", "raise(SIGXCPU)", "SIGXCPU"),
        ):
            text = f"#include <signal.h>\n#include <unistd.h>\n#define ALSO {call}\n{PLAIN.read_text()}"
            for flags in ([], ["--trusted"]):
                with self.subTest(name, flags=flags):
                    self.assert_forfeits(self.write(f"{name}.c", text), "crash", saying, *flags, turn=0)

    def test_a_crash_after_a_failed_allocation_is_a_crash(self):
        text = "#include <stdlib.h>\n#define ALSO *(volatile char*)malloc(2000U << 20) = 1\n" + PLAIN.read_text()
        result = self.assert_forfeits(self.write("greedy.c", text), "crash", "at greedy.c:", turn=0)
        self.assertIn("--memory", result["results"][0]["faults"][0]["detail"])

    def test_a_recorded_battle_cannot_be_played_again(self):
        arena = self.start("battle", "hunter", "hunter", "--rounds", 100000, "--record", "long.replay")
        wait_for((self.folder / "long.replay").exists)
        send(max(descendants(arena.pid)), signal.SIGKILL)
        out, err = arena.communicate(timeout=120)
        self.assertEqual((arena.returncode, out), (1, ""))
        self.assertIn("killed from outside", err)

    def test_a_kill_is_not_charged_where_sigchld_was_left_ignored(self):
        ignoring = {"preexec_fn": lambda: signal.signal(signal.SIGCHLD, signal.SIG_IGN)}
        arena = self.start("battle", "hunter", "hunter", "--rounds", 100000, "--record", "long.replay", **ignoring)
        wait_for((self.folder / "long.replay").exists)
        send(max(descendants(arena.pid)), signal.SIGKILL)
        self.assertIn("killed from outside", arena.communicate(timeout=120)[1])
        self.assertIn("exited with status 3", self.tankyard("battle", self.zoo("exit"), "fire", **ignoring).stdout)

    def test_ctrl_z_stops_the_bots_and_costs_them_nothing(self):
        for flags in ([], ["--trusted"]):
            battle = ("battle", self.zoo("burn", target=600), "fire", "--rounds", 1, "--round-time", 1, "--json")
            arena = self.start(*battle, *flags, process_group=0)
            busy = wait_for(lambda: [pid for pid in descendants(arena.pid) if self.cpu_ticks(pid) > 10])[0]
            arena.send_signal(signal.SIGTSTP)
            wait_for(lambda: state_of(arena.pid) == state_of(busy) == "T")
            time.sleep(1.2)
            self.assertEqual(state_of(busy), "T")
            arena.send_signal(signal.SIGCONT)
            self.assertEqual(json.loads(arena.communicate(timeout=120)[0])["results"][0]["faults"], [])

    def cpu_ticks(self, pid):
        try:
            return sum(map(int, Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].split()[11:13]))
        except OSError:
            return 0


class Compiling(Machine):
    def tournament(self, text="", **options):
        source = self.write("entry.c", text + PLAIN.read_text())
        return self.tankyard("tournament", source, "fire", "walls", "--battles", 2, "--rounds", 1, "--json", **options)

    def test_a_killed_compiler_is_run_again(self):
        self.compiler('[ -e "$TMPDIR/tried" ] || { touch "$TMPDIR/tried"; kill -9 $$; }')
        self.assertEqual(json.loads(self.tournament().stdout)["rejected"], [])

    def test_one_that_is_always_stopped_ends_the_run(self):
        for script, saying in (
            ("kill -9 $$", "killed from outside"),
            ("echo 'g++-12: fatal error: Killed signal terminated program cc1plus' >&2; exit 1", "killed from outside"),
            ("echo 'g++: fatal error: vfork: Resource temporarily unavailable' >&2; exit 1", "temporarily unavailable"),
        ):
            self.compiler(script)
            self.assertIn(saying, self.tournament(status=1).stderr)

    def test_a_wrong_compiler_is_not_held_against_the_bot(self):
        for compiler in "no-such-compiler", "g++ -m64", "false", "true", "gcc":
            self.env["CXX"] = compiler
            self.assertIn(f"CXX is '{compiler}'", self.tournament("#error my own fault\n", status=1).stderr)
        self.env["CXX"] = "ccache g++"
        (rejected,) = json.loads(self.tournament("#error my own fault\n").stdout)["rejected"]
        self.assertIn("my own fault", rejected["reason"])

    def test_a_source_cannot_pass_for_the_machine(self):
        words = "g++: fatal error: Killed signal terminated program cc1plus. No space left on device, out of memory"
        for text in (f"#error {words}\n", f'__asm__(".error \\"\\\\n{words}\\"");\n'):
            rejected = json.loads(self.tournament(text).stdout)["rejected"]
            self.assertEqual([entry["name"] for entry in rejected], ["entry"])

    def test_a_full_cache(self):
        cache = Path(self.env["XDG_CACHE_HOME"])
        cache.mkdir()
        mount = ["unshare", "--map-root-user", "--mount", "sh", "-c"]
        mount.append('mount -t tmpfs -o size=8k none "$0" && exec "$@"')
        if subprocess.run([*mount, cache, "true"], capture_output=True).returncode != 0:
            self.skipTest("this system does not let a test mount a small disk")
        command = [*mount, cache, TANKYARD, "tournament", PLAIN, "fire", "walls"]
        done = subprocess.run(command, capture_output=True, text=True, env=self.env)
        self.assertEqual((done.returncode, done.stdout), (1, ""), done.stderr)
        self.assertIn("XDG_CACHE_HOME", done.stderr)


class Reruns(Machine):
    def test_too_slow_is_judged_afresh_in_each_run(self):
        """The bot is the same, and only its machine changes."""
        slow = self.write("slow", "")
        loops = f'while (access("{slow}", F_OK) == 0) {{}}'
        self.write("entry.c", f"#include <unistd.h>\n#define ALSO {loops}\n" + PLAIN.read_text())
        command = ("tournament", "entry.c", "fire", "walls", "--rounds", 1, "--battles", 2)
        command += ("--round-time", 0.1, "--turn-time", 1)
        self.assertIn("0.1 s a round", self.json(*command)["rejected"][0]["reason"])
        slow.unlink()
        self.assertEqual(self.json(*command)["rejected"], [])


class Limits(Machine):
    def test_low_limits_are_named(self):
        cases = [(resource.RLIMIT_FSIZE, 100_000, "ulimit -f")]
        # AddressSanitizer cannot start with little memory, and UBSan needs a pipe to look at an object.
        if "TANKYARD_SANITIZE:BOOL=ON" not in (BUILD / "CMakeCache.txt").read_text():
            cases += [(resource.RLIMIT_AS, 800 << 20, "ulimit -v"), (resource.RLIMIT_DATA, 800 << 20, "ulimit -d"),
                      (resource.RLIMIT_NOFILE, 16, "ulimit -n")]
        for which, value, saying in cases:
            with self.subTest(saying):
                command = ("tournament", self.zoo("hold", target=900), "fire", "--rounds", 1, "--jobs", 1)
                done = self.tankyard(*command, status=1, **limited(which, value))
                self.assertEqual(done.stdout, "")
                self.assertIn(saying, done.stderr)


if __name__ == "__main__":
    unittest.main()
