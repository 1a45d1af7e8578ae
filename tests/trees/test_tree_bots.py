"""Trees as bots, and `tankyard tree`."""

import shutil
import subprocess
import unittest
import xml.etree.ElementTree as ElementTree

from arena import SOURCE, ArenaTest

BOSS_XML = SOURCE / "bots/boss/boss.xml"
MOODS = ["flee", "evade", "berserk", "fight", "patrol"]


def tree(body, more=""):
    return f'<root BTCPP_format="4">\n{more}\n<BehaviorTree ID="Main">\n{body}\n</BehaviorTree>\n</root>\n'


def turns_of(log):
    """(round, turn, each node's status) for each turn on which something changed."""
    now, statuses = None, []
    for change in log["transitions"]:
        if now and now != (change["round"], change["turn"]):
            yield *now, list(statuses)
        if not now or now[0] != change["round"]:
            statuses = ["idle"] * len(log["nodes"])
        now = (change["round"], change["turn"])
        assert statuses[change["node"]] == change["from"], change
        statuses[change["node"]] = change["to"]
    yield *now, statuses


class BossTest(ArenaTest):
    def test_cpp_and_xml_fight_the_same_battle(self):
        for setting, others in [("", ["predictor"]), (":range=150", ["ram_fire", "walls", "--trusted"])]:
            cpp, xml = (self.json("battle", f"{bot}{setting}", *others, "--seed", 5) for bot in ("boss", BOSS_XML))
            self.assertEqual(cpp["hash"], xml["hash"])
            self.assertEqual(xml["results"][0]["faults"], [])

    def test_moods_follow_their_priorities_and_do_not_flicker(self):
        reached = set()
        for others in (["predictor"], ["spin_bot"], ["ram_fire", "tracker", "walls"]):
            log = self.json("tree", "boss", *others, "--log", "--seed", 1, "--rounds", 10)
            index = {node["label"]: i for i, node in enumerate(log["nodes"])}
            spells = []
            for round_, turn, statuses in turns_of(log):
                [mood] = [mood for mood in MOODS if statuses[index[mood]] == "running"]
                for higher in MOODS[: MOODS.index(mood)]:
                    self.assertEqual(statuses[index[higher]], "failure")
                if mood == "patrol":
                    self.assertEqual(statuses[index["fight"] + 1], "failure", "it patrols with an enemy in sight")
                if not spells or spells[-1][::2] != (round_, mood):
                    spells.append((round_, turn, mood))
                reached.add(mood)
            for before, spell, after in zip(spells, spells[1:], spells[2:]):
                gave_way = MOODS.index(after[2]) > MOODS.index(spell[2])
                if before[0] == after[0] and before[2] == after[2] and gave_way and len(others) == 1:
                    self.assertGreaterEqual(after[1] - spell[1], 10, (before, spell, after))
        self.assertEqual(reached, set(MOODS))


class XmlBotTest(ArenaTest):
    def test_a_tree_with_includes_fights_in_a_tournament_beside_a_broken_one(self):
        self.write("class/parts.d/attack.txt", tree("<Sequence><Aim/><Fire/></Sequence>").replace("Main", "Attack"))
        body = '<Sequence><Sweep/><SubTree ID="Attack"/></Sequence>'
        self.write("class/good.xml", tree(body, '<include path="parts.d/attack.txt"/>'))
        self.write("class/bad.xml", tree("<Patrl/>"))
        result = self.json("tournament", "class", "sitting_duck", "--seed", 1, "--rounds", 2, "--battles", 1)
        self.assertEqual([row["name"] for row in result["standings"]], ["good", "sitting_duck"])
        reasons = {row["name"]: row["reason"] for row in result["rejected"]}
        self.assertIn("bad.xml:4: unknown node 'Patrl'; did you mean 'Patrol'?", reasons["bad"])
        self.assertNotIn("tankyard::", reasons["bad"])

    def test_mistakes_are_refused_before_the_battle(self):
        self.write("outside.xml", tree("<Ram/>").replace("Main", "Other"))
        self.write("bot/part.xml", tree("<Fire powr='1'/>").replace("Main", "Part"))
        (self.folder / "bot/link.xml").symlink_to("../outside.xml")
        for path, saying in [
            ("part.xml", "part.xml:4: Fire has no port 'powr'; did you mean 'power'?"),
            ("missing.xml", "main.xml:2: cannot read"),
            ("../outside.xml", "outside the tree's folder"),
            ("link.xml", "outside the tree's folder"),
        ]:
            self.write("bot/main.xml", tree("<Ram/>", f'<include path="{path}"/>'))
            self.refused("battle", "bot/main.xml", "walls", saying=saying)

    def test_wrong_parameters_are_refused(self):
        self.refused("battle", f"{BOSS_XML}:rang=1", "walls", saying="range")
        self.refused("battle", f"{BOSS_XML}:range=far", "walls", saying=["'range' must be a number", "boss.xml:"])


