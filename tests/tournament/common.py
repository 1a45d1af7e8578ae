"""What the tournament tests share."""

import csv
import io
import sqlite3
import time
from contextlib import closing

from arena import ArenaTest

BOTS = ["walls", "fire", "crazy", "tracker"]
QUICK = ["--rounds", 2, "--seed", 5]

CRASHER = """
#include <tankyard/bot.hpp>
#include <cstdlib>
class Crasher : public tankyard::Bot {
    void on_turn() override { if (++turns_ == 20) std::abort(); }
    int turns_ = 0;
};
TANKYARD_BOT(Crasher)
"""


class TournamentTest(ArenaTest):
    def out(self, *args):
        return self.tankyard(*args).stdout

    def rows(self, *args):
        return list(csv.DictReader(io.StringIO(self.out(*args))))

    def sql(self, name, statement):
        with closing(sqlite3.connect(self.folder / name, isolation_level=None)) as database:
            return database.execute(statement).fetchall()

    def wait_for_battles(self, name, process, more_than=0):
        """The number of battles stored, once that is above `more_than`."""
        while process.poll() is None:
            try:
                with closing(sqlite3.connect(f"{(self.folder / name).as_uri()}?mode=ro", uri=True)) as database:
                    (count,) = database.execute("SELECT count(*) FROM battles").fetchone()
                if count > more_than:
                    return count
            except sqlite3.OperationalError:
                pass
            time.sleep(0.01)
        self.fail(f"the tournament ended first: {process.communicate()}")
