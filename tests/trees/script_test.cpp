// The script language: its values, its mistakes and its limits.
#include "harness/catch.hpp"
#include "stage.hpp"

namespace {

/// What `script` leaves in the entry x, or its mistake after the script's name.
std::string x_after(const std::string& script) {
    using namespace tankyard::bt;
    try {
        Blackboard board;
        Tree tree(sequence(run_code(code(board, script)),
                           set_blackboard(variable(board, "x"), board.entry<std::string>("seen"))));
        tree.tick();
        return *board.entry<std::string>("seen");
    } catch (const Error& error) {
        const std::string message = error.what();
        return message.substr(message.find("':1:") + 4);
    }
}

std::string value_of(const std::string& expression) {
    return x_after("x := " + expression);
}

std::string times(int count, const std::string& text) {
    std::string all;
    for (; count > 0; --count) all += text;
    return all;
}

std::string mistake_in_xml(const std::string& text) {
    try {
        stage::Blackboard board;
        stage::Tree(
            build_tree(stage::XmlDocument("t.xml", [&](auto&) { return text; }), stage::tank_nodes(), board))
            .tick();
    } catch (const stage::Error& error) {
        return error.what();
    }
    return "none";
}

}  // namespace

TEST_CASE("Operators have BehaviorTree.CPP's meaning and precedence") {
    const std::pair<std::string, std::string> cases[] = {{"1 + 2 * 3", "7"},
                                                         {"(1 + 2) * 3", "9"},
                                                         {"7 / 2", "3.5"},
                                                         {"10 - 3 - 2", "5"},
                                                         {"-2 * -3", "6"},
                                                         {"1.5e3 + 2E-1", "1500.2"},
                                                         {"100000", "100000"},
                                                         {"0x7F & 0x0f", "15"},
                                                         {"0x7F | 0xF0", "255"},
                                                         {"6 ^ 3", "5"},
                                                         {"~0", "-1"},
                                                         {"1 | 2 & 4", "1"},
                                                         {"1 | 2 == 3", "1"},
                                                         {"1 + 1 & 2", "2"},
                                                         {"true + true", "2"},
                                                         {"!false", "1"},
                                                         {"!0 + 1", "2"},
                                                         {"1 || 0 && 0", "1"},
                                                         {"3 > 2 > 1", "1"},
                                                         {"(3 > 2) > 1", "0"},
                                                         {"1 < 2 <= 2 != 3", "1"},
                                                         {"0.1 + 0.2 == 0.3", "1"},
                                                         {"1 == 1.001", "0"},
                                                         {"0 ? 1 : 0 ? 2 : 3", "3"},
                                                         {"1 ? 0 ? 1 : 2 : 3", "2"},
                                                         {"'a' + 'b'", "ab"},
                                                         {"'n' .. 1 .. 2.5", "n12.5"},
                                                         {"65..'a'", "65a"},
                                                         {"'abc' < 'abd'", "1"},
                                                         {"'3' == 3", "1"},
                                                         {"'true' == true", "1"},
                                                         {"'' ? 1 : 2", "2"},
                                                         {"1 ? 'yes' : 0", "yes"},
                                                         {"-7 % 3", "2"},
                                                         {"1 / 0", "inf"},
                                                         {"0 / 0", "nan"},
                                                         {"-(0 / 0)", "nan"},
                                                         {"0 / 0 < 1", "0"},
                                                         {"-0", "0"}};
    for (const auto& [expression, value] : cases) {
        INFO(expression);
        CHECK(value_of(expression) == value);
    }
}

TEST_CASE("Statements assign in order, and only the chosen arm runs") {
    CHECK(x_after("x := 7; x *= 2; x -= 4; x /= 4; x += 1;;") == "3.5");
    CHECK(x_after("a := 1\n b := 2\n x := a + b") == "3");
    CHECK(x_after("x := y := 4; x = x + y") == "8");
    CHECK(x_after("x := 'a'; x += 'b'") == "ab");
    CHECK(x_after("x := 1; x := '2'; x += 1") == "3");
    CHECK(x_after("x := 0; 1 ? (x += 1) : (x += 10)") == "1");
    CHECK(x_after("x := 0; 0 && (x += 1)") == "1");
    CHECK(x_after("x := 0; 2 < 1 < (x += 1)") == "0");
    CHECK(x_after("x := x + 1") == "1");
    CHECK(x_after("x := x .. 'a'") == "a");
    CHECK(x_after("@x := 5") == "5");
}

