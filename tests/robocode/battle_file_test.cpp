#include "robocode/battle_file.hpp"

#include "harness/catch.hpp"
#include "robocode/properties.hpp"
#include "robocode/robot_names.hpp"

namespace tankyard::arena {
namespace {

using Words = std::vector<std::string>;

BattleFile battle_in(std::string_view text) {
    BattleFile file = parse_battle_file(text, "x.battle");
    check_start_positions(file.rules, file.starts_place);
    return file;
}

std::string value_in(std::string_view text) {
    return parse_properties(text).at(0).value;
}

TEST_CASE("every key of a battle file is read") {
    const BattleFile file = battle_in(
        "#Battle Properties\n"
        "robocode.battleField.width=1000\nrobocode.battleField.height=700\nrobocode.battle.numRounds=3\n"
        "robocode.battle.gunCoolingRate=0.25\nrobocode.battle.rules.inactivityTime=90\n"
        "robocode.battle.hideEnemyNames=true\nrobocode.battle.sentryBorderSize=100\n"
        "robocode.battle.selectedRobots=sample.Walls,my.Bot 1.2*\n"
        "robocode.battle.initialPositions=(50,60.5,-90),(?,300,?)\n");
    const BattleRules expected{
        RuleSet::classic, {1000, 700}, 3, 0.25, 90, true, {{50, 60.5, 270_deg}, {{}, 300, {}}}};
    CHECK(file.rules == expected);
    CHECK(file.robots == Words{"sample.Walls", "my.Bot 1.2*"});
    CHECK(file.robots_place == "x.battle, line 9");
}

TEST_CASE("a battle file may be saved in many ways") {
    for (const char* text : {
             "robocode.battle.numRounds=7\r\nrobocode.battle.selectedRobots=a.A,b.B",
             "\xef\xbb\xbfrobocode.battle.numRounds=7\rrobocode.battle.selectedRobots=a.A,b.B\r",
             "  ROBOCODE.Battle.numrounds = 7 \n\n! note \\\n\trobocode.battle.selectedrobots : a.A , b.B, "
             "\n",
             "robocode.battle.numRounds=x\nrobocode.battle.selectedRobots a.A,\\\n   "
             "b.\\u0042\nrobocode.battle.numRounds=7",
             "robocode.battle.numRounds\xc2\xa0=\xc2\xa0"
             "7\nrobocode.battle.selectedRobots=a.A,b.B",
         }) {
        INFO(text);
        CHECK(battle_in(text).rules.rounds == 7);
        CHECK(battle_in(text).robots == Words{"a.A", "b.B"});
    }
    CHECK(battle_in("robocode.battle.selectedRobots=a.A").rules.rounds == 10);
}

TEST_CASE("properties in any encoding become UTF-8") {
    using namespace std::string_view_literals;
    CHECK(value_in("k=Zo\xc3\xab") == "Zoë");
    CHECK(value_in("k=Zo\xeb") == "Zoë");
    CHECK(value_in("k=Zo\\u00EB") == "Zoë");
    CHECK(value_in("k=\\ud83d\\ude00!\\ud83d!\\u12") == "\U0001f600!\ufffd!u12");
    CHECK(value_in("\xff\xfek\0=\0\xac\x20"sv) == "€");
    CHECK(value_in("\xfe\xff\0k\0=\xd8\x3d\xde\x00"sv) == "\U0001f600");
    CHECK(value_in("k\\=y=a\\\\\nb=c") == "a\\");
}

TEST_CASE("what is wrong in a battle file is named with its line") {
    const auto refused = [](const std::string& line, const std::string& saying) {
        CHECK_THROWS_WITH(battle_in("#Battle\r\n\r\n" + line),
                          ContainsSubstring("x.battle, line 3: ") && ContainsSubstring(saying));
    };
    refused("robocode.battle.numRound=3", "did you mean 'robocode.battle.numRounds'");
    refused("robocode.battle.numRounds=0", "from 1 to");
    refused("robocode.battle.gunCoolingRate=0,1", "decimal point");
    refused("robocode.battle.gunCoolingRate=NaN", "must be a number");
    refused("robocode.battleField.width=399", "from 400 to 5000");
    refused("robocode.battle.hideEnemyNames=maybe", "true or false");
    refused("robocode.battle.initialPositions=(-50,50,0)", "position 1: x");
    refused("robocode.battle.initialPositions=(50,50,0),(50,590,0)", "position 2");
    refused("robocode.battle.initialPositions=(50,50,0),(85,50,0)", "overlap");
    refused("robocode.battle.initialPositions=(50,5,50,0)", "decimal point");
    refused("robocode.battle.initialPositions=(50,50,0", "must look like");
    CHECK_THROWS_WITH(battle_in("a=1\nb=2"), ContainsSubstring("line 1") && ContainsSubstring("line 2"));
    CHECK_THROWS_WITH(battle_in("# nothing\n"), ContainsSubstring("no settings"));
}

TEST_CASE("missing start positions are left to chance") {
    const std::vector<StartPosition> expected{{}, {}, {100, 200, {}}};
    CHECK(parse_start_positions("?, (?,?,?) ( 100 , 200 ),(?,?,?)", "flag") == expected);
    CHECK(parse_start_positions("(),,(100,200,)", "flag") == expected);
}

TEST_CASE("Robocode's names find the samples") {
    const Words samples{"my_first_robot", "spin_bot"};
    CHECK(find_robots({"sample.SpinBot 1.0*", "SAMPLE.MYFIRSTROBOT*", "spin_bot"}, {}, samples, "here") ==
          Words{"spin_bot", "my_first_robot", "spin_bot"});
    CHECK_THROWS_WITH(find_robots({"sample.SpinBat", "${robot}"}, {}, samples, "here"),
                      ContainsSubstring("here: unknown bot 'sample.SpinBat'; the nearest is 'spin_bot'") &&
                          ContainsSubstring("'${robot}'"));
}

}  // namespace
}  // namespace tankyard::arena
