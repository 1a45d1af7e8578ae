"""`tankyard tournament`: formats, figures and output."""

import json
import os
import pty
import shutil
import statistics
import unittest
from collections import defaultdict

from arena import SAMPLES
from common import BOTS, CRASHER, QUICK, TournamentTest


class Formats(TournamentTest):
    def test_each_format_gives_the_same_bytes_however_it_is_run(self):
        bots = [*BOTS, "sitting_duck"]
        for name, battles in {"round-robin": 20, "gauntlet": 8, "swiss": 16, "knockout": 8, "melee": 2}.items():
            with self.subTest(name):
                command = ["tournament", *bots, *QUICK, "--format", name, "--battles", 2, "--json"]
                text = self.out(*command, "--jobs", 1)
                self.assertEqual(self.out(*command, "--jobs", 3, "--trusted", "--db", f"{name}.db"), text)
                self.assertEqual(self.out("rankings", f"{name}.db", "--json"), text)
                result = json.loads(text)
                self.assertEqual((result["battles"], result["complete"]), (battles, True))
                self.assertCountEqual([row["name"] for row in result["standings"]], bots)
                self.assertEqual([(result["turns"],)], self.sql(f"{name}.db", "SELECT sum(turns) FROM battles"))

    def test_the_order_of_the_arguments_does_not_matter(self):
        self.assertEqual(self.json("tournament", *BOTS, *QUICK), self.json("tournament", *reversed(BOTS), *QUICK))

    def test_the_bare_command_is_a_short_tournament_of_the_samples(self):
        table = self.out()
        bots = int(table.split()[3])
        self.assertIn(f"{bots * (bots - 1)} battles of 3 rounds", table)

    def test_presets(self):
        for flags, expected in {
            "": ("round-robin", 800, 600, 35),
            "--preset melee": ("melee", 1000, 1000, 35),
            "--format melee --rounds 2": ("melee", 1000, 1000, 2),
            "--preset team": ("round-robin", 1200, 1200, 10),
        }.items():
            result = self.json("tournament", "ram_fire", "tracker", "--battles", 1, "--trusted", *flags.split())
            rules = result["rules"]
            self.assertEqual((result["format"], rules["width"], rules["height"], rules["rounds"]), expected)

    def test_teams(self):
        team = "team_leader+team_droid+team_droid"
        result = self.json("tournament", team, "ducks=sitting_duck+sitting_duck", "walls+fire", *QUICK, "--battles", 2)
        names = [row["name"] for row in result["standings"]]
        self.assertCountEqual(names, [team, "ducks", "walls+fire"])
        self.assertEqual(names[-1], "ducks")

    def test_bad_usage(self):
        for flags, saying in {
            "--format ladder": "round-robin, gauntlet, swiss, knockout, melee",
            "--battles 0": "--battles",
            "--stages 3": "--format swiss",
            "--field 800": "800x600",
            "--json --csv": "not both",
            "--per round": "--db",
            "--html nowhere/report.html": "folder does not exist",
            "--db x.db --html x.db": "overwrite",
            "--shard 1/2": "--seed",
            "--shard 0/2 --seed 1": "from 1 to 2",
            "--shard 1/2 --seed 1 --format swiss": "depend on the results",
            "--shard 1/2 --seed 1 --format knockout": "depend on the results",
        }.items():
            self.refused("tournament", *BOTS, *flags.split(), saying=saying)
        self.refused("tournament", "walls", "--db", "x.db", saying="two entrants")
        self.assertFalse((self.folder / "x.db").exists())


