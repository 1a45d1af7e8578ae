#include "runner/driver/battle_driver.hpp"

#include <map>

#include "harness/catch.hpp"
#include "runner/fake_runtime.hpp"
#include "system/machine.hpp"

namespace tankyard::arena {
namespace {

using Results = std::map<uint64_t, BattleResult>;

/// Short battles of a bot under test against one that never goes wrong.
struct FakeDuels {
    std::shared_ptr<FakeCode> bot = std::make_shared<FakeCode>();
    std::shared_ptr<FakeCode> opponent = std::make_shared<FakeCode>();
    PlayOptions options;
    uint64_t seeds = UINT64_MAX;

    static EntrantPtr entrant(const std::string& name, const std::shared_ptr<FakeCode>& code) {
        auto made = std::make_shared<Entrant>();
        made->name = made->members.emplace_back().name = name;
        made->members.back().code = code;
        return made;
    }

    Results play(uint64_t battles, int batch_size, BattleObserver* observer = nullptr) {
        options.batch = batch_size;
        BattleDriver driver(options, {}, read_fake_clock);
        BattleJob job{0, {}, 0, {entrant("bot", bot), entrant("opponent", opponent)}};
        job.rules.rounds = 2;
        job.rules.gun_cooling = 3;
        job.rules.inactivity_turns = 5;
        Results results;
        while (results.size() < battles) {
            job.seed = job.id % seeds;
            job.rules.field.width = 800 + static_cast<double>(job.id);
            if (job.id < battles && driver.has_room() && driver.would_take(job)) {
                driver.add(job, observer);
                ++job.id;
            }
            driver.step([&](const BattleJob& played, Outcome outcome) {
                REQUIRE(results.emplace(played.id, std::move(outcome.result)).second);
            });
        }
        return results;
    }

    size_t hosts_with_one_slot() const { return static_cast<size_t>(std::ranges::count(bot->hosts, 1U)); }
};

std::vector<FaultCause> causes_in(const BattleResult& result) {
    std::vector<FaultCause> causes;
    for (const Fault& fault : result.sides.front().faults) causes.push_back(fault.cause);
    CHECK(result.sides.back().faults.empty());
    return causes;
}

TEST_CASE("battles share a host and its hand-offs, with the results that they have apart") {
    FakeDuels shared;
    FakeDuels apart;
    CHECK(shared.play(40, 8) == apart.play(40, 1));
    CHECK(shared.bot->hosts == std::vector<size_t>{8});
    CHECK(shared.bot->most_calls_at_once == 8);
    CHECK(shared.bot->calls == apart.bot->calls);
    CHECK(shared.bot->hand_offs * 5 < apart.bot->hand_offs);
    CHECK(apart.hosts_with_one_slot() == 40);
}

TEST_CASE("two battles on one seed are never in one host at once") {
    FakeDuels duels;
    duels.seeds = 3;
    duels.play(20, 8);
    CHECK_FALSE(duels.bot->met_a_seed_twice);
    CHECK(duels.bot->most_calls_at_once == 3);
}

TEST_CASE("the time budget is a round's allowance plus one for each turn") {
    const auto [act, causes] = GENERATE(table<FakeAct, std::vector<FaultCause>>({
        {{.cpu_seconds = 2.04}, {}},
        {{.cpu_seconds = 2.06}, {FaultCause::time, FaultCause::time}},
        {{.cpu_seconds = 2, .sleep_seconds = 2}, {}},
        {{.sleep_seconds = 2.07}, {FaultCause::blocked, FaultCause::blocked}},
    }));
    FakeDuels duels;
    duels.bot->act = [act = act](const FakeCall& call) { return call.turn == 10 ? act : FakeAct{}; };
    CHECK(causes_in(duels.play(1, 1).at(0)) == causes);
}

TEST_CASE("a rare fault is charged to its own battle, which alone loses its shared host") {
    const auto [act, cause] = GENERATE(table<FakeAct, FaultCause>({
        {{.ending = FakeAct::crash}, FaultCause::crash},
        {{.ending = FakeAct::exception}, FaultCause::exception},
        {{.cpu_seconds = 1e9}, FaultCause::time},
        {{.sleep_seconds = 1e9}, FaultCause::blocked},
    }));
    FakeDuels duels;
    duels.bot->act = [act = act](const FakeCall& call) {
        return call.battle % 25 == 7 && call.round == 2 && call.turn == 3 ? act : FakeAct{};
    };
    const Results results = duels.play(100, 8);
    CHECK(duels.hosts_with_one_slot() == 4);
    for (const auto& [id, result] : results)
        CHECK(causes_in(result) == std::vector(id % 25 == 7 ? 1 : 0, cause));
    CHECK(results == duels.play(100, 1));
}

TEST_CASE("a bot that always crashes soon stops sharing") {
    FakeDuels duels;
    duels.bot->act = [](const FakeCall& call) {
        return FakeAct{.ending = call.turn == 3 ? FakeAct::crash : FakeAct::none};
    };
    const Results results = duels.play(30, 8);
    CHECK(duels.bot->hosts.size() - duels.hosts_with_one_slot() <= 4);
    CHECK(results == duels.play(30, 1));
}

TEST_CASE("time that only adds up over battles is no fault") {
    FakeDuels duels;
    duels.bot->act = [](const FakeCall& call) { return FakeAct{.cpu_seconds = call.turn == 3 ? 0.9 : 0}; };
    for (const auto& [id, result] : duels.play(30, 8)) CHECK(causes_in(result).empty());
}

TEST_CASE("slow bots advance in fewer battles at once, so that they stay in a shared host") {
    FakeDuels duels;
    duels.options.limits.round_seconds = 0.1;
    duels.bot->act = [](const FakeCall&) { return FakeAct{.cpu_seconds = 0.001}; };
    duels.play(60, 32);
    CHECK(duels.bot->hosts == std::vector<size_t>{32});
    CHECK(duels.bot->most_calls_at_once < 8);
}

TEST_CASE("a host that may have passed the memory limit gives way to smaller ones") {
    FakeDuels duels;
    duels.bot->slots_within_memory = 2;
    CHECK(duels.play(20, 8) == FakeDuels().play(20, 1));
    CHECK(duels.bot->hosts.back() == 2);
    CHECK(duels.hosts_with_one_slot() == 0);
}

TEST_CASE("a kill from outside is charged to nobody") {
    const int batch_size = GENERATE(1, 8);
    FakeDuels duels;
    int kills = 2;
    duels.bot->act = [&](const FakeCall& call) {
        return FakeAct{.ending = call.battle == 0 && call.turn == 9 && kills-- > 0 ? FakeAct::killed
                                                                                   : FakeAct::none};
    };
    SECTION("the battle is played again") {
        CHECK(duels.play(10, batch_size) == FakeDuels().play(10, 1));
        CHECK(kills < 0);
    }
    SECTION("unless that keeps happening") {
        kills = 1000;
        CHECK_THROWS_AS(duels.play(10, batch_size), MachineError);
    }
    SECTION("or somebody has seen it") {
        BattleObserver observer;
        CHECK_THROWS_AS(duels.play(1, 1, &observer), MachineError);
    }
}

}  // namespace
}  // namespace tankyard::arena
