"""A battle's viewer in Chromium and Firefox."""

import math
import unittest

from browser import DESKTOP, PHONE, PHONE_ON_ITS_SIDE, SIZES, Firefox
from downloads import C_BOT
from page_test import PageTest
from winter_cup import CRASHER

MELEE = ["rocketeer", "hunter", "team_leader+team_droid", "--rules", "guided", "--rounds", 2, "--seed", 3]
# Random orders and the weakest shots make the longest rounds, which compress worst.
JITTER = """
static unsigned state = 1;
static double any(void) { state = state * 1664525u + 1013904223u; return (state >> 8) / 8388608.0 - 1; }
#define ALSO orders->given = TANKYARD_ORDER_FIRE | TANKYARD_ORDER_DISTANCE | TANKYARD_ORDER_BODY_TURN | \\
    TANKYARD_ORDER_GUN_TURN | TANKYARD_ORDER_RADAR_TURN, orders->fire_power = 0.1, \\
    orders->distance = 100 * any() + 40, orders->body_turn = any() / 5, orders->gun_turn = any() / 3, \\
    orders->radar_turn = any()
"""
TEAM = "team_leader" + "+team_droid" * 4
TEN = ["walls", "spin_bot", "crazy", "tracker", "ram_fire", "fire", "corners", "chaser", "dodger", "sitting_duck"]
NEXT_FRAMES = "new Promise((done) => setTimeout(() => requestAnimationFrame(() => requestAnimationFrame(done)), 300))"
ROUND_FRAMES = """(async () => {
  const battle = readBattle(document.querySelector(".battle-data"));
  return Promise.all(battle.rounds.map((round) => readFrames(battle, round)));
})()"""