class Output(TournamentTest):
    def test_the_figures_follow_from_the_battles(self):
        result = self.json("tournament", *BOTS, *QUICK, "--db", "t.db")
        scores = {(row["battle"], row["name"]): row for row in self.rows("rankings", "t.db", "--per", "battle")}
        shares, firsts = defaultdict(list), defaultdict(list)
        for (battle, name), row in scores.items():
            own, other = float(row["score"]), float(scores[battle, row["opponent"]]["score"])
            shares[name, row["opponent"]].append(100 * own / (own + other))
            firsts[name].append(100 * int(row["firsts"]) / 2)
        for row in result["standings"]:
            pairs = [values for (name, _), values in shares.items() if name == row["name"]]
            self.assertAlmostEqual(row["aps"], statistics.mean(map(statistics.mean, pairs)))
            errors = [statistics.variance(p) / 4 for p in pairs]
            degrees = max(3, int(2 * sum(errors) ** 2 / sum(e * e for e in errors)))
            t = {3: 3.1824, 4: 2.7764, 5: 2.5706, 6: 2.4469}[degrees]
            self.assertAlmostEqual(row["aps_ci"], max(t * sum(errors) ** 0.5 / 3, 300 / (24 + 2)))
            self.assertAlmostEqual(row["pwin"], 100 * sum(statistics.mean(p) > 50 for p in pairs) / 3)
            self.assertAlmostEqual(row["survival"], statistics.mean(firsts[row["name"]]))
        aps = [row["aps"] for row in result["standings"]]
        self.assertEqual(aps, sorted(aps, reverse=True))
        self.assertEqual([float(row["aps"]) for row in self.rows("rankings", "t.db", "--csv")], aps)

        for row in self.rows("rankings", "t.db", "--per", "pair"):
            self.assertAlmostEqual(float(row["score"]), statistics.mean(shares[row["name"], row["opponent"]]))
        totals = defaultdict(float)
        for row in self.rows("rankings", "t.db", "--per", "round"):
            totals[row["battle"], row["name"]] += float(row["score"])
        for key, row in scores.items():
            self.assertAlmostEqual(totals[key], float(row["score"]))

    def test_it_says_when_bots_cannot_be_told_apart_or_compared(self):
        twins = self.out("tournament", "walls", "walls", *QUICK)
        self.assertIn("cannot be told apart", twins)
        self.assertNotIn("told apart", self.out("tournament", "tracker", "sitting_duck", *QUICK))
        self.assertIn("cannot be compared", self.out("tournament", *BOTS, *QUICK, "--battles", 1, "--shard", "1/6"))

    def test_faults_and_rejections_reach_every_report(self):
        self.write("class/crasher.cpp", CRASHER)
        self.write("class/typo.cpp", "int main( {")
        self.write("class/junk.so", "no plugin")
        shutil.copy(SAMPLES / "walls.so", self.folder / "class" / "Zoë's bot.so")
        result = self.json("tournament", "class", *QUICK, "--db", "t.db", "--html", "r.html")
        self.assertEqual([entry["name"] for entry in result["rejected"]], ["junk", "typo"])
        self.assertEqual([row["name"] for row in result["standings"]], ["Zoë's bot", "crasher"])
        (fault,) = result["standings"][1]["faults"]
        self.assertEqual(fault["cause"], "crash")
        self.assertGreaterEqual(fault["count"], 4)
        self.assertEqual(self.json("rankings", "t.db"), result)
        for text in self.out("rankings", "t.db"), (self.folder / "r.html").read_text():
            for phrase in "SIGABRT", "junk", "typo.cpp:1":
                self.assertIn(phrase, text)
        self.refused("tournament", "class/junk.so", *BOTS, "--format", "gauntlet", saying="junk")

    def test_names_stay_text(self):
        for name in "=1+1", 'a,"b', "\x1b[31mred", "x'); DROP TABLE battles; --":
            self.write(f"in/{name}.so", (SAMPLES / "fire.so").read_bytes())
        self.assertNotIn("\x1b", self.out("tournament", "in", *QUICK, "--battles", 1, "--db", "t.db"))
        for per in "bot", "pair", "battle", "round":
            names = {row["name"] for row in self.rows("rankings", "t.db", "--per", per)}
            self.assertEqual(names, {"'=1+1", 'a,"b', "\\x1b[31mred", "x'); DROP TABLE battles; --"})

    def test_a_terminal_gets_a_progress_bar_and_a_pipe_none(self):
        self.assertEqual(self.tankyard("tournament", *BOTS, *QUICK).stderr, "")
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.start("tournament", *BOTS, *QUICK, "--battles", 100_000, "--trusted", stderr=terminal)
        os.close(terminal)
        shown = b""
        while b" left" not in shown:
            shown += os.read(screen, 1000)
        self.assertRegex(shown, rb"\] \d+/600000 +[\d.]+ battles/s +[\d:]+ left")


class BattleFiles(TournamentTest):
    def test_the_file_gives_bots_and_rules_and_flags_override_it(self):
        self.write("battles/my_bot.so", (SAMPLES / "fire.so").read_bytes())
        self.write("battles/x.battle", "robocode.battle.selectedRobots=sample.SpinBot 1.0*,me.MyBot*\r\n"
                   "robocode.battle.numRounds=3\r\nrobocode.battle.initialPositions=(700,50,0)\r\n")
        result = self.json("battle", "--file", "battles/x.battle", "--seed", 1)
        self.assertEqual(([side["name"] for side in result["results"]], result["rounds"]), (["spin_bot", "my_bot"], 3))
        flags = ["--seed", 1, "--rounds", 3, "--start-positions", "(700,50,0)"]
        self.assertEqual(self.json("battle", "spin_bot", "battles/my_bot.so", *flags), result)
        self.assertEqual(self.json("battle", "--file", "battles/x.battle", "--rounds", 1)["rounds"], 1)
        self.refused("battle", "--file", "battles/x.battle", "--field", "400x400", saying="line 3")

    def test_an_unknown_bot_is_named_with_its_line(self):
        self.write("x.battle", "#\nrobocode.battle.selectedRobots=sample.Walls,abc.Shadow 3.84i,sample.Fire")
        self.refused("battle", "--file", "x.battle", saying=["line 2", "abc.Shadow"])


if __name__ == "__main__":
    unittest.main()
