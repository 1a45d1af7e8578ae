"""Scripted trees as bots: the sample, parameters, and the log of the blackboard."""

import unittest

from arena import ArenaTest


def tree(body, ports=""):
    model = f'<TreeNodesModel><SubTree ID="Main">{ports}</SubTree></TreeNodesModel>'
    return f'<root BTCPP_format="4">\n<BehaviorTree ID="Main">\n{body}\n</BehaviorTree>\n{model}\n</root>\n'


class ScriptedTreeTest(ArenaTest):
    def test_the_tactician_beats_the_predictor_and_the_boss(self):
        for opponent in ("predictor", "boss"):
            results = self.json("battle", "tactician", opponent, "--rounds", 20, "--seed", 1, "--trusted")["results"]
            self.assertGreater(results[0]["score"] / sum(result["score"] for result in results), 0.6, opponent)

    def test_parameters_have_types_and_bounds(self):
        ports = """<input_port name="far" default="5" min="1" max="9.5"/>
            <input_port name="steps" type="int" default="2" min="0" max="4"/>
            <input_port name="power" default="2"/> <input_port name="how" default="linear"/>
            <input_port name="bold" default="true"/>"""
        body = '<Sequence _skipIf="!bold"><Aim method="{how}"/><Fire power="{power}"/></Sequence>'
        self.write("t.xml", tree(body, ports))
        for setting, saying in [
            ("far=10", "a number from 1 to 9.5"),
            ("steps=1.5", "a whole number from 0 to 4"),
            ("power=4", "from 0.1 to 3"),
            ("how=line", "one of head_on, linear, circular"),
            ("bold=2", "true or false"),
        ]:
            self.refused("battle", f"t.xml:{setting}", "walls", saying=saying)
        log = self.json("tree", "t.xml:far=2.5,bold=off", "--log", "--seed", 1)
        values = {entry["key"]: entry["value"] for entry in log["blackboard"]}
        self.assertEqual(values, {"far": "2.5", "steps": "2", "power": "2", "how": "linear", "bold": "false"})

        self.write("t.xml", tree("<Ram/>", '<input_port name="far" default="5" min="6" max="9"/>'))
        self.refused("battle", "t.xml", "walls", saying="t.xml:5: the default of 'far' must be from 6 to 9")

    def test_the_log_shows_the_blackboard_and_why_a_node_was_skipped(self):
        self.write("t.xml", tree('<Sequence><Script code="n := min(n + 1, 3)"/><Sweep _skipIf="n == 2"/></Sequence>'))
        log = self.json("tree", "t.xml", "--log", "--seed", 1)
        self.assertEqual([(entry["turn"], entry["value"]) for entry in log["blackboard"]],
                         [(0, "1"), (1, "2"), (2, "3")])
        [skip] = [change for change in log["transitions"] if change["to"] == "skipped"]
        self.assertEqual((skip["turn"], skip["type"], skip["reason"]), (1, "Sweep", "_skipIf is true: n == 2"))
        text = self.tankyard("tree", "t.xml", "--log", "--seed", 1).stdout
        self.assertRegex(text, r"1 +1 +2  success -> skipped  Sweep.*\(_skipIf is true: n == 2\)\n +1 +1 +\{n\} = 2\n")

    def test_a_mistake_in_a_script_is_refused_before_the_battle(self):
        self.write("t.xml", tree('<Script code="a := 1;\n  b := a &lt; targt.x"/>'))
        self.refused("battle", "t.xml", "walls",
                     saying="t.xml:4:15: there is no sense 'targt.x'; did you mean 'target.x'?")


if __name__ == "__main__":
    unittest.main()
