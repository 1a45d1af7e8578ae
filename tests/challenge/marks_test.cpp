#include "challenge/marks.hpp"

#include <tankyard/random.hpp>

#include <algorithm>

#include "harness/catch.hpp"

namespace tankyard::arena {
namespace {

Challenge with_goal(const std::string& keys, const std::string& against = "'a'") {
    return make_challenge(
        parse_challenge_toml("rounds = 10\n[[goal]]\nagainst = " + against + '\n' + keys, "c.toml"));
}

/// The battles of the one matchup, each with the candidate first.
CandidateMarks marks_of(const Challenge& challenge, const std::vector<std::vector<SideResult>>& battles) {
    CandidateResults results(1);
    for (std::vector<SideResult> sides : battles) {
        const auto side = static_cast<ptrdiff_t>(challenge.battle(0, results[0].size()).candidate_side);
        std::rotate(sides.begin(), sides.begin() + 1, sides.begin() + side + 1);
        results[0].push_back({0, 10, 0, 0, {}, sides});
    }
    return mark_candidate(challenge, results);
}

SideResult scoring(double survival, double bullet_damage, int firsts) {
    SideResult side;
    side.score.survival = survival;
    side.score.bullet_damage = bullet_damage;
    side.firsts = firsts;
    return side;
}

SideResult shooting(double hits, double shots) {
    SideResult side;
    side.stats.hits = hits;
    side.stats.shots = shots;
    return side;
}

TEST_CASE("RoboRunner's measures divide sums, and the share is a mean of shares") {
    const std::vector<std::vector<SideResult>> duels{{scoring(400, 500, 8), scoring(50, 50, 1)},
                                                     {scoring(100, 100, 2), scoring(400, 1400, 8)}};
    for (const auto& [measure, value] : {std::pair{"share", 50.0},
                                         {"survival", 50},
                                         {"percent_score", 100 * 1100 / 3000.0},
                                         {"survival_firsts", 100 * 10 / 19.0},
                                         {"survival_score", 100 * 500 / 950.0},
                                         {"bullet_damage", 30},
                                         {"energy_conserved", 100 - 72.5}}) {
        INFO(measure);
        CHECK(marks_of(with_goal(std::string("battles = 2\nmeasure = '") + measure + '\''), duels)
                  .goals[0]
                  .value.value == Approx(value));
    }
}

TEST_CASE("a melee's value is the mean over its opponents, with 50 where neither scored") {
    const Challenge challenge = with_goal("battles = 1\nmeasure = 'survival_firsts'", "[['a', 'b']]");
    const GoalMark mark =
        marks_of(challenge, {{scoring(0, 0, 0), scoring(0, 0, 10), scoring(0, 0, 0)}}).goals[0];
    CHECK(mark.value.value == 25);
    CHECK_FALSE(mark.value.ci);
    CHECK(mark.opponents.at(0).value.value == 0);
    CHECK(mark.opponents.at(1).value.value == 50);
}

TEST_CASE("the value decides the verdict, and the interval whether it is close") {
    const std::vector<std::vector<SideResult>> battles{
        {shooting(30, 90), {}}, {shooting(3, 20), {}}, {shooting(27, 90), {}}};
    const auto mark = [&](const std::string& keys) {
        return marks_of(with_goal("battles = 3\nmeasure = 'hit_rate'\n" + keys), battles);
    };
    const CandidateMarks exact = mark("at_least = 30\npoints = 5");
    CHECK((exact.passed && exact.points == 5 && exact.goals[0].is_close));
    CHECK(exact.goals[0].worst.repeat == 1);
    const CandidateMarks near = mark("at_least = 30.1");
    CHECK((!near.passed && near.points == 0 && near.goals[0].is_close));
    CHECK_FALSE(mark("at_least = 90").goals[0].is_close);
    CHECK(mark("at_most = 20").goals[0].worst.repeat == 0);
    CHECK_FALSE(mark("at_least = 10\nat_most = 20").passed);
    const CandidateMarks measured = mark("");
    CHECK((measured.passed && !measured.goals[0].passed));
}

TEST_CASE("a fault cannot earn a goal") {
    SideResult crashed = scoring(100, 100, 2);
    crashed.faults.push_back({"candidate", 7, 1, FaultCause::crash, ""});
    const std::vector<std::vector<SideResult>> battles{{scoring(0, 0, 0), {}}, {crashed, {}}};
    const GoalMark walls =
        marks_of(with_goal("battles = 2\nmeasure = 'wall_hits'\nat_most = 1"), battles).goals[0];
    CHECK((walls.is_missed() && walls.is_spoilt_by_fault));
    CHECK((walls.worst.repeat == 1 && walls.worst.round == 7));
    CHECK(marks_of(with_goal("battles = 2\nat_least = 60"), battles).passed);
}

TEST_CASE("a ratio's interval holds the truth, and a change's is narrower for the pairing") {
    const Challenge challenge = with_goal("battles = 8\nrounds = 1000\nmeasure = 'hit_rate'");
    Random random(5);
    int covered = 0;
    for (int run = 0; run < 400; ++run) {
        std::vector<std::vector<SideResult>> before;
        std::vector<std::vector<SideResult>> after;
        for (int battle = 0; battle < 8; ++battle) {
            const double shots = random.uniform(50, 150);
            const double rate = random.uniform(0.1, 0.5);
            before.push_back({shooting(shots * rate, shots), {}});
            after.push_back({shooting(shots * (rate + 0.01), shots), {}});
        }
        const CandidateMarks old_marks = marks_of(challenge, before);
        covered += std::fabs(old_marks.goals[0].value.value - 30) <= *old_marks.goals[0].value.ci ? 1 : 0;
        const Estimate change = changes_between(challenge, marks_of(challenge, after), old_marks).goals[0];
        REQUIRE((change.value == Approx(1) && *change.ci < 0.1));
    }
    CHECK(covered >= 368);
    CHECK(covered <= 394);
}

}  // namespace
}  // namespace tankyard::arena