class Viewer(PageTest):
    def record(self, *args):
        result = self.json("battle", *args, "--record", "b.replay")
        self.tankyard("replay", "b.replay", "--html", "b.html")
        return result

    def moment(self):
        return self.browser.value("document.querySelector('.moment').hash")

    def is_playing(self):
        return self.browser.value("document.querySelector('.play').ariaLabel") == "Pause"

    def test_every_position_is_the_referees(self):
        self.record(*MELEE)
        self.open("b.html#round=1")
        rounds = self.browser.value(ROUND_FRAMES)
        rows = [row for row in self.rows("replay", "b.replay", "--per", "turn") if row["alive"] == "true"]
        self.assertGreater(len(rows), 1000)
        for row in rows:
            tank, turn = rounds[int(row["round"]) - 1]["tanks"][int(row["seat"])], int(row["turn"])
            for key, error in ("x", 0.13), ("y", 0.13), ("energy", 0.051):
                self.assertAlmostEqual(tank[key][turn], float(row[key]), delta=error, msg=row)
            for key, column in ("body", "heading"), ("gun", "gun_heading"), ("radar", "radar_heading"):
                self.assertLess(abs((tank[key][turn] - float(row[column]) + 180) % 360 - 180), 0.51, row)
        self.assertEqual({shot["missile"] for shot in rounds[0]["shots"]}, {True, False})

        # A shot ends within a turn's flight of where the referee says that it hit.
        for frames in rounds:
            hits = [hit for hit in frames["effects"] if hit["kind"] == "hit"]
            ends = [(shot["last"], shot["owner"], shot["path"][-1]) for shot in frames["shots"]]
            matched = [hit for hit in hits if any(
                (last + 0.5, owner) == (hit["time"], hit["other"])
                and math.dist((end["x"], end["y"]), (hit["x"], hit["y"])) < 21
                for last, owner, end in ends)]
            self.assertGreater(len(matched), 0.8 * len(hits))

    def test_a_link_draws_its_turn(self):
        self.record("walls", "sitting_duck", "--rounds", 2, "--seed", 1)
        row = next(row for row in self.rows("replay", "b.replay", "--per", "turn")
                   if (row["round"], row["turn"], row["tank"]) == ("2", "40", "walls"))
        self.serve()
        for size in DESKTOP, PHONE:
            self.open("b.html#round=2&turn=40", size)
            self.expect_moment(2, 40)
            brightness = f"""[{row["x"]}, {(float(row["x"]) + 400) % 800}].map((x) => {{
              const field = document.querySelector(".field");
              const scale = Math.min((field.width - 10) / 800, (field.height - 10) / 600);
              const place = [field.width / 2 + (x - 406) * scale, field.height / 2 - ({row["y"]} - 294) * scale];
              const copy = new OffscreenCanvas(field.width, field.height).getContext("2d");
              copy.drawImage(field, 0, 0);
              const pixels = copy.getImageData(...place, 12 * scale, 12 * scale).data;
              return Math.max(...pixels.filter((_, at) => at % 4 < 3));
            }})"""
            tank, floor = self.browser.value(brightness)
            self.assertGreater(tank, floor + 50)
        self.assertEqual(len([url for url in self.browser.requests if not url.endswith("favicon.ico")]), 2)

    def test_by_keyboard(self):
        result = self.record("tracker", "fire", "--rounds", 3, "--seed", 1)
        self.open("b.html#round=1&turn=10")
        for key, shift, moment in [("ArrowRight", False, (1, 11)), ("ArrowRight", True, (1, 36)),
                                   ("ArrowLeft", False, (1, 35)), ("PageDown", False, (2, 0)),
                                   ("PageUp", False, (1, 0))]:
            self.browser.press(key, shift)
            self.expect_moment(*moment)
        for _ in range(3):
            self.browser.press("Tab")
        self.assertEqual(self.browser.value("document.activeElement.ariaLabel"), "Play")
        for key in "Enter", "+", "+", "+", "+":
            self.browser.press(key)
        self.browser.wait_for("document.querySelector('.verdict').textContent.includes('the battle')")
        shown = dict(zip(self.browser.texts(".side .who"), map(float, self.browser.texts(".side .score"))))
        for side in result["results"]:
            self.assertAlmostEqual(shown[side["name"]], side["score"], delta=0.51)

    def test_space_pauses_after_a_click_but_works_a_button_that_was_tabbed_to(self):
        self.record("walls", "fire", "--rounds", 4, "--seed", 1)
        self.open("b.html#round=1")
        self.browser.click(".next-round")
        self.expect_moment(2, 0)
        for playing in True, False:
            self.browser.press(" ")
            self.assertEqual(self.is_playing(), playing)
        self.assertIn("round=2&", self.moment())
        for key in "Tab", "Tab", " ":
            self.browser.press(key)
        self.expect_moment(3, 0)

    def test_time_stands_still_under_a_finger_or_the_mouse(self):
        self.record("walls", "sitting_duck", "--rounds", 2, "--seed", 1)
        for finger in True, False:
            self.open("b.html", PHONE)
            box = self.browser.box(".timeline")
            place = round(box["left"] + box["width"] / 3), round(box["top"] + 20), finger
            self.browser.pointer(True, *place)
            self.browser.value(NEXT_FRAMES)
            held = self.moment()
            self.browser.value(NEXT_FRAMES)
            self.assertEqual(self.moment(), held)
            self.browser.pointer(False, *place)
            self.browser.value(NEXT_FRAMES)
            self.browser.wait_for(f"document.querySelector('.moment').hash !== '{self.moment()}'")

    def test_copying_a_link_gives_a_sign_while_playing_and_without_a_clipboard(self):
        self.record("walls", "fire", "--rounds", 2, "--seed", 1)
        self.serve()
        for clipboard in "{writeText: async (text) => window.copied = text}", "undefined":
            self.open("b.html")
            self.browser.value(f"void Object.defineProperty(navigator, 'clipboard', {{value: {clipboard}}})")
            self.browser.value("addEventListener('copy', () => window.copied = document.activeElement.value)")
            self.assertTrue(self.is_playing())
            self.browser.click(".moment")
            self.browser.value(NEXT_FRAMES)
            self.assertEqual(self.browser.texts(".share span"), ["Link copied"])
            self.assertEqual(self.browser.value("[copied, location.href]"), [f"{self.root}/b.html{self.moment()}"] * 2)

    def test_the_field_the_scores_and_play_share_any_screen(self):
        for bots in ["walls", "fire"], [TEAM, TEAM], TEN:
            self.record(*bots, "--rounds", 1, "--seed", 1)
            for size in SIZES:
                self.open("b.html#round=1&turn=60", size)
                outside = self.browser.value("""[...document.querySelectorAll(".field, .score, .who")].filter((one) => {
                  const {top, bottom, right} = one.getBoundingClientRect();
                  return top < 0 || bottom > innerHeight || right > innerWidth || one.scrollWidth > one.clientWidth;
                }).map((one) => one.outerHTML)""")
                self.assertEqual(outside, [], (bots, size))
                if size in (DESKTOP, PHONE, PHONE_ON_ITS_SIDE):
                    self.assertLess(self.browser.box(".play")["bottom"], size[1], (bots, size))
                    field = self.browser.box(".field")
                    self.assertGreater(min(field["width"], field["height"] * 4 / 3), 360, (bots, size))

    def test_a_team_and_its_copy_can_be_told_apart(self):
        self.record(TEAM, TEAM, "--rounds", 1, "--seed", 1)
        self.open("b.html#round=1&turn=5")
        looks = [tank["colours"] for tank in self.browser.value(ROUND_FRAMES)[0]["tanks"]]
        for key in "body", "key", "mark":
            values = [str(look[key]) for look in looks]
            self.assertEqual((values, len(set(values))), ([values[0]] * 5 + [values[5]] * 5, 2), key)
        self.assertEqual(len(set(self.browser.texts(".side .who"))), 2)
        first, second = self.browser.value("""[...document.querySelectorAll(".side canvas")].map((mark) =>
          [...mark.getContext("2d").getImageData(0, 0, 24, 24).data].map((part, at) => at % 4 === 3 && part > 250))""")
        self.assertGreater(sum(one != other for one, other in zip(first, second)), 30, "the marks' outlines")

    def test_shared_rounds_and_forfeits_are_told_with_names_in_their_places(self):
        self.write("crasher.c", CRASHER)
        self.record("דן=sitting_duck", "سلام=sitting_duck", "crasher.c", "--rounds", 5, "--inactivity", 10)
        self.open("b.html#round=4&turn=99999")
        self.assertEqual(self.browser.texts(".verdict"), ["דן and سلام shared round 4"])
        self.assertEqual(self.browser.texts(".verdict bdi"), ["דן", "سلام"])
        self.assertEqual(self.browser.texts(".news p")[0], "crasher forfeited round 4: too many faults")

    def test_it_can_be_added_to_a_page_and_removed_and_a_link_leads_to_play(self):
        self.record("walls", "fire", "--rounds", 2, "--seed", 1)
        page = (self.folder / "b.html").read_text()
        start, end = page.index('<div class="viewer"'), page.index("</main>")
        self.write("host.html", f"""{page[:start]}<a id="watch" href="#round=2"><b>Watch</b></a>
          <a rel="next" href="b.html">Battle 2 of 4</a><section></section>
          <template id="battle">{page[start:end]}</template>{page[end:]}""")
        self.open("host.html")
        self.browser.value("""(() => {
          const section = document.querySelector("section");
          for (const last of [false, true]) {
            section.replaceChildren(document.querySelector("#battle").content.cloneNode(true));
            window.viewer = new Viewer(section.firstElementChild);
            if (!last) (window.removed = viewer).close();
          }
        })()""")
        for _ in range(2):
            self.browser.click("#watch b")
            self.expect_moment(2, 0)
            self.assertEqual(self.browser.value("[document.activeElement.ariaLabel, removed.player.round]"),
                             ["Play", 0])
            self.assertEqual(self.browser.box(".onward")["width"], 0)
            self.browser.press("End")
            self.browser.wait_for("!document.querySelector('.onward').hidden")
        self.assertEqual(self.browser.texts(".onward"), ["Battle 2 of 4"])

    def test_a_long_duel_is_small(self):
        self.write("jitter.c", JITTER + C_BOT)
        self.assertGreater(self.record("jitter.c", "jitter.c", "--rounds", 35, "--seed", 1)["turns"], 60_000)
        self.assertLess((self.folder / "b.html").stat().st_size, 1_000_000)

    def test_a_replay_that_was_cut_off(self):
        self.record("walls", "fire", "--rounds", 3, "--seed", 1)
        self.write("cut.replay", (self.folder / "b.replay").read_bytes()[:-5])
        self.tankyard("replay", "cut.replay", "--html", "b.html")
        self.open("b.html#round=99&turn=99999")
        self.assertEqual(self.browser.texts(".verdict"), ["The recording ends here"])


class ViewerInFirefox(Viewer):
    browser_kind = Firefox
    test_a_long_duel_is_small = None


if __name__ == "__main__":
    unittest.main()
