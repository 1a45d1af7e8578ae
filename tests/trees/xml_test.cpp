#include "harness/catch.hpp"
#include "stage.hpp"

namespace {

using Files = std::map<std::string, std::string>;

/// Loads main.xml, with two more nodes: Put writes `value` to `to`, and Note adds `value` to `notes`.
struct Loaded {
    explicit Loaded(const Files& files) {
        using namespace tankyard::bt;
        Registry nodes = tank_nodes();
        nodes.add({Kind::action, "Put", "", [](Ports& ports) {
                       return action({}, [value = ports.required<int>("value", ""),
                                          to = ports.output<int>("to", "")] { *to = *value; });
                   }});
        nodes.add({Kind::action, "Note", "", [this](Ports& ports) {
                       return action(
                           {}, [this, value = ports.required<int>("value", "")] { notes.push_back(*value); });
                   }});
        const auto read = [&](const std::string& name) {
            if (!files.contains(name)) throw Error("no file " + name);
            return files.at(name);
        };
        board.entry("given", 7);
        tree.emplace(build_tree(XmlDocument("main.xml", read), nodes, board));
    }

    stage::Blackboard board;
    std::vector<int> notes;
    std::optional<stage::Tree> tree;
};

std::string mistake_in(const Files& files) {
    try {
        const Loaded loaded(files);
    } catch (const stage::Error& error) {
        return error.what();
    }
    return "none";
}

std::string mistake_in_file(const std::string& text) {
    return mistake_in({{"main.xml", text}});
}

/// The body starts on line 3.
std::string mistake_in_tree(const std::string& body) {
    return mistake_in_file(stage::document_of(body));
}

std::string tree_named(const std::string& id, const std::string& body) {
    return "<BehaviorTree ID='" + id + "'>" + body + "</BehaviorTree>";
}

std::vector<int> notes_of(const std::string& main, const std::string& inner, const std::string& model = "") {
    Loaded loaded(
        {{"main.xml", "<root>" + tree_named("Main", "<Sequence>" + main + "</Sequence>") +
                          tree_named("Inner", "<Sequence>" + inner + "</Sequence>") + model + "</root>"}});
    loaded.tree->tick();
    return loaded.notes;
}

std::string repeated(const std::string& text, int count) {
    std::string all;
    for (; count > 0; --count) all += text;
    return all;
}

}  // namespace

