#include <algorithm>
#include <set>

#include "harness/catch.hpp"
#include "made_up.hpp"

namespace tankyard::arena {
namespace {

/// Plays the whole tournament, and gives its battles in order.
std::vector<ScheduledBattle> play_made_up(Scoreboard& scoreboard) {
    std::vector<ScheduledBattle> battles;
    do {
        const Stage& stage = *scoreboard.schedule().stage();
        for (uint64_t index = 0; index < stage.size(); ++index) {
            const ScheduledBattle& scheduled = battles.emplace_back(stage.at(index));
            const BattleResult result = made_up_result(scoreboard.plan(), scheduled);
            if (scoreboard.record(scheduled, result) != index)
                FAIL("battle " << index << " was not found again");
            if (scoreboard.record(scheduled, result)) FAIL("battle " << index << " counted twice");
        }
    } while (scoreboard.advance());
    REQUIRE(scoreboard.is_complete());
    return battles;
}

/// The different numbers of battles that pairs have had.
std::set<uint32_t> meetings(const Tally& tally) {
    std::set<uint32_t> counts;
    for (size_t one = 0; one < tally.entrants(); ++one) {
        for (size_t other = 0; other < one; ++other) counts.insert(tally.between(one, other).shares.count());
    }
    return counts;
}

TEST_CASE("in a round robin every pair meets equally often") {
    for (const size_t count : {2U, 3U, 10U, 11U, 27U}) {
        for (const int battles : {1, 2, 5}) {
            Scoreboard scoreboard(made_up_plan(count, {&round_robin_format(), battles}));
            play_made_up(scoreboard);
            CHECK(meetings(scoreboard.tally()) == std::set{static_cast<uint32_t>(battles)});
            CHECK(scoreboard.standings().rows.front().entrant == count - 1);
        }
    }
}

TEST_CASE("duels come in pairs with one seed and the sides swapped, half a schedule apart") {
    Scoreboard scoreboard(made_up_plan(15, {&round_robin_format(), 4}));
    const std::vector<ScheduledBattle> battles = play_made_up(scoreboard);
    std::set<uint64_t> seeds;
    for (size_t i = 0; i < battles.size() / 2; ++i) {
        const ScheduledBattle& twin = battles[i + battles.size() / 2];
        CHECK(twin.seed == battles[i].seed);
        CHECK(twin.lineup == std::vector{battles[i].lineup[1], battles[i].lineup[0]});
        seeds.insert(twin.seed);
    }
    CHECK(seeds.size() == battles.size() / 2);
}

TEST_CASE("a battle's seed and sides depend on names, not on who else has entered") {
    const Plan whole = made_up_plan(5, {});
    Plan fewer = whole;
    fewer.entrants.erase(fewer.entrants.begin());
    const ScheduledBattle before = schedule_battle(fewer, {1, 3}, 2);
    const ScheduledBattle after = schedule_battle(whole, {4, 2}, 2);
    CHECK(after.seed == before.seed);
    CHECK(after.lineup == std::vector{before.lineup[0] + 1, before.lineup[1] + 1});
}

TEST_CASE("a gauntlet's challenger is in every battle, and is ranked among the field") {
    Scoreboard scoreboard(made_up_plan(24, {&gauntlet_format(), 3}));
    CHECK(play_made_up(scoreboard).size() == 69);
    CHECK(scoreboard.tally().whole_battles(0).count() == 69);
    CHECK(scoreboard.standings().rows.back().entrant == 0);
}

TEST_CASE("a knockout ends with the strongest, whatever the number of byes") {
    for (size_t count = 2; count <= 33; ++count) {
        Scoreboard scoreboard(made_up_plan(count, {&knockout_format(), 2}));
        CHECK(play_made_up(scoreboard).size() == 2 * (count - 1));
        const Standings standings = scoreboard.standings();
        REQUIRE(standings.bracket.back().size() == 1);
        CHECK(standings.bracket.back().front().winner == count - 1);
        CHECK(standings.rows.front().entrant == count - 1);
    }
}

TEST_CASE("a level knockout match goes to the bot that won more rounds") {
    Scoreboard scoreboard(made_up_plan(2, {&knockout_format(), 1}));
    const size_t second = *scoreboard.schedule().bracket().front().front().second;
    const ScheduledBattle scheduled = scoreboard.schedule().stage()->at(0);
    BattleResult result;
    result.sides.resize(2);
    result.sides[scheduled.lineup[0] == second ? 0 : 1].firsts = 1;
    scoreboard.record(scheduled, result);
    scoreboard.advance();
    CHECK(scoreboard.standings().rows.front().entrant == second);
}

TEST_CASE("a Swiss has no rematch and no second bye, and finds the strongest") {
    for (size_t count = 2; count <= 40; ++count) {
        INFO(count << " entrants");
        Scoreboard scoreboard(made_up_plan(count, {&swiss_format(), 2}));
        play_made_up(scoreboard);
        CHECK(*meetings(scoreboard.tally()).rbegin() == 2);
        const Standings standings = scoreboard.standings();
        CHECK(std::ranges::max(standings.rows, {}, &Standing::points).entrant == count - 1);
        std::set<size_t> rested;
        for (const auto& stage : standings.bracket) {
            if (!stage.back().second) CHECK(rested.insert(stage.back().first).second);
        }
    }
}

TEST_CASE("a Swiss with more stages than opponents has rematches on new seeds") {
    Scoreboard scoreboard(made_up_plan(4, {&swiss_format(), 2, 7}));
    std::set<uint64_t> seeds;
    for (const ScheduledBattle& scheduled : play_made_up(scoreboard)) seeds.insert(scheduled.seed);
    CHECK(seeds.size() == 14);
}

TEST_CASE("in a melee every pair meets often enough, with few battles to spare") {
    for (const size_t count : {2U, 7U, 10U, 11U, 30U, 100U}) {
        Scoreboard scoreboard(made_up_plan(count, {&melee_format(), 3}));
        const std::vector<ScheduledBattle> battles = play_made_up(scoreboard);
        CHECK(*meetings(scoreboard.tally()).begin() >= 3);
        CHECK(battles.front().lineup.size() == std::min<size_t>(count, 10));
        CHECK(battles.size() <= 3 * (count <= 10 ? 1 : 2 * pair_count(count) / 45 + 1));
    }
}

TEST_CASE("shards get nearly equal parts") {
    for (const uint64_t size : {7U, 264U, 100'000U}) {
        std::vector<double> counts(7);
        for (uint64_t index = 0; index < size; ++index)
            ++counts.at(static_cast<size_t>(shard_of(index, size, 7) - 1));
        CHECK(std::ranges::max(counts) <= 1.1 * std::ranges::min(counts));
    }
}

}  // namespace
}  // namespace tankyard::arena
