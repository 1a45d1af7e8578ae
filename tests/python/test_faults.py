"""What goes wrong in an opponent or the arena stays out of the interpreter."""

import os
import signal
import subprocess
import sys
import threading
import time
import warnings

import numpy as np

import tankyard
from common import UNRULY, PackageTest, children_of, play_episode, play_steps, random_policy

HOST = f"""
import ctypes, os, resource, signal, numpy, tankyard
libc = ctypes.CDLL(None)
def state():
    return (os.sched_getaffinity(0), os.sched_getscheduler(0), ctypes.c_void_p.in_dll(libc, "stdout").value,
            resource.getrlimit(resource.RLIMIT_NOFILE), sorted(os.listdir("/proc/self/fd")))
libc.srand(7)
expected = libc.rand()
libc.srand(7)
before = state()
env = tankyard.VectorEnv(4, ["{UNRULY}:act=noise"], trusted=True, threads=2)
env.reset(seed=1)
for _ in range(100):
    env.step(numpy.zeros((4, 5)))
assert state()[:-1] == before[:-1] and libc.rand() == expected
del env
assert state() == before
libc.puts(b"mine")
left_open = tankyard.Env()
"""


class Faults(PackageTest):
    def setUp(self):
        super().setUp()
        self.enterContext(warnings.catch_warnings())
        warnings.simplefilter("ignore", tankyard.FaultWarning)

    def test_a_fault_is_reported_and_disturbs_no_other_battle(self):
        for act, cause, trusted in [("crash", "crash", False), ("crash", "crash", True), ("error", "exception", True),
                                    ("loop", "time", True)]:
            with self.subTest(act=act, trusted=trusted):
                options = {"opponents": [f"{UNRULY}:act={act}"], "trusted": trusted, "repeat": 8, "rounds": 3,
                           "radar": "automatic", "gun": "automatic"}
                if act == "loop":
                    options |= {"round_time": 0.05, "turn_time": 1}
                with self.assertWarnsRegex(tankyard.FaultWarning, "unruly.*forfeited"):
                    shared, faults = play_steps(self.vector(4, threads=1, **options), 120)
                apart, faults_apart = play_steps(self.vector(4, threads=4, **options), 120)
                np.testing.assert_array_equal(shared, apart)
                self.assertEqual(faults, faults_apart)
                self.assertEqual({(fault["cause"], fault["turn"]) for _, fault in faults}, {(cause, 20)})
                self.assertFalse(shared[..., -1].any())
                self.assertGreater(shared[..., -2].sum(), len(faults) + 8)

    def test_opponents_are_in_the_sandbox_unless_trusted(self):
        for trusted in (False, True):
            env = self.env([f"{UNRULY}:act=file"], trusted=trusted, repeat=100)
            end = play_episode(env, lambda _: np.zeros(5), seed=1)[-1][4]
            self.assertEqual("faults" in end, not trusted)

    def test_a_battle_that_cannot_be_played_again_is_truncated_and_not_saved(self):
        env = self.vector(6, [f"{UNRULY}:act=unsteady"], trusted=True, threads=1, repeat=8)
        steps, _ = play_steps(env, 300)
        self.assertTrue(steps[..., -1].any())
        self.assertFalse((steps[..., -1] * steps[..., -2]).any())
        with self.refused("played differently"):
            env.save_replay(self.folder / "x.replay", steps[..., -2].sum(axis=0).argmax())
        self.assertFalse((self.folder / "x.replay").exists())

    def test_a_kill_from_outside_is_no_fault(self):
        (expected, _), others = play_steps(self.vector(3, ["hunter"]), 60), children_of(os.getpid())
        env = self.vector(3, ["hunter"])
        [server] = set(children_of(os.getpid())) - set(others)
        policy, (observations, _) = random_policy(env), env.reset(seed=1)
        for step in range(60):
            if step == 30:
                os.kill(children_of(server)[0], signal.SIGKILL)
            observations = env.step(policy(observations))[0]
        np.testing.assert_array_equal(observations, expected[-1, :, :-3])

        os.kill(server, signal.SIGKILL)
        with self.refused("signal 9", tankyard.ArenaError):
            env.step(policy(observations))
        np.testing.assert_array_equal(play_steps(env, 60)[0], expected)

    def test_a_step_lets_other_threads_run_and_can_be_interrupted(self):
        env = self.env(["hunter"])
        [server] = children_of(os.getpid())
        env.reset(seed=1)
        os.kill(server, signal.SIGSTOP)
        os.waitid(os.P_PID, server, os.WSTOPPED | os.WNOWAIT)
        self.addCleanup(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.default_int_handler))
        with self.assertRaises(KeyboardInterrupt):
            threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
            env.step(np.zeros(5))
        os.kill(server, signal.SIGCONT)
        self.assertEqual(env.step(np.zeros(5))[4]["turn"], 2)

    def test_an_env_outlives_its_thread_and_a_fork(self):
        made = []
        thread = threading.Thread(target=lambda: made.append(self.env()))
        thread.start()
        thread.join()
        made[0].reset(seed=1)
        if (child := os.fork()) == 0:
            try:
                made[0].step(np.zeros(5))
            except tankyard.ArenaError:
                made[0].close()
                os._exit(0)
            finally:
                os._exit(1)
        self.assertEqual(os.waitpid(child, 0)[1], 0)
        self.assertEqual(made[0].step(np.zeros(5))[4]["turn"], 1)

    def test_the_interpreter_keeps_its_stdout_rand_and_affinity(self):
        done = subprocess.run([sys.executable, "-c", HOST], capture_output=True, text=True, timeout=300)
        self.assertEqual((done.returncode, done.stdout, done.stderr), (0, "mine\n", ""))

    def test_the_server_ends_with_an_interpreter_that_is_killed(self):
        code = "import sys, tankyard; env = tankyard.Env(); env.reset(); print(flush=True); sys.stdin.read()"
        with subprocess.Popen([sys.executable, "-c", code], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as host:
            host.stdout.readline()
            [server] = children_of(host.pid)
            host.kill()
        deadline = time.monotonic() + 60
        while os.path.exists(f"/proc/{server}/exe"):
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.01)
