// testing::Rig must treat its tank as the referee does.
#include <tankyard/testing.hpp>

#include "core/referee/staging.hpp"
#include "harness/catch.hpp"

namespace tankyard::arena {
namespace {

TankyardOrders next_rig_orders;
bool rig_tank_was_told_it_died;

const TankyardPlugin obedient_plugin{
    sizeof(TankyardPlugin), TANKYARD_ABI_VERSION,
    [](const TankyardSetup*, TankyardOutbox*) -> void* { return nullptr; },
    [](void*, const TankyardObservation* seen, TankyardOrders* orders, TankyardOutbox*) {
        *orders = next_rig_orders;
        rig_tank_was_told_it_died = false;
        for (const TankyardRecord* event = nullptr; (event = tankyard_next(&seen->packet, event)) != nullptr;)
            rig_tank_was_told_it_died |=
                event->kind == TANKYARD_EVENT_DIED && (seen->state & TANKYARD_STATE_ALIVE) == 0;
    },
    nullptr};

TankyardOrders any_rig_orders(Random& random) {
    TankyardOrders orders = staging::launch_order(1);
    const auto around_zero = [&](int size) { return random.integer(-100 * size, 100 * size) / 100.0; };
    orders.given = static_cast<uint32_t>(random.bits());
    orders.steady = static_cast<uint32_t>(random.bits());
    orders.distance = 50 + around_zero(100);
    for (double* amount : {&orders.body_turn, &orders.gun_turn, &orders.max_turn_rate})
        *amount = around_zero(1);
    orders.radar_turn = 1 + around_zero(1);
    orders.max_speed = around_zero(12);
    orders.fire_power = 2 + around_zero(2);
    return orders;
}

TEST_CASE("a rig's tank moves, shoots, launches and runs out of energy as the referee's does") {
    int launches = 0;
    int turns_disabled = 0;
    for (uint64_t seed = 0; seed < 10; ++seed) {
        BattleRules rules =
            staging::rules_of(seed % 2 == 0 ? RuleSet::guided : RuleSet::classic, {1200, 400});
        rules.gun_cooling = 0.5;
        // The other tank is in sight, but beyond the reach of missiles and nearly all bullets.
        Round round = staging::started(staging::free_for_all(2, rules), {{{60, 60}, {}}, {{1150, 350}, {}}});
        const Tank& tank = round.tanks()[0];
        testing::Rig rig({.field = rules.field, .gun_cooling = 0.5, .missiles = seed % 2 == 0},
                         obedient_plugin);
        rig.state.position = tank.motion.position;
        rig.state.gun_heat = tank.gun_heat;
        Random random(seed);
        while (round.turn() < 400 && !staging::event_of(round, 0, TANKYARD_EVENT_BULLET_HIT)) {
            CAPTURE(seed, round.turn());
            REQUIRE(std::tuple(rig.state.position, rig.state.gun_heading, rig.state.radar_heading,
                               rig.state.energy, rig.state.gun_heat) ==
                    std::tuple(tank.motion.position, tank.gun_heading, tank.radar_heading, tank.energy,
                               tank.gun_heat));
            if (staging::event_of(round, 0, TANKYARD_EVENT_SCAN)) rig.scan({.position = {1150, 350}});
            next_rig_orders = any_rig_orders(random);
            round.order(0, next_rig_orders);
            round.step();
            rig.step();
            const Event* fired = staging::event_of(round, 0, TANKYARD_EVENT_FIRED);
            launches += fired && fired->bullet.bullet.missile != 0 ? 1 : 0;
            turns_disabled += tank.energy == 0 ? 1 : 0;
        }
    }
    CHECK(launches > 0);
    CHECK(turns_disabled > 0);
}

TEST_CASE("a bullet that takes a rig's last energy kills its tank") {
    testing::Rig rig({}, obedient_plugin);
    next_rig_orders = staging::drive_order(100);
    rig.step(5);
    rig.state.energy = 3;
    rig.hit_by_bullet({.power = 1});
    const Vec2 position = rig.state.position;
    rig.step();
    CHECK(rig_tank_was_told_it_died);
    rig.step();
    CHECK_FALSE(rig_tank_was_told_it_died);
    CHECK(rig.state.position == position);
}

}  // namespace
}  // namespace tankyard::arena
