"""The inspector's Tree tab."""

import unittest

from desktop import DesktopTest

TREE = """<root BTCPP_format="4"><BehaviorTree ID="Main">
  <Sequence>
    <Script code="double := 2 * battle.turn"/>
    <Sweep _skipIf="mod(battle.turn, 40) != 37"/>
  </Sequence>
</BehaviorTree></root>"""


class TreeTab(DesktopTest):
    def test_it_shows_the_blackboard_and_reasons_and_pauses_when_a_node_starts(self):
        self.write("counter.xml", TREE)
        self.open("battle", "counter.xml", "sitting_duck", "--rounds", 1, "--seed", 1, "--watch")
        self.pause_at_start()
        self.press("shift+Right", "Tab")
        self.click("Tree")
        self.see("_skipIf is true: mod(battle", whole=False)
        self.assertEqual(self.beside("double"), "50")
        self.click("Sweep")
        for turn in (37, 77):
            self.press("plus", "plus", "space")
            self.see(f"Turn {turn}")
            self.see("Just started")
            self.assertEqual(self.beside("double"), str(2 * turn))
        self.click("Sweep")
        self.press("space")
        self.until(lambda: self.turn() > 117, "it to play on")
        self.close()


if __name__ == "__main__":
    unittest.main()
