"""The arena follows its host's conventions."""

import csv
import os
import pty
import stat
import unittest

from arena import SOURCE, ArenaTest


class Host(ArenaTest):
    def error_on_a_terminal(self, no_colour):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        env = {**self.env, "TERM": "xterm", "NO_COLOR": no_colour}
        self.tankyard("battle", "walls", "nobody", status=2, stderr=theirs, env=env)
        return os.read(ours, 4096)

    def test_no_color(self):
        self.assertIn(b"\x1b[", self.error_on_a_terminal(""))
        self.assertRegex(self.error_on_a_terminal("1"), rb"^error: [^\x1b]+$")

    def test_the_cache_is_private_even_if_it_was_not(self):
        cache = self.folder / ".cache" / "tankyard"
        cache.mkdir(mode=0o755, parents=True)
        self.tankyard("build", SOURCE / "tests" / "runtime" / "zoo" / "plain.c", "-o", "plain.so")
        self.assertEqual(stat.S_IMODE(cache.stat().st_mode), 0o700)

    def test_a_seed_that_jq_would_round_gets_a_warning(self):
        battle = ("battle", "walls", "fire", "--rounds", 1, "--seed")
        self.assertIn("may round the seed", self.tankyard(*battle, 2**53 + 1).stderr)
        self.assertEqual(self.tankyard(*battle, 2**53 - 1).stderr, "")

    def test_a_battles_seed_is_also_given_as_text_that_plays_it_again(self):
        self.tankyard("tournament", "walls", "fire", "--battles", 1, "--rounds", 1, "--seed", 1, "--db", "t.db")
        rows = list(csv.DictReader(self.tankyard("rankings", "t.db", "--per", "battle").stdout.splitlines()))
        self.assertRegex(rows[0]["seed_text"], r"^\d+(_\d{3})+$")
        again = self.json("battle", *(row["name"] for row in rows), "--rounds", 1, "--seed", rows[0]["seed_text"])
        self.assertEqual((again["seed"], again["hash"]), (int(rows[0]["seed"]), rows[0]["hash"]))


if __name__ == "__main__":
    unittest.main()
