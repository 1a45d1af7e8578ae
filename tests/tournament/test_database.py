"""The results database: resuming, ladders, shards and files that must be refused."""

import json
import os
import resource
import shutil
import signal
import unittest
from pathlib import Path

from arena import SAMPLES
from common import BOTS, QUICK, TournamentTest

FIRST_VERSION = Path(__file__).with_name("samples") / "version-1.db"


class Resuming(TournamentTest):
    LONG = ["tournament", *BOTS, "--rounds", 1, "--battles", 50, "--json"]

    def test_after_any_signal_the_table_is_that_of_an_unbroken_run(self):
        for name in "round-robin", "swiss":
            command = [*self.LONG, "--format", name, "--db", f"{name}.db"]
            stored = 0
            for number in signal.SIGINT, signal.SIGKILL:
                # The slowest way to play, so that the signal comes in time.
                process = self.start(*command, "--jobs", 1, "--batch", 1, start_new_session=True)
                stored = self.wait_for_battles(f"{name}.db", process, stored)
                os.killpg(process.pid, number)
                self.assertEqual(process.wait(), 130 if number == signal.SIGINT else -number)
                partial = self.json("rankings", f"{name}.db")
                self.assertGreaterEqual(partial["battles"], stored)
                self.assertFalse(partial["complete"])
                stored = partial["battles"]
            resumed = self.tankyard(*command, "--trusted")
            self.assertIn(f"{stored} came from", resumed.stderr)
            self.assertEqual(resumed.stdout, self.out(*self.LONG, "--format", name, "--trusted", "--seed", partial["seed"]))

    def test_after_a_full_disk(self):
        command = ["tournament", "ram_fire", "tracker", "--rounds", 1, "--battles", 1500, "--seed", 1]
        command += ["--trusted", "--jobs", 1, "--json"]
        process = self.start(*command, "--db", "t.db")
        self.wait_for_battles("t.db", process)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (100_000, 100_000))
        out, err = process.communicate()
        self.assertEqual((process.returncode, out), (1, ""))
        self.assertIn("repeat the command", err)
        self.assertEqual(self.out(*command, "--db", "t.db"), self.out(*command))

    def test_rankings_reads_while_a_tournament_runs(self):
        process = self.start("tournament", *BOTS, *QUICK, "--battles", 100_000, "--db", "t.db")
        stored = 0
        for _ in range(3):
            least = self.wait_for_battles("t.db", process, stored)
            stored = self.json("rankings", "t.db")["battles"]
            self.assertGreaterEqual(stored, least)


class Ladder(TournamentTest):
    def check_plays(self, count, *args):
        done = self.tankyard("tournament", *QUICK, "--battles", 2, *args, "--db", "t.db", "--json")
        self.assertIn(f"Played {count} battles", done.stderr)
        self.assertEqual(done.stdout, self.out("tournament", *QUICK, "--battles", 2, *args, "--json"))
        self.assertEqual(done.stdout, self.out("rankings", "t.db", "--json"))
        return done.stderr

    def test_only_missing_battles_are_played_and_nothing_is_mixed(self):
        shutil.copy(SAMPLES / "fire.so", self.folder / "mine.so")
        self.check_plays(6, "walls", "crazy", "mine.so")
        self.check_plays(6, "walls", "crazy", "mine.so", "tracker")
        shutil.copy(SAMPLES / "ram_fire.so", self.folder / "mine.so")
        self.check_plays(6, "walls", "crazy", "mine.so", "tracker")
        self.assertIn("width is 900.0, not 800.0", self.check_plays(2, "walls", "crazy", "--field", "900x600"))
        self.check_plays(2, "walls", "crazy", "--round-time", 3)
        self.check_plays(0, "walls", "crazy")
        self.assertEqual([path.name for path in self.folder.glob("t.db*")], ["t.db"])

    def test_any_battle_can_be_run_again(self):
        shutil.copy(SAMPLES / "fire.so", self.folder / "mine.so")
        self.tankyard("tournament", "mine.so", "pair=walls+crazy", "tracker", *QUICK, "--battles", 2, "--db", "t.db",
                      "--start-positions", "(100,100,33.3)")
        rows = self.rows("rankings", "t.db", "--per", "battle")
        for row in rows[::2]:
            again = self.json("battle", "--db", "t.db", "--id", row["battle"])
            self.assertEqual((again["hash"], again["results"][0]["name"]), (row["hash"], row["name"]))
        self.refused("battle", "--db", "t.db", "--id", 99, saying="no battle 99")
        shutil.copy(SAMPLES / "walls.so", self.folder / "mine.so")
        changed = next(row["battle"] for row in rows if row["name"] == "mine")
        stored = next(row["hash"] for row in rows if row["battle"] == changed)
        self.assertEqual(self.json("battle", "--db", "t.db", "--id", changed)["hash"], stored)


