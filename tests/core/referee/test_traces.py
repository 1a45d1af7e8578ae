"""The referee against rounds recorded from Robocode."""

import gzip
import json
import subprocess
import unittest

from arena import BUILD, SOURCE, ArenaTest

KEPT = sorted((SOURCE / "tests" / "core" / "referee" / "traces").glob("*.jsonl.gz"))
FULL_SET = sorted((SOURCE.parent / "shared" / "traces").glob("*.jsonl.gz"))


def lines_of(path):
    return [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]


def check(*paths):
    return subprocess.run([BUILD / "trace-check", *paths], capture_output=True, text=True, check=False)


class Traces(ArenaTest):
    def assert_all_pass(self, paths):
        done = check(*paths)
        self.assertEqual((done.returncode, done.stdout), (0, f"{len(paths)} passed, 0 failed\n"))

    def test_the_kept_traces_pass(self):
        self.assert_all_pass(KEPT)

    @unittest.skipUnless(FULL_SET, "there is no ../shared/traces beside the checkout")
    def test_the_full_set_passes(self):
        self.assert_all_pass(FULL_SET)

    def test_the_kept_traces_cover_every_event_order_and_score(self):
        events, orders, scores, tanks = set(), set(), set(), []
        for header, *turns, last in map(lines_of, KEPT):
            tanks += header["tanks"]
            events |= {event["type"] for turn in turns for told in turn["events"] for event in told or ()}
            orders |= {key for turn in turns for given in turn["orders"] for key in given or ()}
            scores |= {part for seat in last["scores"] for part, points in seat.items() if points}
        kinds = "tank_died bullet_missed bullet_hit_bullet bullet_hit hit_tank hit_wall hit_by_bullet scan"
        self.assertEqual(events, set(kinds.split()))
        self.assertEqual(orders, set("move body gun radar max_speed max_turn steady fire scan".split()))
        parts = "survival last_survivor bullet_damage bullet_kill ram_damage ram_kill places"
        self.assertEqual(scores, set(parts.split()))
        self.assertTrue(any("team" in tank for tank in tanks))
        self.assertTrue(any(tank.get("droid") for tank in tanks))

    def test_a_doctored_trace_fails(self):
        def nudge_a_tank(lines):
            lines[20]["tanks"][0]["x"] += 1e-5

        def drop_an_event(lines):
            next(told for turn in lines[1:-1] for told in turn["events"] if told).pop()

        def nudge_a_bullet(lines):
            next(turn["bullets"] for turn in lines[1:-1] if turn["bullets"])[0][1] += 1e-5

        def add_a_point(lines):
            lines[-1]["scores"][0]["survival"] += 1

        def end_early(lines):
            del lines[-2]

        doctors = {
            "turn 20, seat 0: state": nudge_a_tank,
            ": events": drop_an_event,
            ": bullets": nudge_a_bullet,
            "seat 0: scores": add_a_point,
            "should be over": end_early,
        }
        for saying, doctor in doctors.items():
            with self.subTest(doctor.__name__):
                lines = lines_of(KEPT[0])
                doctor(lines)
                text = "".join(json.dumps(line) + "\n" for line in lines)
                done = check(self.write("doctored.jsonl.gz", gzip.compress(text.encode(), 1)))
                self.assertEqual(done.returncode, 1)
                self.assertIn(saying, done.stdout)

    def test_a_missing_or_empty_trace_fails(self):
        done = check(self.folder / "missing", self.write("empty", ""))
        self.assertEqual(done.returncode, 1)
        self.assertIn("0 passed, 2 failed", done.stdout)


if __name__ == "__main__":
    unittest.main()
