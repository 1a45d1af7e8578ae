import copy
import math
import warnings

import gymnasium
import numpy as np
from gymnasium.error import ClosedEnvironmentError, ResetNeeded
from gymnasium.utils.env_checker import check_env

import tankyard
from common import PackageTest, play_episode, random_policy

# A learner that faces north, with a duck 300 to its east.
STAGED = {"opponents": ["sitting_duck"], "start_positions": [(200, 300, 0), (500, 300, 0)]}


def named(env, observation):
    return dict(zip(env.controls.observation_names, observation.tolist(), strict=True))


class Interface(PackageTest):
    def test_gymnasium_finds_nothing_to_warn_of(self):
        for options in ({}, {"actions": "discrete", "trusted": True}, {"seats": 2},
                        {"actions": "multi_discrete", "gun": "automatic", "opponents": ["fire", "crazy"], "pick": 1}):
            with self.subTest(options), warnings.catch_warnings():
                warnings.simplefilter("error")
                check_env(self.closing(gymnasium.make("tankyard/Battle-v1", **options)).unwrapped)

    def test_help_takes_controls_out_of_the_action(self):
        self.assertEqual(tankyard.Controls().action_names, ["speed", "turn", "gun", "fire", "radar"])
        movement = {"radar": "automatic", "gun": "automatic"}
        self.assertEqual(tankyard.Controls(**movement).action_space().shape, (2,))
        self.assertEqual(tankyard.Controls(actions="discrete", **movement).action_space().n, 9)

    def test_bad_arguments_name_their_cause(self):
        for options, saying in [
            ({"opponents": ["wals"]}, "walls"), ({"opponents": []}, "seats=2"), ({"pick": 2}, "pick must"),
            ({"field": (10, 10)}, "field"), ({"field": 800}, "field must look like"), ({"rounds": 0}, "^rounds"),
            ({"gun_cooling": math.nan}, "^gun_cooling"), ({"gun": "auto"}, "'automatic'"), ({"repeat": 0}, "repeat"),
            ({"seats": 900}, "do not fit"), ({"opponents": "chaser:lore=1"}, "law"), ({"rounds": 1001}, "1000"),
        ]:
            with self.subTest(options), self.refused(saying):
                tankyard.Env(**options)
        with self.refused("'feild'", TypeError):
            tankyard.Env(feild=(800, 600))

    def test_a_refused_action_changes_nothing(self):
        env, twin = self.env(), self.env()
        with self.refused("reset", ResetNeeded):
            env.step(np.zeros(5))
        env.reset(seed=1)
        twin.reset(seed=1)
        for action, saying in [([0, 0], r"shape \(5,\)"), (0.5, "shape"), (None, "shape"), (list("abcde"), "numbers"),
                               ([0, [1, 2]], "shape"), ([0, math.nan, 0, 0, 0], "NaN"), ([math.inf] * 5, "infinity")]:
            with self.subTest(action), self.refused(saying):
                env.step(action)
        np.testing.assert_array_equal(env.step([7, -7, 1, 1, 1])[0], twin.step([1, -1, 1, 1, 1])[0])
        env.close()
        with self.refused("closed", ClosedEnvironmentError):
            env.reset()

    def test_a_discrete_action_must_be_one_of_the_choices(self):
        env = self.env(actions="discrete", radar="automatic", gun="automatic")
        env.reset(seed=1)
        for action in (-1, 9, 0.5):
            with self.refused("whole number from 0 to 8"):
                env.step(action)

    def test_a_copy_has_the_same_arguments(self):
        env = self.env(["fire"], repeat=3)
        twin = self.closing(copy.deepcopy(env))
        self.assertEqual((twin.opponents, twin.controls), (["fire"], env.controls))


