// The statistics, against what the tanks were told and against their energy.
#include "core/referee/battle.hpp"
#include "harness/catch.hpp"
#include "staging.hpp"

using namespace tankyard;
using namespace tankyard::arena;
using namespace tankyard::arena::staging;

namespace {

void count_events(const Round& round, size_t seat, Stats& counts) {
    const auto is_enemy = [&](int32_t other) {
        return round.tanks()[static_cast<size_t>(other)].side != round.tanks()[seat].side;
    };
    for (const Event& event : round.tanks()[seat].events) {
        const uint32_t kind = event.record.kind;
        if (kind == TANKYARD_EVENT_FIRED) ++counts.shots;
        if (kind == TANKYARD_EVENT_BULLET_HIT)
            ++(is_enemy(event.bullet.victim) ? counts.hits : counts.friendly_hits);
        if (kind == TANKYARD_EVENT_BULLET_HIT_BULLET) ++counts.intercepted;
        if (kind == TANKYARD_EVENT_HIT_BY_BULLET) ++counts.hits_taken;
        if (kind == TANKYARD_EVENT_HIT_WALL) ++counts.wall_hits;
        if (kind == TANKYARD_EVENT_HIT_TANK && event.hit_tank.my_fault && is_enemy(event.hit_tank.tank))
            ++counts.rams;
    }
}

/// Plays a round, checks each tank's statistics, and adds them to its side's.
void check_round_stats(Battle& battle, Random& random, std::vector<Stats>& sides) {
    battle.start_round();
    const Round& round = battle.round();
    const Round start = round;
    std::vector<Stats> counts(round.tanks().size());
    while (!round.over()) {
        for (size_t seat = 0; seat < counts.size(); ++seat) {
            counts[seat].turns_alive += round.tanks()[seat].alive ? 1 : 0;
            battle.order(seat, lively_orders(round.tanks()[seat], random));
        }
        battle.step();
        for (size_t seat = 0; seat < counts.size(); ++seat) count_events(round, seat, counts[seat]);
    }
    battle.end_round();
    for (size_t seat = 0; seat < counts.size(); ++seat) {
        const Stats stats = round.stats(seat);
        const Tank& tank = round.tanks()[seat];
        for (const StatField& field : stat_fields) {
            INFO(field.key);
            if (field.is_count) CHECK(stats.*field.value == counts[seat].*field.value);
        }
        // The rules round less than least_energy down to nothing, which has no cause of its own.
        CHECK(start.tanks()[seat].energy + stats.energy_gained - stats.energy_spent - stats.energy_drained -
                  stats.damage_taken() ==
              Approx(tank.energy).margin(3 * rules::least_energy));
        CHECK(stats.bullet_damage_dealt == tank.score.bullet_damage);
        sides[tank.side] += stats;
    }
}

}  // namespace

TEST_CASE("statistics agree with the events, account for all energy, and add up by side") {
    Stats all;
    for (uint64_t seed = 0; seed < 12; ++seed) {
        Random random(seed);
        BattleSetup setup =
            free_for_all(2 + seed % 5, rules_of(seed % 2 ? RuleSet::guided : RuleSet::classic), seed);
        setup.rules.inactivity_turns = seed % 3 == 0 ? 10 : 450;
        if (seed >= 6) {
            for (SeatSetup& seat : setup.seats) seat.side %= 2;
        }
        Battle battle(setup);
        std::vector<Stats> sides(battle.round().side_count());
        check_round_stats(battle, random, sides);
        check_round_stats(battle, random, sides);
        for (size_t side = 0; side < sides.size(); ++side) {
            CHECK(battle.result().sides[side].stats == sides[side]);
            all += sides[side];
        }
        if (sides.size() == setup.seats.size() && sides.size() == 2)
            CHECK(sides[0].bullet_damage_dealt == sides[1].bullet_damage_taken);
    }
    for (const StatField& field : stat_fields) {
        INFO(field.key);
        CHECK(all.*field.value > 0);
    }
}
