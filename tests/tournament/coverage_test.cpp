// Does each 95% interval hold the truth? `tournament_tests "[coverage]" -s` prints the figures.
#include <algorithm>
#include <cmath>

#include "harness/catch.hpp"
#include "made_up.hpp"

namespace tankyard::arena {
namespace {

constexpr int intervals_for_each_case = 3000;

/// Bots whose true ratings are spread evenly, and whose expected shares follow from those ratings.
struct World {
    const char* name;
    int rounds;
    /// The rating points between the best and the worst.
    double spread;
    /// The standard deviation of a battle's share, in points; 0 if each round is won or lost whole.
    double scatter;
    /// The same for bot 0's battles.
    double erratic_scatter;

    double rating(size_t bot, size_t count) const {
        return 1500 + spread * (static_cast<double>(bot) / static_cast<double>(count - 1) - 0.5);
    }

    double expected_share(size_t bot, size_t other, size_t count) const {
        return 100 / (1 + std::pow(10, (rating(other, count) - rating(bot, count)) / 400));
    }

    BattleResult duel(const std::vector<size_t>& lineup, size_t count, Random& random) const {
        const double expected = expected_share(lineup[0], lineup[1], count);
        double share = 0;
        if (scatter == 0) {
            for (int round = 0; round < rounds; ++round)
                share += random.uniform(0, 100) < expected ? 100.0 / rounds : 0;
        } else {
            double normal = -6;
            for (int i = 0; i < 12; ++i) normal += random.uniform(0, 1);
            share = std::clamp(
                expected + normal * (std::ranges::min(lineup) == 0 ? erratic_scatter : scatter), 0.0, 100.0);
        }
        BattleResult result;
        for (const double score : {share, 100 - share}) result.sides.emplace_back().score.survival = score;
        return result;
    }
};

constexpr std::array<World, 4> worlds{{
    {"long battles", 35, 400, 4, 4},
    {"one erratic bot", 1000, 200, 1, 10},
    {"single rounds", 1, 600, 0, 0},
    {"short battles", 5, 600, 0, 0},
}};

struct Coverage {
    int intervals = 0;
    int held = 0;

    void add(const Estimate& estimate, double truth) {
        ++intervals;
        held += std::fabs(estimate.value - truth) <= estimate.ci.value() ? 1 : 0;
    }
    double percent() const { return 100.0 * held / intervals; }
};

struct Coverages {
    Coverage aps;
    Coverage rating;
    Coverage pair;

    void add(const Tally& tally, const World& world) {
        const size_t count = tally.entrants();
        const std::vector<Figures> figures = figures_of(tally);
        for (size_t bot = 0; bot < count; ++bot) {
            double true_aps = 0;
            for (size_t other = 0; other < count; ++other) {
                const ShareSample shares = other == bot ? ShareSample() : tally.between(bot, other).shares;
                if (shares.count() == 0) continue;
                const double truth = world.expected_share(bot, other, count);
                true_aps += truth / static_cast<double>(figures[bot].opponents);
                pair.add({shares.mean(), share_ci(shares, world.rounds)}, truth);
            }
            aps.add(figures[bot].aps, true_aps);
            rating.add(figures[bot].rating, world.rating(bot, count));
        }
    }
};

Coverages simulate(const World& world, Plan plan) {
    plan.conditions.rules.rounds = world.rounds;
    Coverages coverages;
    Random random(7);
    for (; coverages.aps.intervals < intervals_for_each_case; ++plan.conditions.seed) {
        Scoreboard scoreboard(plan);
        do {
            const Stage& stage = *scoreboard.schedule().stage();
            for (uint64_t index = 0; index < stage.size(); ++index) {
                const ScheduledBattle battle = stage.at(index);
                scoreboard.record(battle, world.duel(battle.lineup, plan.entrants.size(), random));
            }
        } while (scoreboard.advance());
        coverages.add(scoreboard.tally(), world);
    }
    return coverages;
}

void check_coverage(int battles) {
    const std::vector<std::pair<const Format*, size_t>> tournaments{
        {&round_robin_format(), 2}, {&round_robin_format(), 4}, {&round_robin_format(), 12},
        {&gauntlet_format(), 10},   {&swiss_format(), 24},      {&knockout_format(), 32}};
    for (const World& world : worlds) {
        for (const auto& [format, count] : tournaments) {
            INFO(world.name << ": " << format->name << " of " << count << ", " << battles << " battles");
            const Coverages found = simulate(world, made_up_plan(count, {format, battles}));
            CHECK(found.aps.percent() >= 93);
            CHECK(found.rating.percent() >= 93);
            CHECK(found.pair.percent() >= 93);
        }
    }
}

TEST_CASE("with two battles, intervals hold the truth at least 93% of the time", "[coverage]") {
    check_coverage(2);
}

// Slow, so it runs only when its tag is named.
TEST_CASE("so they do with more battles", "[.][coverage]") {
    for (const int battles : {3, 4, 10}) check_coverage(battles);
}

TEST_CASE("a melee's intervals hold the truth too", "[coverage]") {
    // Equal bots, so that the truth is known.
    for (const int battles : {2, 3, 10}) {
        Coverages found;
        Random random(7);
        while (found.aps.intervals < intervals_for_each_case) {
            Tally tally(6, 35);
            for (int battle = 0; battle < battles; ++battle) {
                std::vector<SideTotal> sides(tally.entrants());
                for (size_t bot = 0; bot < sides.size(); ++bot)
                    sides[bot] = {bot, random.uniform(500, 1000) + random.uniform(0, 500), 0};
                tally.add(sides);
            }
            found.add(tally, {"equal bots", 35, 0, 0, 0});
        }
        INFO(battles << " battles");
        CHECK(found.aps.percent() >= 93);
        CHECK(found.rating.percent() >= 93);
        CHECK(found.pair.percent() >= 93);
    }
}

}  // namespace
}  // namespace tankyard::arena
