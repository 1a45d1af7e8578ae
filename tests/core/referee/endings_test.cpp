// The ways in which a round ends that Robocode's traces cannot show.
#include "core/referee/battle.hpp"
#include "harness/catch.hpp"
#include "staging.hpp"

using namespace tankyard;
using namespace tankyard::arena;
using namespace tankyard::arena::staging;

TEST_CASE("a tank that forfeits dies in the next turn and scores nothing, even by bullets in flight") {
    Round round = started(free_for_all(3), {{{100, 100}, 0_deg}, {{100, 500}, 0_deg}, {{700, 300}, 0_deg}});
    cool_guns(round);
    while (round.tanks()[0].score.total() == 0) {
        round.order(0, fire_order(1));
        round.step();
    }
    REQUIRE(!round.bullets().empty());
    const double energy = round.tanks()[1].energy;
    round.forfeit(0);
    round.forfeit(0);
    round.step();
    CHECK(!round.tanks()[0].alive);
    CHECK(event_of(round, 2, TANKYARD_EVENT_TANK_DIED));
    while (!round.bullets().empty()) round.step();
    CHECK(round.tanks()[1].energy < energy);
    CHECK(round.tanks()[0].score == Score{});
    CHECK(round.place(0) == 0);
    CHECK(round.tanks()[2].score.survival == 50);
}

TEST_CASE("a winner that forfeits at the round's end loses its score and its place") {
    Battle battle(free_for_all(2));
    battle.start_round();
    battle.forfeit(0);
    battle.step();
    REQUIRE(battle.round().over());
    CHECK(battle.round().tanks()[1].score.total() == 60);
    battle.forfeit(1);
    battle.end_round();
    for (const SideResult& side : battle.result().sides) CHECK(side.rounds.at(0) == RoundScore{0, 0});

    battle.start_round();
    battle.step();
    CHECK(battle.round().tanks_alive() == 2);
}

TEST_CASE("a team keeps its place when one member forfeits") {
    BattleSetup setup;
    setup.seats = {{0, false}, {0, false}, {1, false}};
    Battle battle(setup);
    battle.start_round();
    battle.forfeit(0);
    battle.forfeit(2);
    battle.step();
    CHECK(battle.round().place(0) == 1);
    CHECK(battle.round().tanks()[1].energy == 70);
}

TEST_CASE("the turn limit ends a round that nothing else would, as a draw") {
    BattleSetup setup = free_for_all(3);
    setup.rules.inactivity_turns = max_inactivity_turns;
    Battle battle(setup);
    battle.start_round();
    const Round& round = battle.round();
    while (!round.over() && round.turn() <= rules::turn_limit) battle.step();
    CHECK(round.turn() == 50'000);
    CHECK(round.tanks_alive() == 0);
    for (const Tank& tank : round.tanks()) {
        CHECK(tank.score == Score{});
        CHECK(round.place(tank.side) == 1);
    }
}