TEST_CASE("Functions work in degrees") {
    const std::pair<std::string, double> cases[] = {{"abs(-2) + sign(-3)", 1},
                                                    {"min(3, 1, 2) + max(3, 7, 5, 4)", 8},
                                                    {"clamp(5, 0, 3) + clamp(0 / 0, 1, 2)", 4},
                                                    {"floor(-1.5) + ceil(1.2) + round(2.5)", 3},
                                                    {"mod(-90, 360)", 270},
                                                    {"sqrt(16) + hypot(3, 4)", 9},
                                                    {"pow(2, 10) + pow(-2, -1)", 1023.5},
                                                    {"log(exp(3))", 3},
                                                    {"sin(30) + cos(60) + tan(45)", 2},
                                                    {"asin(1) + acos(0.5) + atan(1)", 195},
                                                    {"atan2(1, -1)", 135},
                                                    {"as_bearing(270) + as_heading(-10)", 260},
                                                    {"bullet_speed(3) + bullet_damage(3)", 27},
                                                    {"bullet_damage(power_to_kill(10.01))", 10},
                                                    {"x_of(point(3, 4.5)) * y_of('1;2')", 6},
                                                    {"chance(1) + chance(0) + random_int(4, 4)", 5}};
    for (const auto& [expression, value] : cases) {
        INFO(expression);
        CHECK(std::fabs(std::stod(value_of(expression)) - value) < 1e-8);
    }
}

TEST_CASE("exp, log and pow are accurate, and chance and maths give the same bits everywhere") {
    tankyard::Random random(1);
    for (int i = 0; i < 2000; ++i) {
        const double x = random.uniform(-700, 700);
        const double y = std::exp(x);
        CHECK(std::fabs(stage::detail::portable_exp(x) / y - 1) < 1e-15);
        CHECK(std::fabs(stage::detail::portable_log(y) / std::log(y) - 1) < 1e-15);
        CHECK(std::fabs(stage::detail::portable_pow(y, 0.3) / std::pow(y, 0.3) - 1) < 1e-13);
    }
    CHECK(value_of("exp(1.5) .. ' ' .. log(7) .. ' ' .. pow(3, 1.7) .. ' ' .. sin(1) .. ' ' .. random()") ==
          "4.4816890703380645 1.9459101490553132 6.47300783992378 0.01745240643728351 0.3245752680314067");
}

TEST_CASE("A mistake in a script is named, with its column") {
    const std::pair<std::string, std::string> cases[] = {
        {"x := ", "6: expected a value, but the script ends"},
        {"x := (1 + 2", "12: expected ')', but the script ends"},
        {"x := 1)", "7: expected an operator or ';', but found ')'"},
        {"x := 2 y", "8: expected an operator or ';' before 'y'"},
        {"x := 2 (1 + 3)", "8: expected an operator or ';', but found '('"},
        {"x := 1 and 2", "8: expected an operator or ';', but found 'and'; write &&, || or !"},
        {"x := 1 ? 2", "11: expected ':', as in test ? a : b, but the script ends"},
        {"x := 3foo", "6: '3foo' is not a number"},
        {"x := 1e999", "6: '1e999' is not a number"},
        {"x := 'abc", "6: this text has no closing quote"},
        {"x := \"a'", "6: this text has no closing quote"},
        {"x := {y}", "6: a script names an entry without braces"},
        {"x := 2 \xc3\x97 3", "8: '\xc3\x97' has no meaning in a script"},
        {"x + 1 = 2", "7: only an entry can be assigned to; to compare, write =="},
        {"true := 1", "1: 'true' is a constant"},
        {"tank.energy := 1",
         "1: 'tank.energy' cannot be assigned to: a name with a dot is a sense, which is only read"},
        {"x := tank.enrgy", "6: there is no sense 'tank.enrgy'; did you mean 'tank.energy'?"},
        {"x := energy", "6: nothing gives the entry 'energy' a value; did you mean 'tank.energy'?"},
        {"range := 1; x := rang", "18: nothing gives the entry 'rang' a value; did you mean 'range'?"},
        {"y = 1", "1: there is no entry 'y' to change; write := to make one"},
        {"x := sqr(4)", "6: there is no function 'sqr'; did you mean 'sqrt'?"},
        {"x := random(1)", "6: 'random' takes 0 or 2 arguments, not 1"},
        {"x := 0 ? 'a' * 2 : 1", "10: a number is needed here, but this is a text"},
        {"s := 'a'; x := 0 ? -s : 1", "21: a number is needed here, but 's' is a text"},
        {"x := 0 ? 'a' + 1 : 1", "14: '+' cannot join a number and a text; write .. for that"},
        {"x := 0 ? 1 == 'one' : 1", "12: this compares a number with the text 'one'"},
        // These can be found only by running it.
        {"s := 1; s := 'a'; x := -s", "25: a number is needed here, but 's' is 'a'"},
        {"x := x_of('a')", "6: this needs a point, such as 400;300"},
        {"x := 1.5 ^ 2",
         "10: &, |, ^ and ~ work on the bits of whole numbers, not on 1.5; for logic write && or ||, and for "
         "a power pow(a, b)"}};
    for (const auto& [script, message] : cases) CHECK(x_after(script) == message);
}

