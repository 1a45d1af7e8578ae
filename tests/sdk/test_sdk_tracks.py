"""The guns against recorded drives of Robocode's sample robots."""

import subprocess
import unittest

from arena import BUILD, SOURCE

# Percentages of hits by head-on aim, and by linear and circular aims that step the target a turn at a time.
REFERENCE = {
    "crazy": (17.1, 26.9, 48.5),
    "myfirstrobot": (43.7, 42.3, 42.3),
    "spinbot": (30.1, 33.5, 100.0),
    "velocirobot": (36.3, 58.0, 58.0),
    "walls": (6.4, 66.3, 66.3),
}


class Tracks(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        files = [BUILD / "tracks" / f"{name}.csv" for name in REFERENCE]
        cls.table = subprocess.run([BUILD / "track-table", *files], capture_output=True, text=True, check=True).stdout
        rows = [line.strip("| ").split(" | ") for line in cls.table.splitlines()[2:]]
        cls.rates = {row[0]: [float(cell) for cell in row[1:]] for row in rows}

    def test_the_scoring_agrees_with_the_reference(self):
        self.assertEqual([rates[0] for rates in self.rates.values()], [rates[0] for rates in REFERENCE.values()])

    def test_linear_and_circular_match_stepping(self):
        for name, (_, linear, circular) in REFERENCE.items():
            self.assertGreaterEqual(self.rates[name][1], linear - 1, name)
            self.assertGreaterEqual(self.rates[name][2], circular - 1, name)

    def test_the_champion_beats_the_best_column_by_ten_points(self):
        best = max(sum(column) for column in zip(*REFERENCE.values())) / len(REFERENCE)
        self.assertGreaterEqual(sum(rates[3] for rates in self.rates.values()) / len(REFERENCE), best + 10)

    def test_the_docs_publish_this_table(self):
        self.assertIn(self.table, (SOURCE / "docs" / "champion.md").read_text())


if __name__ == "__main__":
    unittest.main()