TEST_CASE("A mistake in a node is reported with its line and the nearest name") {
    const std::pair<std::string, std::string> cases[] = {
        {"<Patrl/>", "unknown node 'Patrl'; did you mean 'Patrol'?"},
        {"<Action ID='sweep'/>", "unknown node 'sweep'; did you mean 'Sweep'?"},
        {"<Action/>", "Action needs an 'ID'"},
        {"<Main/>", "'Main' is a tree; write <SubTree ID=\"Main\"/>"},
        {"<Chase distnce='1'/>", "Chase has no port 'distnce'; did you mean 'distance'?"},
        {"<Ram speed='1'/>", "Ram has no port 'speed'; it takes none"},
        {"<Chase/>", "Chase: the port 'distance' is missing"},
        {"<Fire power='1,5'/>", "Fire: the port 'power' must be a number, not '1,5'"},
        {"<Fire power='nan'/>", "Fire: the port 'power' must be a number, not 'nan'"},
        {"<Fire power='4'/>", "Fire: the port 'power' must be from 0.1 to 3, not 4"},
        {"<Fire power='1' power='2'/>", "'power' is given twice"},
        {"<Aim method='line'/>",
         "Aim: the port 'method' must be one of head_on, linear, circular, not 'line'"},
        {"<Sleep turns='1.5'/>", "Sleep: the port 'turns' must be a whole number, not '1.5'"},
        {"<Sleep turns='1' msec='50'/>", "Sleep: give one of the ports 'turns' and 'msec'"},
        {"<Sleep/>", "Sleep: give one of the ports 'turns' and 'msec'"},
        {"<Sequence/>", "Sequence needs at least 1 child"},
        {"<Inverter><Ram/><Ram/></Inverter>", "Inverter takes 1 child, not 2"},
        {"<Ram><Ram/></Ram>", "Ram takes no children, but has 1"},
        {"<IfThenElse><Ram/></IfThenElse>", "IfThenElse takes 2 or 3 children, not 1"},
        {"<Parallel success_count='3'><Ram/><Ram/></Parallel>",
         "Parallel has 2 children, so its success_count cannot be 3"},
        {"<SubTree ID='main'/>", "there is no tree with the ID 'main'; did you mean 'Main'?"},
        {"<SubTree ID='Main'/>", "the subtrees form a cycle: Main -> Main"},
        {"<Script/>", "Script: the port 'code' is missing"},
        {"<BlackboardCheckInt/>",
         "BehaviorTree.CPP's 'BlackboardCheckInt' is not supported: it is format 3's; use a Precondition"},
        {"<Parallel threshold='1'><Ram/></Parallel>",
         "BehaviorTree.CPP's 'threshold' is not supported: it is format 3's; write 'success_count'"},
        {"<Ram _skipif='1'/>", "unknown attribute '_skipif'; did you mean '_skipIf'?"},
        {"<Note value='{givn}'/>", "nothing gives the entry 'givn' a value; did you mean 'given'?"},
        {"<Fire power='{given}'/>",
         "Fire: the entry 'given' has the type int, but is used here with another, double"},
        {"<Put value='1' to='x'/>",
         "Put: the port 'to' is an output, so it must name an entry, such as {key}"},
        {"Ram/>", "there is text here that is in no tag"},
    };
    for (const auto& [body, message] : cases) CHECK(mistake_in_tree(body) == "main.xml:3: " + message);
}

TEST_CASE("A file that is no tree is refused") {
    const std::string a = tree_named("A", "<Ram/>");
    const std::pair<std::string, std::string> cases[] = {
        {"", "1: this is not well-formed XML"},
        {"<root>\n<BehaviorTree>\n</root>", "3: this is not well-formed XML"},
        {"<html/>", "outermost tag must be <root"},
        {"<root/>", "no <BehaviorTree>"},
        {"<root>" + a + "</root><root/>", "nothing may follow"},
        {"<root BTCPP_format='3'/>", "only format 4"},
        {"<root><BehaviourTree/></root>", "did you mean 'BehaviorTree'?"},
        {"<root>" + a + a + "</root>", "two trees with the ID 'A'"},
        {"<root>" + tree_named("A", "<Ram/><Ram/>") + "</root>", "takes 1 child, not 2"},
        {"<root>" + a + tree_named("B", "<Ram/>") + "</root>", "say which tree to run"},
        {"<root main_tree_to_execute='a'>" + a + "</root>", "did you mean 'A'?"},
        {"<root main_tree_to_execute='A'>" + a + tree_named("Unused", "<Rum/>") + "</root>",
         "unknown node 'Rum'"},
        {"<root>" + a + "<TreeNodesModel/><TreeNodesModel/></root>", "only one <TreeNodesModel>"},
    };
    for (const auto& [text, message] : cases) CHECK_THAT(mistake_in_file(text), ContainsSubstring(message));
}

TEST_CASE("What editors add is understood") {
    CHECK(mistake_in_tree(
              "<Control ID='Sequence' name='go' _description='why' _uid='1' _skipIf=''><!-- note -->"
              "<Condition ID='EnemySeen' turns=''/><Decorator ID='Inverter'><Fire power=' +1.5 '/>"
              "</Decorator><MoveTo point='1; 2'/></Control>") == "none");
}