class Files(TournamentTest):
    def copy_sample(self, name):
        return self.write(name, FIRST_VERSION.read_bytes())

    def check_refused(self, name, saying):
        before = (self.folder / name).read_bytes()
        self.refused("rankings", name, saying=saying)
        self.refused("tournament", *BOTS, *QUICK, "--db", name, saying=saying)
        self.refused("merge", name, self.copy_sample("sound.db"), saying=saying)
        self.refused("merge", "out.db", name, saying=saying)
        self.assertEqual((self.folder / name).read_bytes(), before)
        self.assertEqual([path.name for path in self.folder.glob(f"{name}*")], [name])
        self.assertFalse((self.folder / "out.db").exists())

    def test_the_first_version_is_still_read(self):
        self.copy_sample("old.db")
        expected = json.loads(FIRST_VERSION.with_suffix(".json").read_text())
        found = self.json("rankings", "old.db")
        # Matches have gained names, and what is said of uncertainty is worked out anew.
        for match in sum(found["stages"], []):
            del match["name"]
        # Of two who lost in one stage, release 1 put the one who scored nothing first.
        crasher, fire = expected["standings"][2:4]
        expected["standings"][2:4] = {**fire, "rank": 3}, {**crasher, "rank": 4}
        for row in found["standings"] + expected["standings"]:
            del row["aps_ci"], row["rating_ci"], row["level_with_next"]
        self.assertEqual(found, expected)
        self.assertEqual(len(self.rows("rankings", "old.db", "--per", "round")), expected["battles"] * 2 * 2)
        self.assertEqual(self.json("tournament", "walls", "fire", "--rounds", 1, "--db", "old.db")["seed"], expected["seed"])

    def test_foreign_and_newer_files(self):
        self.write("notes.db", "Dear diary\n")
        self.check_refused("notes.db", "not a Tankyard")
        self.sql("other.db", "PRAGMA journal_mode = WAL")
        self.sql("other.db", "CREATE TABLE battles (x)")
        self.check_refused("other.db", "not a Tankyard")
        self.copy_sample("newer.db")
        self.sql("newer.db", "PRAGMA user_version = 4")
        self.check_refused("newer.db", "newer version")
        self.refused("rankings", "absent.db", saying="does not exist")
        self.refused("rankings", self.write("empty.db", ""), saying="no tournament")

    def test_damaged_files(self):
        sound = FIRST_VERSION.read_bytes()
        for content in sound[: len(sound) // 2], sound[:-4096] + b"\xff" * 4096:
            self.write("bad.db", content)
            self.check_refused("bad.db", "damaged")
        for change in ("UPDATE sides SET bullet_damage = bullet_damage + 1 WHERE battle = 2", "DELETE FROM faults",
                       "DROP TABLE sides", "UPDATE conditions SET json = '{}'", "UPDATE tournament SET battles = 0"):
            self.copy_sample("bad.db")
            self.sql("bad.db", change)
            self.check_refused("bad.db", "damaged")


class Shards(TournamentTest):
    def shard(self, which, name, *args):
        self.tankyard("tournament", *args, "--shard", which, "--db", name, "--trusted")

    def test_merged_shards_equal_the_single_run(self):
        for name in "round-robin", "gauntlet", "melee":
            args = [*BOTS, *QUICK, "--format", name]
            single = self.out("tournament", *args, "--json", "--db", f"{name}-single.db")
            files = [f"{name}-{number}.db" for number in (1, 2, 3)]
            for number, file in enumerate(files, 1):
                self.shard(f"{number}/3", file, *args)

            partial = self.tankyard("merge", f"{name}.db", files[2], files[0], "--require-all", status=1)
            self.assertIn("shard 2/3 is missing", partial.stderr)
            self.assertTrue(self.json("merge", f"{name}.db", files[1])["complete"])
            self.assertEqual(self.json("merge", f"{name}.db", *files, f"{name}.db")["added"], 0)
            self.assertEqual(self.out("rankings", f"{name}.db", "--json"), single)
            self.assertEqual(*(self.out("rankings", db, "--per", "round") for db in (f"{name}.db", f"{name}-single.db")))

    def test_mismatched_shards_are_refused(self):
        shutil.copy(SAMPLES / "fire.so", self.folder / "mine.so")
        self.shard("1/2", "first.db", "walls", "mine.so", *QUICK)
        self.shard("2/2", "seed.db", "walls", "mine.so", "--rounds", 2, "--seed", 6)
        self.shard("2/3", "count.db", "walls", "mine.so", *QUICK)
        self.shard("2/2", "bots.db", "walls", "fire", *QUICK)
        shutil.copy(SAMPLES / "crazy.so", self.folder / "mine.so")
        self.shard("2/2", "build.db", "walls", "mine.so", *QUICK)
        self.refused("merge", "out.db", "first.db", "seed.db", "count.db", "bots.db", "build.db",
                     saying=["seed is 6, not 5", "shards is 3, not 2", "lacks 'mine'", "another build of 'mine'"])
        self.assertFalse((self.folder / "out.db").exists())


if __name__ == "__main__":
    unittest.main()
