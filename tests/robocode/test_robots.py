"""Robocode's robots play as they do there, and the same from a seed."""

import os
import shutil
import struct
import subprocess
import unittest
import zipfile

from arena import ArenaTest
from java import FACING, OURS, ROBOCODE_SAMPLES, JavaTest, our_classes


class Robots(JavaTest):
    def gambler(self):
        return self.packaged("Gambler", **{"ours/Gambler.data/diary": "shipped"})

    def names(self, *args):
        return sorted(side["name"] for side in self.json("battle", *args, "--rounds", 1)["results"])

    def test_events_bullets_and_the_end_of_a_battle(self):
        lines = self.printed(self.packaged("Reporter"), "sitting_duck", *FACING, "--rounds", 1)
        duck = "tankyard.sitting_duck 1.0"
        self.assertEqual(
            lines[:4],
            [f"scanned {duck} at 300.0", "custom third", "flying true at 122.0", f"hit {duck}, flying false"],
        )
        self.assertEqual(sorted(lines[4:]), ["battle ended with 1", "danced for 10", "round ended"])

    def test_chance_time_statics_and_data_repeat_from_a_seed(self):
        battle = (self.gambler(), "sitting_duck", "--rounds", 2, "--inactivity", 0, "--seed")
        lines = self.printed(*battle, 1)
        self.assertEqual(
            [line for line in lines if "diary" in line], ["round 1, diary shipped", "round 2, diary shipped+"]
        )
        self.assertEqual(self.printed(*battle, 1, "--trusted"), lines)
        self.assertIn("hashes 20", lines)
        draws = {line for line in lines if line.startswith("drew")}
        self.assertGreaterEqual(len(draws), 36)
        other = self.printed(*battle, 2)
        self.assertEqual(draws & set(other), set())
        self.assertNotEqual(*([line for line in each if line.startswith("salted")] for each in (lines, other)))

    def test_a_stored_battle_from_a_used_jvm_repeats_in_a_new_one_without_its_jar(self):
        self.tankyard("tournament", self.gambler(), "hunter", "--rounds", 2, "--battles", 4, "-j", 1, "--db", "g.db")
        shutil.rmtree(self.folder / "robots")
        # It checks the stored hash.
        self.assertIn("round 1, diary shipped", self.printed("--db", "g.db", "--id", 3))

    def test_all_base_classes_play_and_their_replay_verifies(self):
        robots = [
            "sample.TrackFire",
            "sample.SpinBot",
            "sample.MyFirstJuniorRobot",
            "sample.VelociRobot",
            "sampleex.Alien",
        ]
        battle = self.json(
            "battle", *robots, "--robots", ROBOCODE_SAMPLES, "--rounds", 2, "--seed", 1, "--record", "r.replay"
        )
        self.assertEqual(sorted(side["name"] for side in battle["results"]), sorted(robots))
        for side in battle["results"]:
            self.assertEqual(side["faults"], [])
            self.assertGreater(side["stats"]["shots"], 0, side["name"])
        self.assertEqual(self.json("replay", "r.replay")["hash"], battle["hash"])

    def test_painting_reaches_an_observer(self):
        self.tankyard(
            "battle",
            self.packaged("Reporter"),
            "sitting_duck",
            *FACING,
            "--rounds",
            1,
            "--record",
            "r.replay",
            "--record-debug",
        )
        replay = (self.folder / "r.replay").read_bytes()
        frames, start = b"", len(b"TANKYARD REPLAY\n") + 4
        while start < len(replay):
            end = start + 8 + int.from_bytes(replay[start:][:4], "little")
            frames, start = frames + replay[start:end][8:], end
        blocks = subprocess.run(["zstd", "-dc"], input=frames, capture_output=True, check=True).stdout
        filled_green_circle = struct.pack("<HHI3f", 1, 1, 0x00FF00FF, 150, 60, 10)
        self.assertIn(filled_green_circle, blocks)
        self.assertIn(b"painted by Reporter", blocks)

    def test_a_teams_jar_and_its_messages(self):
        team = self.jar("ours.Post_1.0.jar", {**our_classes(), "ours/Post.team": (OURS / "Post.team").read_text()})
        lines = self.printed(team, "sitting_duck", "--rounds", 1, "--inactivity", 0, "--seed", 1)
        tail = " from ours.Messenger (1) on turn 1, a teammate: true"
        expected = ["ours.Messenger (2) got 3", "ours.Messenger (3) got 3", "ours.Messenger (3) got 30000"]
        self.assertEqual([line for line in lines if " got " in line], [start + tail for start in expected])

    def test_sources_are_compiled_with_what_they_need(self):
        shutil.copytree(OURS, self.folder / "robots/ours")
        self.write(
            "robots/ours/Broken.java", "package ours;\npublic class Broken extends robocode.Robot {\n  int x = ;\n}\n"
        )
        self.assertEqual(self.names("robots/ours/Post.team", "hunter"), ["Post", "hunter"])
        self.refused("battle", "robots/ours/Broken.java", "hunter", saying="\nBroken.java:3: error")

    def test_a_robots_folder_is_a_tournament(self):
        self.packaged("Reporter")
        for part in (
            "sample/Fire.class",
            "sample/Fire.java",
            "samplesentry/BorderGuard.class",
            "sampleteam/Point.class",
        ):
            self.write(f"robots/{part}", (ROBOCODE_SAMPLES / part).read_bytes())
        self.write("robots/robot.database", "Robocode's index")
        table = self.json("tournament", "robots", "--rounds", 1, "--battles", 1)
        self.assertEqual(sorted(row["name"] for row in table["standings"]), ["ours.Reporter_1.0", "sample.Fire"])
        [sentry] = table["rejected"]
        self.assertIn("samplesentry.BorderGuard is a border sentry", sentry["reason"])

    def test_battle_files_choose_by_version(self):
        for version in ("1.9", "1.10"):
            self.packaged("Reporter", version)
        self.write("two.battle", "robocode.battle.selectedRobots=ours.Reporter 1.9,ours.Reporter")
        self.assertEqual(
            self.names("--file", "two.battle", "--robots", "robots"), ["ours.Reporter_1.10", "ours.Reporter_1.9"]
        )
        self.write("two.battle", "robocode.battle.selectedRobots=ours.Reporter 2.0,ours.Reporter")
        self.refused("battle", "--file", "two.battle", "--robots", "robots", saying=["'ours.Reporter 2.0'", "1.10"])

    def test_hostile_and_broken_jars_are_refused(self):
        good = {**our_classes(), "ours/Reporter.properties": ""}
        self.write("cut.jar", (self.folder / self.jar("whole.jar", good)).read_bytes()[:3000])
        with zipfile.ZipFile(
            self.folder / self.jar("bomb.jar", good), "a", zipfile.ZIP_DEFLATED, compresslevel=1
        ) as bomb:
            bomb.writestr("zeros", bytes(129 << 20))
        self.refused("battle", "ours.Reporter", "hunter", saying="--robots")
        for jar, phrase in [
            ("cut.jar", "cut.jar"),
            ("bomb.jar", "128 MiB"),
            (self.jar("climb.jar", {**good, "ours/Reporter.data/../../../out": "x"}), "is refused"),
            (self.jar("empty.jar", {"readme.txt": ""}), "holds no robot"),
            (self.jar("several.jar", {**good, "ours/Gambler.properties": ""}), "several.jar/ours.Gambler"),
            (self.jar("damaged.jar", {**good, "ours/Reporter.class": good["ours/Reporter.class"][:99]}), "is damaged"),
        ]:
            with self.subTest(jar):
                self.refused("battle", jar, "hunter", saying=phrase)
        self.assertEqual(self.names("several.jar/ours.Reporter", "hunter"), ["hunter", "ours.Reporter"])