TEST_CASE("Lines are counted in every encoding, with every line ending") {
    const std::string ending = GENERATE("\n", "\r\n", "\r");
    const std::string head = "<root>" + ending + "<!--";
    const std::string tail = "-->" + ending + "<BehaviorTree>" + ending + "<Rum/>" + ending +
                             repeated(ending, 99) + "</BehaviorTree></root>";
    const auto wide = [&](size_t width, bool big) {
        std::u32string text =
            U"\ufeff" + std::u32string(head.begin(), head.end()) + std::u32string(40, U'\u20ac');
        std::string bytes;
        for (const char32_t unit : text.append(tail.begin(), tail.end())) {
            for (size_t i = 0; i < width; ++i)
                bytes += static_cast<char>(unit >> 8 * (big ? width - 1 - i : i));
        }
        return bytes;
    };
    const std::string files[] = {
        "\xef\xbb\xbf" + head + repeated("\xc3\xa9", 40) + tail,
        "<?xml version='1.0' encoding='ISO-8859-1'?>" + head + repeated("\xe9", 40) + tail,
        head + repeated("\xe9", 40) + tail,
        wide(2, false),
        wide(2, true),
        wide(4, false)};
    for (const std::string& file : files)
        CHECK(mistake_in_file(file) == "main.xml:4: unknown node 'Rum'; did you mean 'Ram'?");
    const Loaded ansi({{"main.xml", stage::document_of("<Ram name='caf\xe9'/>")}});
    CHECK(ansi.tree->places()[0].node->label() == "caf\xc3\xa9");
}

TEST_CASE("Includes are relative to their file, are read once, and stay in the folder") {
    const auto including = [](const std::string& path, const std::string& rest = "") {
        return "<root>\n<include path='" + path + "'/>" + rest + "</root>";
    };
    const std::string main = "<include path='b.xml'/>" + tree_named("Main", "<SubTree ID='B'/>");
    Files files{{"main.xml", including("./parts\\a.xml", main)},
                {"parts/a.xml", including("../b.xml")},
                {"b.xml", "<root>" + tree_named("B", "<Ram/>") + "</root>"}};
    CHECK(mistake_in(files) == "none");
    files["parts/a.xml"] = including("b.xml");
    CHECK(mistake_in(files) == "parts/a.xml:2: no file parts/b.xml");
    files["parts/a.xml"] = including("../main.xml");
    CHECK(mistake_in(files) ==
          "parts/a.xml:2: the includes form a cycle: main.xml -> parts/a.xml -> main.xml");
    for (const char* path : {"../../b.xml", "/b.xml", "x/../../../b.xml"}) {
        files["parts/a.xml"] = including(path);
        CHECK_THAT(mistake_in(files), ContainsSubstring("outside the tree's folder"));
    }
}