class TreeCommandTest(ArenaTest):
    def test_text_and_json(self):
        self.write("t.xml", tree('<Sequence name="go"><Inverter><Fire power="1"/></Inverter><Ram/></Sequence>'))
        self.assertEqual(self.tankyard("tree", "t.xml").stdout, 'Sequence "go"\n  Inverter\n    Fire "power=1"\n  Ram\n')
        self.assertEqual(self.json("tree", "t.xml")["nodes"][2], {"type": "Fire", "label": "power=1", "depth": 2})

    def test_the_largest_tree_is_shown_whole(self):
        node = f'<KeepRunningUntilFailure name="{"é" * 99}"><Ram name="{"x" * 99}"/></KeepRunningUntilFailure>'
        self.write("t.xml", tree(f"<Inverter><Sequence>{node * 999}</Sequence></Inverter>"))
        nodes = self.json("tree", "t.xml")["nodes"]
        self.assertEqual((len(nodes), nodes[2]["label"]), (2000, "é" * 31))

    def test_the_log_shows_each_change(self):
        self.write("t.xml", tree('<Timeout turns="2"><Patrol/></Timeout>'))
        lines = self.tankyard("tree", "t.xml", "--log", "--seed", 1).stdout.splitlines()
        self.assertEqual(lines[7].split(), ["1", "2", "1", "running", "->", "halted", "Patrol"])

    @unittest.skipUnless(shutil.which("dot"), "needs Graphviz")
    def test_graphviz_shows_labels_as_text(self):
        self.write("t.xml", tree('<Inverter><Ram name="a&quot;];b\\n&amp;lt;"/></Inverter>'))
        dot = self.tankyard("tree", "t.xml", "--dot").stdout
        svg = ElementTree.fromstring(subprocess.run(["dot", "-Tsvg"], input=dot.encode(), capture_output=True).stdout)
        self.assertEqual([text.text for text in svg.findall(".//{*}text")], ["Inverter", "Ram", 'a"];b\\n&lt;'])
        self.assertIn("n0 -> n1", dot)

    def test_the_node_model_is_documented_and_can_be_saved_with_a_tree(self):
        model = ElementTree.fromstring(self.tankyard("tree", "--node-model").stdout).find("TreeNodesModel")
        self.assertEqual(model.find("Action[@ID='Fire']/input_port").get("default"), "2")
        self.assertIsNone(model.find("*[@ID='Sequence']"))
        rows = (SOURCE / "docs/tree-nodes.md").read_text().splitlines()
        for node in model:
            row = next(row for row in rows if row.startswith("| `") and f"`{node.get('ID')}`" in row.split("|")[1])
            for port in node:
                self.assertIn(f"`{port.get('name')}`", row)
        self.write("t.xml", tree("<Ram/>", ElementTree.tostring(model, encoding="unicode")))
        self.assertEqual(self.tankyard("tree", "t.xml").stdout, "Ram\n")

    def test_bad_usage(self):
        self.refused("tree", saying="name a bot")
        self.refused("tree", "walls", saying="has no behaviour tree")
        self.refused("tree", "walls", "--log", "--json", saying="has no behaviour tree")
        self.refused("tree", "boss", "--dot", "--json", saying="cannot go with")


if __name__ == "__main__":
    unittest.main()
