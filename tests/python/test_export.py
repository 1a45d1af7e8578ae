"""The way back: an exported bot plays in the arena as its policy does in the environment."""

import contextlib
import importlib.util
import re
import unittest

import numpy as np

import tankyard
from common import HERE, SOURCE, PackageTest, play_episode, random_layers


class Export(PackageTest):
    def test_the_bot_plays_the_same_battle(self):
        for opponents, controls, rules in [
            (["crazy"], {}, {}),
            (["walls", "rocketeer"], {"actions": "discrete", "radar": "automatic", "gun": "automatic", "repeat": 3},
             {"rules": "guided", "field": (700, 900), "gun_cooling": 0.2}),
            (["predictor"], {"actions": "multi_discrete", "gun": "track", "radar": "automatic", "enemies": 2}, {}),
        ]:
            with self.subTest(controls):
                env = self.env(opponents, rounds=3, trusted=True, **controls, **rules)
                layers = random_layers(env.controls)
                policy = tankyard.Policy(layers, env)
                steps = [step for seed in (11, None, None) for step in play_episode(env, policy, seed)]
                bot = tankyard.export(layers, env, self.folder / "my bot")
                result = tankyard.battle([bot, *opponents], seed=11, rounds=3, **rules)
                self.assertEqual(int(result["hash"], 16), steps[-1][4]["hash"])
                own = result["results"][0]
                self.assertGreater(own["stats"]["shots"], 0)
                np.testing.assert_allclose(sum(step[4]["score"] for step in steps),
                                           [own[part] for part in tankyard.SCORE_PARTS], atol=1e-9)

    def test_a_bot_of_version_1_plays_as_it_did(self):
        result = tankyard.battle([HERE / "samples" / "version_1", "hunter"], seed=1, rounds=3, revision=2)
        self.assertEqual(result["hash"], (HERE / "samples" / "version_1.hash").read_text().strip())

    def test_the_network_agrees_with_numpy(self):
        controls = tankyard.Controls()
        layers = random_layers(controls)
        observations = values = np.random.default_rng(1).uniform(-1, 1, (4, 50, 35))
        for weights, biases, activation in layers:
            values = values @ weights.T + biases
            values = {"tanh": np.tanh(values), "relu": values.clip(0), "linear": values}[activation]
        np.testing.assert_allclose(tankyard.Policy(layers, controls)(observations), values.clip(-1, 1), atol=1e-5)

    def test_nothing_is_lost_or_written_for_bad_input(self):
        controls = tankyard.Controls()
        good = random_layers(controls)
        weights, biases, _ = good[0]
        for layers, saying in [
            (good[:2], "9 outputs, but these controls need 35 and 5"), (good[::2], "layer 2 takes 9"),
            ([(weights * np.nan, biases, "tanh"), *good[1:]], "not finite"), ([], "no layers"),
            ([(weights, biases, "gelu")], "activation"),
            ([(weights.T, biases, "tanh")], "a bias for each"), ([weights], "layer 1 must be"), (None, "NoneType"),
        ]:
            with self.subTest(saying), self.refused(saying):
                tankyard.export(layers, controls, self.folder / "bot")
        self.assertEqual(list(self.folder.iterdir()), [])
        (self.folder / "mine").mkdir()
        (self.folder / "mine" / "mine.cpp").write_text("// mine")
        for folder, saying in [(self.folder / "mine", "would be lost"), (self.folder, "in use")]:
            with self.refused(saying):
                tankyard.export(good, controls, folder)
        self.assertEqual((self.folder / "mine" / "mine.cpp").read_text(), "// mine")

    def test_the_manuals_examples_run(self):
        page = (SOURCE / "docs" / "python.md").read_text()
        examples = [code for code in re.findall(r"(?ms)^```python\n(.*?)^```", page) if "baselines" not in code]
        self.assertGreaterEqual(len(examples), 3)
        self.enterContext(contextlib.chdir(self.folder))
        for code in examples:
            exec(code, {})
        for name in [*tankyard.Controls().observation_names, *tankyard.Controls().action_names, *tankyard.SCORE_PARTS]:
            self.assertIn(f"`{name.removeprefix('enemy0_')}`", page)


@unittest.skipUnless(importlib.util.find_spec("stable_baselines3"), "needs Stable-Baselines3")
class StableBaselines(PackageTest):
    def test_each_algorithm_learns_and_exports_its_own_actions(self):
        import stable_baselines3 as sb3
        from tankyard.sb3 import VecEnv

        for algorithm, actions in [(sb3.PPO, "multi_discrete"), (sb3.A2C, "continuous"), (sb3.DQN, "discrete"),
                                   (sb3.SAC, "continuous"), (sb3.TD3, "continuous")]:
            with self.subTest(algorithm.__name__):
                env = self.closing(VecEnv(4, ["hunter"], actions=actions, repeat=20))
                options = {"n_steps": 32} if algorithm is sb3.PPO else {}
                model = algorithm("MlpPolicy", env, seed=1, policy_kwargs={"net_arch": [16]}, **options).learn(128)
                observations = env.reset()
                np.testing.assert_allclose(tankyard.Policy(model, env)(observations),
                                           model.predict(observations, deterministic=True)[0], atol=1e-5)
