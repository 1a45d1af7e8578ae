"""The way back: an exported bot plays in the arena as its policy does in the environment."""

import contextlib
import re

import numpy as np
from gymnasium import wrappers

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

    def test_a_wrapper_that_the_bot_would_lack_is_refused(self):
        env, vector = self.env(), self.vector(2)
        layers = random_layers(env.controls)
        tankyard.Policy(layers, wrappers.ClipAction(wrappers.FlattenObservation(wrappers.NormalizeReward(env))))
        for wrapped, name in [(wrappers.ClipAction(wrappers.NormalizeObservation(env)), "NormalizeObservation"),
                              (wrappers.RescaleAction(env, np.float32(0), np.float32(1)), "RescaleAction"),
                              (wrappers.vector.NormalizeObservation(vector), "NormalizeObservation")]:
            with self.subTest(name), self.refused(f"without the wrapper {name}"):
                tankyard.export(layers, wrapped, self.folder / "bot")

    def test_the_manuals_examples_run(self):
        page = (SOURCE / "docs" / "python.md").read_text()
        examples = re.findall(r"(?ms)^```python\n(.*?)^```", page)
        self.assertGreaterEqual(len(examples), 3)
        self.enterContext(contextlib.chdir(self.folder))
        for code in examples:
            exec(code, {})
        for name in [*tankyard.Controls().observation_names, *tankyard.Controls().action_names, *tankyard.SCORE_PARTS]:
            self.assertIn(f"`{name.removeprefix('enemy0_')}`", page)
