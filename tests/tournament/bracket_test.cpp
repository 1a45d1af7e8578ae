#include <algorithm>
#include <set>

#include "harness/catch.hpp"
#include "made_up.hpp"
#include "tournament/schedule/match_names.hpp"

namespace tankyard::arena {
namespace {

/// Plays it with `result_of`, which is given each battle.
template <class ResultOf>
Standings standings_after(const Plan& plan, const ResultOf& result_of) {
    Scoreboard scoreboard(plan);
    do {
        const Stage& stage = *scoreboard.schedule().stage();
        for (uint64_t index = 0; index < stage.size(); ++index)
            scoreboard.record(stage.at(index), result_of(stage.at(index)));
    } while (scoreboard.advance());
    REQUIRE(scoreboard.is_complete());
    return scoreboard.standings();
}

Standings standings_with_luck(const Plan& plan, double luck) {
    return standings_after(plan,
                           [&](const ScheduledBattle& battle) { return made_up_result(plan, battle, luck); });
}

Plan seeded_plan(size_t count) {
    Pairings pairings{&knockout_format(), 1};
    pairings.seeded = pairings.third_place = true;
    return made_up_plan(count, pairings);
}

Standings standings_if_all_draw(const Plan& plan) {
    BattleResult drawn;
    drawn.sides.resize(2);
    return standings_after(plan, [&](const ScheduledBattle&) { return drawn; });
}

/// How many different pairings a Swiss has, a bye counting as one.
size_t different_pairings(size_t count, int stages, uint64_t seed) {
    Plan plan = made_up_plan(count, {&swiss_format(), 1, stages});
    plan.conditions.seed = seed;
    plan.conditions.rules.rounds = 1;
    std::set<std::pair<size_t, size_t>> pairs;
    for (const std::vector<BracketMatch>& stage : standings_with_luck(plan, 100).bracket) {
        for (const BracketMatch& match : stage)
            pairs.insert(std::minmax({match.first, match.second.value_or(count)}));
    }
    return pairs.size();
}

TEST_CASE("a Swiss repeats no pairing before all have met") {
    for (uint64_t seed = 0; seed < 30; ++seed) {
        CHECK(different_pairings(5, 5, seed) == 15);
        CHECK(different_pairings(6, 5, seed) == 15);
        CHECK(different_pairings(7, 5, seed) == 20);
        CHECK(different_pairings(8, 7, seed) == 28);
    }
    CHECK(different_pairings(13, 13, 1) == 91);
    CHECK(different_pairings(24, 23, 1) == 276);
}

// Files of version 2 are migrated by this pairing. To change it, first copy it into old_pairings.cpp.
TEST_CASE("a Swiss is paired as release 2 paired it") {
    uint64_t digest = 0;
    for (const size_t count : {6U, 7U, 12U, 17U}) {
        const Plan plan = made_up_plan(count, {&swiss_format(), 1, static_cast<int>(count) + 1});
        for (const std::vector<BracketMatch>& stage : standings_with_luck(plan, 100).bracket) {
            for (const BracketMatch& match : stage)
                digest = digest * 1009 + match.first * 31 + match.second.value_or(count);
        }
    }
    CHECK(digest == 0x1e179b6c48e6cd13U);
}

TEST_CASE("the best seed meets the worst, and the best two meet last") {
    const Bracket bracket = standings_if_all_draw(seeded_plan(8)).bracket;
    std::vector<std::pair<size_t, size_t>> pairs;
    for (const std::vector<BracketMatch>& stage : bracket) {
        for (const BracketMatch& match : stage) pairs.emplace_back(match.first + 1, *match.second + 1);
    }
    CHECK(pairs == decltype(pairs){{1, 8}, {4, 5}, {2, 7}, {3, 6}, {1, 4}, {2, 3}, {1, 2}, {3, 4}});
}

TEST_CASE("the final and the match for third place decide the first four places") {
    for (size_t count = 4; count <= 20; ++count) {
        const Standings standings = standings_with_luck(seeded_plan(count), 1000);
        REQUIRE(standings.bracket.back().size() == 2);
        for (const size_t match : {0U, 1U}) {
            const BracketMatch& played = standings.bracket.back()[match];
            CHECK(standings.rows[2 * match].entrant == played.winner);
            CHECK(standings.rows[2 * match + 1].entrant == played.first + *played.second - *played.winner);
            CHECK_FALSE(standings.rows[2 * match].level_with_next);
        }
    }
    CHECK(standings_with_luck(seeded_plan(3), 0).bracket.back().size() == 1);
}

TEST_CASE("stored pairings are played, and only later stages are drawn") {
    Plan plan = made_up_plan(4, {&swiss_format(), 1, 2});
    for (const size_t partner : {1U, 2U, 3U}) {
        plan.stored_draws = {{{0, partner}, {partner % 3 + 1, (partner + 1) % 3 + 1}}};
        const Bracket bracket = standings_with_luck(plan, 0).bracket;
        CHECK(bracket.at(0).at(0).second == partner);
        for (const BracketMatch& match : bracket.at(1)) CHECK((match.first ^ *match.second) != partner);
    }
}

TEST_CASE("of those who lost in one stage, the one that came closest is ranked first") {
    const Standings standings = standings_after(seeded_plan(8), [](const ScheduledBattle& battle) {
        // The worse seed's share, by that seed. Seed 8 loses heavily to a strong bot, and seed 5 narrowly.
        constexpr std::array shares{0.0, 1.0, 1.0, 1.0, 46.0, 20.0, 30.0, 2.0};
        const size_t worse = std::ranges::max(battle.lineup);
        BattleResult result;
        for (const size_t entrant : battle.lineup)
            result.sides.emplace_back().score.survival =
                entrant == worse ? shares.at(worse) : 100 - shares.at(worse);
        return result;
    });
    std::vector<size_t> order(standings.rows.size());
    std::ranges::transform(standings.rows, order.begin(), &Standing::entrant);
    CHECK(order == std::vector<size_t>{0, 1, 2, 3, 4, 6, 5, 7});
}

TEST_CASE("matches have names") {
    const Plan plan = seeded_plan(11);
    CHECK(stage_count(plan) == 4);
    CHECK(match_name(plan, 0, 2) == "Last 16, match 3");
    CHECK(match_name(plan, 1, 3) == "Quarter-final 4");
    CHECK(match_name(plan, 2, 1) == "Semi-final 2");
    CHECK(match_name(plan, 3, 0) == "Final");
    CHECK(match_name(plan, 3, 1) == "Match for third place");
    CHECK(match_name(made_up_plan(6, {&swiss_format()}), 4, 1) == "Stage 5, match 2");
}

TEST_CASE("equal scores share a rank, and the next is skipped") {
    const Plan plan = made_up_plan(6, {&round_robin_format(), 1});
    const Standings standings = standings_after(plan, [](const ScheduledBattle& battle) {
        constexpr std::array strengths{7.0, 1.0, 7.0, 13.0, 3.0, 7.0};
        BattleResult result;
        for (const size_t entrant : battle.lineup)
            result.sides.emplace_back().score.survival = strengths.at(entrant);
        return result;
    });
    std::vector<size_t> ranks;
    ranks.reserve(standings.rows.size());
    for (const Standing& row : standings.rows) ranks.push_back(row.rank);
    CHECK(ranks == std::vector<size_t>{1, 2, 2, 2, 5, 6});
}

}  // namespace
}  // namespace tankyard::arena
