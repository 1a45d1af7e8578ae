#include "runner/repeats/repeat_check.hpp"

#include "harness/catch.hpp"
#include "runner/fake_runtime.hpp"

namespace tankyard::arena {
namespace {

using namespace std::chrono_literals;

BattleJob duel_of(const std::string& first, const std::string& second, int rounds) {
    BattleJob job;
    job.rules.rounds = rounds;
    for (const std::string& name : {first, second}) {
        auto entrant = std::make_shared<Entrant>();
        entrant->content_hash = name;
        entrant->members.emplace_back().code = std::make_shared<FakeCode>();
        job.entrants.push_back(std::move(entrant));
    }
    return job;
}

TEST_CASE("second plays take under 3% of a long run's time, and never stop") {
    const auto second_play = GENERATE(1ms, 12ms);
    RepeatCheck check;
    BattleJob job = duel_of("a", "b", 35);
    RepeatCheck::Clock::time_point now;
    std::chrono::microseconds checking{};
    for (int battle = 0; battle < 10'000; ++battle) {
        check.prepare(job, now);
        now += 1ms;
        if (job.traced_rounds == 0) continue;
        const auto spent = std::chrono::microseconds(second_play) * job.traced_rounds / 35;
        check.add_time(job, spent, now += spent);
        checking += spent;
    }
    CHECK(checking < 300ms);
    CHECK(checking > 150ms);
}

TEST_CASE("an entrant's first battles are its trials") {
    const auto [rounds, trials] = GENERATE(table<int, int>({{35, 1}, {10, 1}, {5, 2}, {1, 4}}));
    RepeatCheck check;
    BattleJob job = duel_of("a", "b", rounds);
    for (int battle = 0; battle < 6; ++battle) {
        check.prepare(job);
        CHECK(job.sides_on_trial.size() == (battle < trials ? 2 : 0));
    }
    BattleJob newcomer = duel_of("a", "c", rounds);
    check.mark(*newcomer.entrants.front());
    check.prepare(newcomer);
    CHECK(newcomer.sides_on_trial == std::vector<size_t>{1});
    CHECK(newcomer.unrepeatable_sides == std::vector<size_t>{0});
}

}  // namespace
}  // namespace tankyard::arena
