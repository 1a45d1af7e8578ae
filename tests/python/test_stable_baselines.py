"""Stable-Baselines3 learns in the environments, and its models become bots."""

import warnings

import numpy as np
import stable_baselines3 as sb3
import torch
from gymnasium.wrappers import NormalizeObservation, RescaleAction
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import SubprocVecEnv, VecNormalize

import tankyard
from common import PackageTest
from tankyard.sb3 import VecEnv

torch.set_num_threads(1)


class StableBaselines(PackageTest):
    def learned(self, algorithm, env):
        options = {"n_steps": 64, "n_epochs": 1} if algorithm is sb3.PPO else {}
        model = algorithm("MlpPolicy", env, seed=1, policy_kwargs={"net_arch": [16]}, **options)
        self.closing(model.get_env())
        return model.learn(128)

    def saved(self, model):
        model.save(self.folder / "model.zip")
        return self.folder / "model.zip"

    def assert_exports_its_actions(self, model, env):
        observations = env.reset()
        np.testing.assert_allclose(tankyard.Policy(model, env)(observations),
                                   model.predict(observations, deterministic=True)[0], atol=1e-5)

    def test_each_algorithm_learns_and_exports_its_own_actions(self):
        for algorithm, actions in [(sb3.PPO, "multi_discrete"), (sb3.A2C, "continuous"), (sb3.DQN, "discrete"),
                                   (sb3.SAC, "continuous"), (sb3.TD3, "continuous")]:
            with self.subTest(algorithm.__name__):
                env = VecEnv(4, ["hunter"], actions=actions, repeat=20)
                model = self.learned(algorithm, env)
                self.assert_exports_its_actions(model, env)
                self.assert_exports_its_actions(algorithm.load(self.saved(model)), env)

    def test_it_makes_the_environment_from_its_id_with_no_warning(self):
        with warnings.catch_warnings():
            warnings.simplefilter("error", UserWarning)
            for make in (lambda: "tankyard/Battle-v1",
                         lambda: make_vec_env("tankyard/Battle-v1", 2, env_kwargs={"repeat": 20}),
                         lambda: make_vec_env("tankyard/Battle-v1", 2, vec_env_cls=SubprocVecEnv,
                                              vec_env_kwargs={"start_method": "fork"})):
                model = self.learned(sb3.PPO, make())
                self.assert_exports_its_actions(model, model.get_env())

    def test_a_model_that_learned_from_normalised_observations_is_refused_however_it_was_loaded(self):
        for algorithm in (sb3.PPO, sb3.SAC):
            env = VecEnv(2, repeat=20)
            model = self.learned(algorithm, VecNormalize(env))
            path = self.saved(model)
            for given, given_env in [(model, env), (model.policy, model.get_env()), (algorithm.load(path), env),
                                     (algorithm.load(path, env=env), env)]:
                with self.subTest(algorithm.__name__), self.refused("[Nn]ormali[sz]e"):
                    tankyard.export(given, given_env, self.folder / "bot")
        self.assertFalse((self.folder / "bot").exists())

    def test_gymnasiums_wrappers_are_found_in_a_loaded_model(self):
        for wrap, saying in [(NormalizeObservation, "normalised"),
                             (lambda env: RescaleAction(env, np.float32(0), np.float32(1)), "rescaled actions")]:
            env = tankyard.Env()
            loaded = sb3.PPO.load(self.saved(self.learned(sb3.PPO, wrap(env))))
            with self.subTest(saying), self.refused(saying):
                tankyard.Policy(loaded, env)

    def test_normalised_rewards_do_no_harm(self):
        env = VecNormalize(VecEnv(2, repeat=20), norm_obs=False)
        model = self.learned(sb3.PPO, env)
        for given in (model, sb3.PPO.load(self.saved(model)), sb3.PPO.load(self.saved(model), env=env)):
            self.assert_exports_its_actions(given, env)
