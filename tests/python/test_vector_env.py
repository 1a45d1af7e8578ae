import pickle
from functools import partial

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import tankyard
from common import PackageTest, play_steps, random_policy

# Short rounds, and several battles of each environment.
QUICK = {"opponents": ["hunter", "tracker", "ram_fire"], "pick": 2, "rounds": 2, "field": (400, 400), "repeat": 4}


class Vectors(PackageTest):
    def assert_same_info(self, ours, theirs):
        """Wherever Gymnasium's masks say that there is something."""
        keys = [{key for key in info if key[0] != "_" and info["_" + key].any()} for info in (ours, theirs)]
        self.assertEqual(*keys)
        for key in keys[0]:
            mask = theirs["_" + key]
            np.testing.assert_array_equal(ours["_" + key], mask, key)
            if key == "final_info":
                self.assert_same_info(ours[key], theirs[key])
            else:
                np.testing.assert_array_equal(np.stack(ours[key][mask]), np.stack(theirs[key][mask]), key)

    def test_it_is_gymnasiums_own_vector_of_envs_in_each_mode(self):
        for mode in AutoresetMode:
            with self.subTest(mode):
                ours = self.vector(3, autoreset_mode=mode, **QUICK)
                theirs = self.closing(SyncVectorEnv([partial(tankyard.Env, **QUICK)] * 3, autoreset_mode=mode))
                self.assertEqual((ours.observation_space, ours.action_space, ours.metadata["autoreset_mode"]),
                                 (theirs.observation_space, theirs.action_space, mode))
                policy = random_policy(ours)
                results, episodes = [env.reset(seed=5) for env in (ours, theirs)], 0
                while episodes < 12:
                    for mine, expected in zip(results[0][:-1], results[1][:-1], strict=True):
                        np.testing.assert_array_equal(mine, expected)
                    self.assert_same_info(results[0][-1], results[1][-1])
                    ended = results[1][2] if len(results[1]) == 5 else np.zeros(3, bool)
                    episodes += ended.sum()
                    if mode is AutoresetMode.DISABLED and ended.any():
                        with self.refused("reset_mask", ResetNeeded):
                            ours.step(ours.action_space.sample())
                        results = [env.reset(options={"reset_mask": ended}) for env in (ours, theirs)]
                    else:
                        results = [env.step(policy(results[1][0])) for env in (ours, theirs)]

    def test_neither_threads_nor_the_sandbox_change_an_episode(self):
        first, *others = [play_steps(self.vector(7, threads=threads, trusted=trusted, **QUICK), 400)[0]
                          for threads, trusted in ((1, True), (2, False), (7, True))]
        self.assertGreater(first[..., -2].sum(), 21)
        for other in others:
            np.testing.assert_array_equal(first, other)

    def test_no_later_step_changes_what_was_returned(self):
        for mode in (AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP):
            env = self.closing(gymnasium.make_vec("tankyard/Battle-v1", 2, autoreset_mode=mode, **QUICK))
            results = [env.reset(seed=[1, None])]
            snapshots = [pickle.dumps(results[0])]
            while sum(result[2].sum() for result in results[1:]) < 3:
                results.append(env.step(env.action_space.sample()))
                snapshots.append(pickle.dumps(results[-1]))
            self.assertTrue(list(map(pickle.dumps, results)) == snapshots)

    def test_arrays_are_reused_on_request_and_outlive_the_env(self):
        env = tankyard.VectorEnv(2, copy=False)
        before, _ = env.reset()
        self.assertTrue(np.shares_memory(before, env.step(env.action_space.sample())[0]))
        observations, _ = env.reset()
        del env
        self.assertEqual(observations[:, 0].tolist(), [1, 1])

    def test_bad_input(self):
        env = self.vector(4, seats=2)
        env.reset(seed=1)
        actions = np.zeros((4, 5))
        actions[2, 1] = np.nan
        for call, saying in [
            (lambda: env.step(actions), "action 2 holds NaN"), (lambda: env.step(np.zeros(5)), r"\(4, 5\)"),
            (lambda: env.reset(seed=[1]), "each of the 4"), (lambda: env.reset(seed=-1), "seed must"),
            (lambda: env.reset(options={"reset_mask": [1, 1, 0, 0]}), "booleans"),
            (lambda: env.reset(options={"reset_mask": np.arange(4) == 0}), "all the seats"),
            (lambda: env.save_replay("x", 4), "index must"), (lambda: tankyard.VectorEnv(0), "num_envs must"),
            (lambda: tankyard.VectorEnv(3, seats=2), "multiple of 2"), (lambda: self.vector(1, threads=0), "^threads"),
        ]:
            with self.subTest(saying), self.refused(saying):
                call()
        self.assertEqual(env.step(np.zeros((4, 5)))[4]["turn"].tolist(), [1] * 4)

    def test_in_self_play_a_battles_seats_end_together_and_their_rewards_cancel(self):
        steps, _ = play_steps(self.vector(6, seats=3, radar="automatic", gun="automatic", repeat=4), 700)
        rewards, ended = steps[..., -3].reshape(-1, 2, 3), steps[..., -2].reshape(-1, 2, 3)
        self.assertTrue(ended.any() and rewards.any())
        np.testing.assert_array_equal(ended.min(axis=2), ended.max(axis=2))
        np.testing.assert_allclose(rewards.sum(axis=2), 0, atol=1e-12)
        self.assertTrue((steps[..., 0][steps[..., -2] == 0] == 0).any(), "the dead wait for the others")

    def test_a_wrappers_returns_are_the_points_in_the_replay(self):
        env = RecordEpisodeStatistics(self.vector(2, ["hunter"], repeat=4))
        policy = random_policy(env.unwrapped)
        observations, info = env.reset(seed=1)
        while "episode" not in info:
            observations, _, ended, _, info = env.step(policy(observations))
        index = ended.argmax()
        env.unwrapped.save_replay(self.folder / "one.replay", index)
        learner, hunter = tankyard.replay(self.folder / "one.replay")["results"]
        self.assertAlmostEqual(info["episode"]["r"][index], (learner["score"] - hunter["score"]) / 100)
