"""Statistics, CSV from replays, logs in files, and data that a bot keeps."""

import csv
import io
import re
import shutil
import unittest
from collections import Counter
from pathlib import Path

from arena import ArenaTest


class DataOut(ArenaTest):
    def setUp(self):
        super().setUp()
        shutil.copy(Path(__file__).with_name("chatty.c"), self.folder)

    def rows(self, *args):
        return list(csv.DictReader(io.StringIO(self.tankyard(*args).stdout), strict=True))

    def test_the_three_tables_agree_with_the_battle(self):
        battle = self.json("battle", "walls+crazy", "ram_fire", "--rounds", 2, "--seed", 3, "--record", "r")
        rounds, turns, events = (self.rows("replay", "r", "--per", unit) for unit in ("round", "turn", "event"))
        self.assertEqual((len(rounds), len(turns)), (3 * 2, 3 * (battle["turns"] + 2)))
        self.assertEqual(list(turns[0])[:8], "round turn tank x y heading speed energy".split())
        for side in battle["results"]:
            own = [row for row in rounds if row["side"] == side["name"]]
            self.assertAlmostEqual(sum(float(row["score"]) for row in own), side["score"])
            walls = sum(float(row["damage_taken_walls"]) for row in own)
            self.assertAlmostEqual(walls, side["stats"]["damage_taken"]["walls"])
            seen = Counter(row["event"] for row in events if row["tank"] in {each["tank"] for each in own})
            for key, event in ("shots", "fired"), ("wall_hits", "hit_wall"), ("hits_taken", "hit_by_bullet"):
                self.assertEqual([sum(int(row[key]) for row in own), seen[event]], [side["stats"][key]] * 2)
        self.assertEqual([row["energy"] for row in turns[-3:]], [row["energy"] for row in rounds[-3:]])
        self.refused("replay", "r", "--per", "tank", saying="round, turn, event")
        self.refused("replay", "r", "--per", "turn", "--json", saying="no other flag")

    def test_shown_numbers_are_numbers_and_text_stays_text(self):
        self.tankyard("battle", "chatty.c", "hunter", "--rounds", 1, "--seed", 1, "--record", "r", "--record-debug")
        own = [row for row in self.rows("replay", "r", "--per", "turn") if row["tank"] == "chatty"]
        self.assertEqual([float(row["lean"]) for row in own], [-0.5 * turn for turn in range(len(own))])
        self.assertEqual([row["show_energy"] for row in own[2:5]], ["", "'@high", "'@high"])
        self.assertRegex(own[7]["log"], r"""^'=say "7", 0{1500} end$""")
        events = [row for row in self.rows("replay", "r", "--per", "event") if row["turn"] == "3"]
        shown = [(row["name"], row["value"]) for row in events if (row["tank"], row["event"]) == ("chatty", "show")]
        self.assertEqual(shown, [("lean", "-1.5"), ("energy", "")])

    def assert_whole(self, log, turns):
        heading, *lines = log.read_text().splitlines()
        self.assertRegex(heading, r"^# .* vs .*, seed \d+$")
        self.assertEqual(len(lines), turns)
        self.assertTrue(all(re.fullmatch(r'round \d, turn (\d+): =say "\1", 0+ end', line) for line in lines))

    def test_logs_reach_files_whole_and_the_terminal_in_whole_lines(self):
        duel = "chatty.c", "hunter", "--rounds", 2, "--seed", 1
        turns = self.json("battle", *duel, "--quiet")["turns"] + 2
        shown = self.tankyard("battle", *duel, "--logs", "one").stderr.splitlines()
        self.assertTrue(all(line.endswith(" end") for line in shown[:-1]))
        self.assertIn("--logs", shown[-1])
        self.assertGreater((self.folder / "one/chatty.log").stat().st_size, 256 << 10)
        self.assert_whole(self.folder / "one/chatty.log", turns)
        for name, flags in ("sandboxed", []), ("trusted", ["--trusted"]):
            self.tankyard("tournament", *duel, "--battles", 2, "--logs", name, "--db", name + ".db", *flags)
            battles = self.rows("rankings", name + ".db", "--per", "battle")
            logs = sorted((self.folder / name).iterdir(), key=lambda log: log.stat().st_size)
            lengths = sorted(int(row["turns"]) for row in battles if row["name"] == "chatty")
            self.assertEqual(len(logs), 2)
            for log, length in zip(logs, lengths):
                self.assert_whole(log, length + 2)
        self.refused("battle", *duel, "--logs", "chatty.c", saying="--logs cannot use")

    def test_saved_data_reaches_the_next_battle_and_the_built_plugin(self):
        short = "hunter", "--rounds", 1, "--quiet", "--keep-data"
        for bot in "chatty.c", "chatty.c:mood=glad", "Label=chatty.c":
            self.tankyard("battle", bot, *short)
        self.assertEqual((self.folder / "chatty.data/saved.bin").read_text(), "3")
        self.assertIn("Copied its data to other.data", self.tankyard("build", "chatty.c", "-o", "other.so").stderr)
        self.tankyard("battle", "other.so", *short, "--trusted")
        self.tankyard("build", "chatty.c", "-o", "other.so")
        self.assertEqual((self.folder / "other.data/saved.bin").read_text(), "4")

    def test_a_stored_bots_statistics_by_opponent_and_its_worst_rounds(self):
        bots = "fire", "hunter", "sitting_duck"
        self.tankyard("tournament", *bots, "--rounds", 3, "--battles", 2, "--seed", 1, "--db", "my cup")
        record = self.json("rankings", "my cup", "--bot", "fire", "--worst", 4)
        rounds = [(each["name"], each["rounds"]) for each in record["opponents"]]
        self.assertEqual(rounds, [("hunter", 6), ("sitting_duck", 6)])
        sides = self.rows("rankings", "my cup", "--per", "battle")
        battles = [row for row in sides if (row["name"], row["opponent"]) == ("fire", "hunter")]
        self.assertEqual(record["opponents"][0]["stats"]["shots"], sum(int(row["shots"]) for row in battles))

        scores = {}
        for row in self.rows("rankings", "my cup", "--per", "round"):
            scores.setdefault((int(row["battle"]), int(row["round"])), {})[row["name"]] = float(row["score"])
        shares = {key: each["fire"] / sum(each.values()) for key, each in scores.items() if "fire" in each}
        listed = [shares[each["battle"], each["round"]] for each in record["worst_rounds"]]
        self.assertEqual(listed, sorted(shares.values())[:4])
        worst = record["worst_rounds"][0]
        self.assertIn(f"tankyard battle --db 'my cup' --id {worst['battle']} --round {worst['round']} --watch",
                      self.tankyard("rankings", "my cup", "--bot", "fire").stdout)
        self.refused("rankings", "my cup", "--bot", "fier", saying="did you mean 'fire'")
        self.refused("battle", "--db", "my cup", "--id", 1, "--round", 2, saying="--watch")


if __name__ == "__main__":
    unittest.main()
