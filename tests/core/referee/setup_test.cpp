#include "core/referee/setup.hpp"

#include "harness/catch.hpp"
#include "staging.hpp"

using namespace tankyard;
using namespace tankyard::arena;
using namespace tankyard::arena::staging;

namespace {

std::string problem_in(const BattleRules& rules, size_t tanks = 2) {
    return problem_with(free_for_all(tanks, rules)).value_or("");
}

template <class Number>
std::string problem_when(Number BattleRules::* member, std::type_identity_t<Number> value) {
    BattleRules rules;
    rules.*member = std::move(value);
    return problem_in(rules);
}

}  // namespace

TEST_CASE("each number of a set-up is allowed up to its limits, and refused past them") {
    const double nan = std::nan("");
    for (const Field field : {Field{400, 5000}, {5000, 400}})
        CHECK(problem_when(&BattleRules::field, field).empty());
    for (const Field field : {Field{399, 600}, {800, 5001}, {nan, 600}, {800, HUGE_VAL}}) {
        CHECK_THAT(problem_when(&BattleRules::field, field), ContainsSubstring("400 to 5000"));
    }
    for (const int rounds : {1, max_rounds}) CHECK(problem_when(&BattleRules::rounds, rounds).empty());
    for (const int rounds : {0, -1, max_rounds + 1})
        CHECK_THAT(problem_when(&BattleRules::rounds, rounds), ContainsSubstring("rounds"));
    for (const double rate : {0.001, 3.0}) CHECK(problem_when(&BattleRules::gun_cooling, rate).empty());
    for (const double rate : {0.0, 3.1, nan})
        CHECK_THAT(problem_when(&BattleRules::gun_cooling, rate), ContainsSubstring("cooling"));
    for (const int turns : {0, max_inactivity_turns})
        CHECK(problem_when(&BattleRules::inactivity_turns, turns).empty());
    for (const int turns : {-1, max_inactivity_turns + 1}) {
        CHECK_THAT(problem_when(&BattleRules::inactivity_turns, turns), ContainsSubstring("inactivity"));
    }
    CHECK_THAT(problem_when(&BattleRules::rule_set, static_cast<RuleSet>(2)),
               ContainsSubstring("classic or guided"));
}

TEST_CASE("start positions must fit the field, each other and the tanks") {
    const auto problem = [](std::vector<StartPosition> starts) {
        return problem_when(&BattleRules::starts, std::move(starts));
    };
    CHECK(problem({{18, 18, {}}, {54, 18, 90_deg}}).empty());
    CHECK_THAT(problem({{17, {}, {}}}), ContainsSubstring("not inside"));
    CHECK_THAT(problem({{{}, std::nan(""), {}}}), ContainsSubstring("not inside"));
    CHECK_THAT(problem({{{}, {}, endless_turn}}), ContainsSubstring("finite heading"));
    CHECK_THAT(problem({{18, 18, {}}, {53, 53, {}}}), ContainsSubstring("overlaps"));
    CHECK_THAT(problem({{}, {}, {}}), ContainsSubstring("3 start positions for 2 tanks"));
}

TEST_CASE("a battle needs two sides, numbered with no gap") {
    CHECK_THAT(problem_in({}, 0), ContainsSubstring("at least two"));
    CHECK_THAT(problem_in({}, 1), ContainsSubstring("at least two"));
    BattleSetup setup = free_for_all(3);
    for (const size_t side : {2U, 3U}) {
        setup.seats[1].side = side;
        CHECK_THAT(problem_with(setup).value_or(""), ContainsSubstring("no tanks"));
    }
    setup.seats = {{0, false}, {0, false}};
    CHECK_THAT(problem_with(setup).value_or(""), ContainsSubstring("at least two"));
}

TEST_CASE("as many tanks as a field takes are placed apart, and one more is refused") {
    CHECK(tanks_that_fit({}) == 132);
    CHECK(problem_in({}, 132).empty());
    CHECK_THAT(problem_in({}, 133), ContainsSubstring("do not fit"));
    CHECK_THAT(problem_in(rules_of(RuleSet::classic, {5000, 5000}), max_tanks + 1),
               ContainsSubstring("too many"));
    const std::vector<Pose> poses = draw_start_poses(free_for_all(132), 1);
    for (const Pose& pose : poses) {
        const auto overlaps = [&](const Pose& other) { return boxes_overlap(pose.position, other.position); };
        REQUIRE(Field{}.contains(pose.position, rules::tank_size));
        REQUIRE(std::ranges::count_if(poses, overlaps) == 1);
    }
}