TEST_CASE("Depth, size, files and the expansion of subtrees are limited") {
    const auto nested = [](int depth) {
        return repeated("<Inverter>", depth - 1) + "<Ram/>" + repeated("</Inverter>", depth - 1);
    };
    CHECK(mistake_in_tree(nested(256)) == "none");
    CHECK_THAT(mistake_in_tree(nested(257)), ContainsSubstring("deeper than 256"));
    CHECK_THAT(mistake_in_tree(nested(40'000)), ContainsSubstring("deeper than 256"));
    CHECK(mistake_in_tree("<Sequence>" + repeated("<Ram/>", 1999) + "</Sequence>") == "none");
    CHECK_THAT(mistake_in_file(std::string(stage::max_xml_bytes + 1, ' ')),
               ContainsSubstring("at most 1048576 bytes"));

    const std::string essay(2000, 'x');
    CHECK(mistake_in_tree("<Ram _description='" + essay + "'/>") == "none");
    CHECK_THAT(mistake_in_tree("<Ram name='" + essay + "'/>"), ContainsSubstring("at most 1000 bytes"));

    std::string doubling = tree_named("60", "<Ram/>");
    for (int i = 0; i < 60; ++i) {
        const std::string next = "<SubTree ID='" + std::to_string(i + 1) + "'/>";
        doubling += tree_named(std::to_string(i), "<Sequence>" + repeated(next, 2) + "</Sequence>");
    }
    CHECK_THAT(mistake_in_file("<root>" + doubling + "</root>"), ContainsSubstring("at most 2000 nodes"));

    Files chain{{"main.xml", "<root><include path='0'/></root>"}};
    for (int i = 0; i < 100; ++i)
        chain[std::to_string(i)] = "<root><include path='" + std::to_string(i + 1) + "'/></root>";
    CHECK_THAT(mistake_in(chain), ContainsSubstring("at most 100 files"));
}

TEST_CASE("A subtree's entries are its own unless they are shared") {
    using Notes = std::vector<int>;
    const std::string put_x = "<Put value='1' to='{x}'/>";
    const std::string note_x = "<Note value='{x}'/>";
    const std::string inner = note_x + "<Put value='2' to='{x}'/>";
    CHECK(notes_of(put_x + "<SubTree ID='Inner'/>" + note_x, inner) == Notes{0, 1});
    CHECK(notes_of(put_x + "<SubTree ID='Inner' x='{x}'/>" + note_x, inner) == Notes{1, 2});
    CHECK(notes_of(put_x + "<SubTree ID='Inner' x='{=}'/>" + note_x, inner) == Notes{1, 2});
    CHECK(notes_of(put_x + "<SubTree ID='Inner' _autoremap='true'/>" + note_x, inner) == Notes{1, 2});
    CHECK(notes_of(put_x + "<SubTree ID='Inner' _autoremap='true' x='5'/>" + note_x, inner) == Notes{5, 1});
    CHECK(notes_of("<SubTree ID='Inner' x='{given}'/>", note_x + "<Note value='{@given}'/>") == Notes{7, 7});
    CHECK(notes_of("<SubTree ID='Inner'/><SubTree ID='Inner' x='4'/>", note_x,
                   "<TreeNodesModel><SubTree ID='Inner'><input_port name='x' default='3'/></SubTree>"
                   "</TreeNodesModel>") == Notes{3, 4});
    CHECK_THROWS_WITH(notes_of(put_x + "<SubTree ID='Inner'/>", note_x), ContainsSubstring("pass it on"));
    CHECK_THROWS_WITH(notes_of("<SubTree ID='Inner' x='9'/>", "<Fire power='{x}'/>"),
                      ContainsSubstring("from 0.1 to 3"));
}

TEST_CASE("Scripts follow the same rules of sharing, and so do format 3's attributes") {
    using Notes = std::vector<int>;
    const std::string set_x = "<Script code='x := 1'/>";
    const std::string note_x = "<Note value='{x}'/>";
    for (const char* call : {"SubTree _autoremap='true'", "SubTree __shared_blackboard='true'",
                             "SubTreePlus __autoremap='1'", "SubTree x='='"})
        CHECK(notes_of(set_x + "<" + call + " ID='Inner'/>" + note_x, "<Script code='x += 1'/>") == Notes{2});
    CHECK(notes_of(set_x + "<SubTree ID='Inner' x='4' _post='x += 1'/>" + note_x,
                   "<Script code='x *= @given'/>" + note_x) == Notes{28, 2});
    CHECK_THROWS_WITH(notes_of(set_x + "<SubTree ID='Inner'/>", "<Script code='y := x'/>"),
                      ContainsSubstring("pass it on"));
    CHECK_THROWS_WITH(notes_of("<SubTree ID='Inner' _autoRemap='true'/>", set_x),
                      ContainsSubstring("did you mean '_autoremap'?"));
}

TEST_CASE("A bot's own node replaces a newer ready-made one of its name") {
    stage::Registry nodes = stage::tank_nodes();
    nodes.add_action("Ahead", "mine", [] {});
    CHECK(nodes.find("Ahead")->description == "mine");
    CHECK_THROWS_AS(nodes.add_action("Ahead", "", [] {}), stage::Error);
}

TEST_CASE("The blackboard is typed, in C++ too") {
    stage::Blackboard board;
    const auto range = board.entry("range", 100.0);
    *board.inner({{"limit", "range"}}).entry<double>("limit") += 1;
    *board.inner().entry<double>("range") += 1;
    CHECK(*range == 101);
    CHECK_THROWS_AS(board.entry<int>("range"), stage::Error);
}
