"""tankyard-slurm against a stand-in for Slurm that runs each job at once. `on-slurm` tries the real one."""

import subprocess
import unittest

from arena import SOURCE, TANKYARD
from common import BOTS, QUICK, TournamentTest

SCRIPT = SOURCE / "arena" / "slurm" / "tankyard-slurm"
SBATCH = """#!/usr/bin/env bash
set -e
count=1
while [[ $1 == --* ]]; do
    case $1 in --array=* | --dependency=*) printf '%s ' "$1" >>submitted ;; esac
    if [[ $1 =~ ^--array=1-([0-9]+) ]]; then count=${BASH_REMATCH[1]}; fi
    shift
done
echo >>submitted
((count < 3)) || exit 1
for ((task = 1; task <= count; ++task)); do SLURM_ARRAY_TASK_ID=$task "$@" >&2; done
echo "$(wc -l <submitted);cluster"
"""


class Slurm(TournamentTest):
    def submit(self, *args, status=0):
        self.write("bin/sbatch", SBATCH).chmod(0o755)
        self.write("bin/scontrol", "#!/bin/sh\necho 'MaxArraySize            = 3'\n").chmod(0o755)
        env = {**self.env, "PATH": f"{self.folder / 'bin'}:{self.env['PATH']}", "TANKYARD": str(TANKYARD)}
        done = subprocess.run([SCRIPT, *map(str, args)], cwd=self.folder, env=env, capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr

    def test_shards_beyond_one_array_with_a_throttle_and_the_users_jobs(self):
        tournament = [*BOTS[:3], *QUICK, "--battles", 2]
        self.submit("3%2", "out", "--time=5", "--", *tournament, "--jobs", 2)
        self.assertEqual([line.split() for line in (self.folder / "submitted").read_text().splitlines()],
                         [["--array=1-2%2"], ["--dependency=afterany:1", "--array=1-1%2"],
                          ["--dependency=afterany:1:2"]])
        self.assertEqual(self.json("rankings", "out/all.db"), self.json("tournament", *tournament))

    def test_a_challenge(self):
        challenge = ["challenge", SOURCE / "tests/challenge/samples/homework.toml", "tracker", "--battles", 1]
        self.submit("2", "out", "--", *challenge)
        marks = (self.folder / "out/rankings.txt").read_text()
        self.assertTrue(marks.startswith(self.out(*challenge)), marks)

    def test_mistakes_are_refused_before_anything_is_submitted(self):
        for args, saying in {
            "4 out --array=1-4%2 -- walls fire --seed 1": "write 4%N",
            "4 out -- walls fire --seed 1 --db x.db": "leave out --db",
            "4 out -- walls fire": "--seed",
            "4%0 out -- walls fire --seed 1": "Usage",
            "100001 out -- walls fire --seed 1": "the limit is 100000",
        }.items():
            self.assertIn(saying, self.submit(*args.split(), status=2))
        self.assertFalse((self.folder / "submitted").exists())


if __name__ == "__main__":
    unittest.main()