class Observations(PackageTest):
    def test_an_enemy_is_unknown_until_it_is_scanned(self):
        env = self.env(**STAGED)
        other = self.env(["sitting_duck"], start_positions=[(200, 300, 0), (700, 100, 45)])
        np.testing.assert_array_equal(env.reset(seed=1)[0], other.reset(seed=2)[0])
        for _ in range(5):
            np.testing.assert_array_equal(env.step([1, 0, 0, 0, 0])[0], other.step([1, 0, 0, 0, 0])[0])

    def test_each_value_is_as_documented(self):
        env = self.env(**STAGED)
        env.reset(seed=1)
        env.step([0, 0, 1, 0, 1])
        seen = named(env, env.step([0, 0, 1, 0, 1])[0])
        expected = dict.fromkeys(seen, 0) | {
            "alive": 1, "x": -0.5, "heading_cos": 1, "energy": 0.5, "gun_heat": 1, "gun_bearing": 40 / 180,
            "radar_bearing": 0.5, "room_ahead": 282 / 400, "room_right": 1, "room_behind": 282 / 400,
            "room_left": 182 / 400, "enemies_alive": 1, "enemy0_known": 1, "enemy0_distance": 0.25,
            "enemy0_bearing_sin": 1, "enemy0_gun_error": 1, "enemy0_energy": 0.5, "enemy0_shot_age": 1}
        for name, value in expected.items():
            self.assertAlmostEqual(seen[name], value, 6, name)

    def test_an_enemy_that_crosses_to_the_right_and_fires(self):
        env = self.env(seats=2, radar="automatic", start_positions=[(400, 100, 0), (100, 400, 90)])
        env.reset(seed=1)
        for _ in range(40):
            env.step([[0, 0, 0, 0], [1, 0, 0, 0]])
        seen = named(env, env.step([[0, 0, 0, 0], [1, 0, 0, 0.5]])[0][0])
        for name, value in {"age": 0, "lateral_speed": 1, "closing_speed": 0, "shot_power": 0.5, "shot_age": 0}.items():
            self.assertAlmostEqual(seen["enemy0_" + name], value, 2, name)

    def test_melees_teams_and_missiles_stay_within_the_space(self):
        env = self.env(["rocketeer", "team_leader+team_droid", "tactician"], rules="guided", radar="automatic",
                       enemies=2, trusted=True)
        seen = np.array([step[0] for seed in range(4) for step in play_episode(env, random_policy(env), seed)])
        self.assertTrue(all(row in env.observation_space for row in seen))
        column = dict(zip(env.controls.observation_names, seen.T))
        both = column["enemy1_known"] == 1
        self.assertTrue(both.any() and column["missile_nearness"].any())
        self.assertTrue((column["enemy0_distance"][both] <= column["enemy1_distance"][both]).all())


class Episodes(PackageTest):
    def test_the_help_alone_beats_a_duck_and_the_rewards_are_the_points(self):
        env = self.env(**STAGED, radar="automatic", gun="automatic", repeat=5)
        steps = play_episode(env, lambda _: [0, 0], seed=1)
        self.assertEqual([step[4]["turn"] for step in steps[:3]], [5, 10, 15])
        parts = dict(zip(tankyard.SCORE_PARTS, sum(step[4]["score"] for step in steps).round(6)))
        self.assertEqual(parts, {"survival": 50, "last_survivor": 10, "bullet_damage": 100, "bullet_kill": 20,
                                 "ram_damage": 0, "ram_kill": 0})
        self.assertAlmostEqual(sum(step[1] for step in steps), 1.8)
        self.assertEqual(steps[-1][4]["place"], 1)
        with self.refused("reset", ResetNeeded):
            env.step([0, 0])

    def test_discrete_actions_mean_what_continuous_ones_do(self):
        envs = [self.env(actions=kind) for kind in ("continuous", "multi_discrete", "discrete")]
        choices = (2, 0, 5, 3, 0)
        actions = [[1, -1, 0.25, 1, -1], choices, np.ravel_multi_index(choices, (3, 3, 9, 4, 3), order="F")]
        hashes = {play_episode(env, lambda _: action, seed=3)[-1][4]["hash"] for env, action in zip(envs, actions)}
        self.assertEqual(len(hashes), 1)

    def test_episodes_are_the_rounds_of_one_battle_after_another(self):
        env = self.env(["hunter"], rounds=2, trusted=True)
        ends = [play_episode(env, random_policy(env), seed)[-1][4] for seed in (7, None, None)]
        self.assertEqual([(end["round"], end["seed"] == 7) for end in ends], [(1, True), (2, True), (1, False)])

    def test_the_last_episode_is_saved_as_a_replay(self):
        env = self.env(["hunter", "crazy"], rounds=3)
        path = self.folder / "episode.replay"
        with self.refused("no episode has ended"):
            env.save_replay(path)
        ends = [play_episode(env, random_policy(env), seed)[-1][4] for seed in (7, None)]
        env.reset(seed=8)
        with self.refused("cannot write"):
            env.save_replay(self.folder / "missing" / "episode.replay")
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            env.save_replay(path)
            result = tankyard.replay(path)
        self.assertEqual((result["rounds"], result["turns"], int(result["hash"], 16)),
                         (2, ends[0]["turn"] + ends[1]["turn"], ends[1]["hash"]))