TEST_CASE("Scripts have limits") {
    CHECK(value_of(times(4900, "1+") + "1") == "4901");
    CHECK_THAT(value_of(times(5000, "1+") + "1"), ContainsSubstring("at most 10000 bytes"));
    CHECK(value_of(times(98, "(") + "1" + times(98, ")")) == "1");
    for (const char* nesting : {"(", "-", "1?", "0?0:", "abs(", "a:="})
        CHECK_THAT(value_of(times(2000, nesting)), ContainsSubstring("nested at most 100 deep"));
    CHECK_THAT(x_after("x := 'ab'" + times(9, "; x += x")), ContainsSubstring("at most 1000 bytes"));
    std::string entries;
    for (int i = 0; i <= 1000; ++i) entries += "e" + std::to_string(i) + ":=1;";
    CHECK_THAT(x_after(entries), ContainsSubstring("at most 1000 entries"));
    const std::string node = "<Script code='" + times(4000, "1+") + "1'/>";
    CHECK_THAT(mistake_in_xml(stage::document_of("<Sequence>" + times(13, node) + "</Sequence>")),
               ContainsSubstring("at most 100000 values and operators"));
}

TEST_CASE("In XML a script's mistake has its file, line and column, as an editor counts them") {
    const auto place_of = [](const std::string& body) {
        const std::string message = mistake_in_xml(stage::document_of(body));
        return message.substr(0, message.find(": "));
    };
    CHECK(place_of("<Script code='  a := $'/>") == "t.xml:3:22");
    CHECK(place_of("<Script name='\xc3\xa9&lt;' code='a := 1 &lt; 2 &amp;&#38; $'/>") == "t.xml:3:53");
    CHECK(place_of("<Script code=\"a := '\xc3\xa9' &#10; == 1 && 2 < $\"/>") == "t.xml:3:42");
    CHECK(place_of("<Ram\r\n _post='a := 1;\r\n\r\n   b := c'/>") == "t.xml:6:9");
    CHECK(place_of("<Sequence><Script code='a := 0.5'/>\n<Script code='a | 1'/></Sequence>") == "t.xml:4:17");

    std::string wide = "\xff\xfe";
    for (const char16_t unit : std::u16string(
             u"<root><BehaviorTree><Script name='\u20ac\U0001F600' code='1 &gt; $'/></BehaviorTree></root>"))
        wide += {static_cast<char>(unit & 0xffU), static_cast<char>(unit >> 8U)};
    CHECK_THAT(mistake_in_xml(wide), ContainsSubstring("t.xml:1:52: "));
}

TEST_CASE("What a script writes is checked against the ports that read it") {
    const auto mistake_before = [](const std::string& writer, const std::string& reader) {
        return mistake_in_xml(
            stage::document_of("<Sequence><AlwaysFailure/>" + reader + "\n" + writer + "</Sequence>"));
    };
    CHECK(mistake_before("<Script code=\"m := 1 ? 'linear' : 'line'\"/>", "<Aim method='{m}'/>") ==
          "t.xml:4:35: the entry 'm' is read as AimMethod, so it must be one of head_on, linear, circular, "
          "not 'line'");
    CHECK(mistake_before("<SetBlackboard output_key='p' value='high'/>", "<Fire power='{p}'/>") ==
          "t.xml:4: SetBlackboard: the entry 'p' is read as double, so it must be a number, not 'high'");
    CHECK_THAT(mistake_before("<Script code='p := 1'/>", "<Fire power='{p * 2}'/>"),
               ContainsSubstring("work it out in a Script"));
    CHECK_THAT(mistake_before("", "<Fire power='{tank.enrgy}'/>"),
               ContainsSubstring("did you mean 'tank.energy'?"));
}

TEST_CASE("Scripts and C++ share typed entries") {
    using namespace tankyard::bt;
    Blackboard board;
    const auto count = board.entry("count", 2);
    const auto angle = board.entry("angle", tankyard::degrees(30));
    const auto point = board.entry<tankyard::Vec2>("point");
    const auto done = board.entry<bool>("done");
    Tree tree(run_code(code(board, "count *= 1.4; point = point(count, round(angle)); done = count > 3")));
    tree.tick();
    CHECK((*count == 3 && *point == tankyard::Vec2{3, 30} && !*done));
    *count = 10;
    tree.tick();
    CHECK((*count == 14 && *done));

    board.entry<std::vector<int>>("list");
    CHECK_THROWS_WITH(Tree(run_code(code(board, "list = 1"))), ContainsSubstring("scripts cannot use it"));
}