class WithoutJava(ArenaTest):
    def setUp(self):
        super().setUp()
        self.env |= {"JAVA_HOME": os.devnull, "ROBOCODE_HOME": os.devnull}

    def names(self, *args):
        return sorted(side["name"] for side in self.json("battle", *args, "--rounds", 1)["results"])

    def test_a_robot_gets_one_line_and_the_rest_play(self):
        self.write("Mine.java", "public class Mine extends robocode.Robot {}")
        message = self.refused(
            "battle", "Mine.java", "hunter", "--seed", 1, saying="apt install default-jdk-headless robocode"
        )
        self.assertEqual(len(message.splitlines()), 1)
        table = self.json("tournament", "Mine.java", "hunter", "walls", "--rounds", 1)
        self.assertEqual((len(table["standings"]), len(table["rejected"])), (2, 1))

    def test_a_team_file_of_other_bots(self):
        self.write("Pair.team", "team.members=sample.Walls,sample.Crazy\n")
        self.write("team.battle", "robocode.battle.selectedRobots=mine.Pair,sample.Fire\n")
        self.assertEqual(self.names("Pair.team", "walls"), ["Pair", "walls"])
        self.assertEqual(
            self.json("battle", "--file", "team.battle", "--seed", 1)["hash"],
            self.json("battle", "walls+crazy", "fire", "--seed", 1)["hash"],
        )
        self.write("Self.team", "team.members=Self,sample.Walls\n")
        self.refused("battle", "Self.team", "walls", saying="member of another team")

    def test_namesakes_in_a_battle_file(self):
        self.write("Rover.xml", '<root BTCPP_format="4"><BehaviorTree ID="Main"><Patrol/></BehaviorTree></root>')
        self.write("versions.battle", "robocode.battle.selectedRobots=newer.Rover*,older.Rover*\n")
        self.assertIn("are both played by", self.tankyard("battle", "--file", "versions.battle", "--rounds", 1).stderr)
        self.write("older/Rover.xml", (self.folder / "Rover.xml").read_text())
        self.assertIn("older/Rover", self.names("--file", "versions.battle"))

    def test_a_battle_file_with_one_robot(self):
        self.write("alone.battle", "\nrobocode.battle.selectedRobots=sample.Walls\n")
        self.refused("battle", "--file", "alone.battle", saying=["alone.battle, line 2", "only one"])


if __name__ == "__main__":
    unittest.main()
