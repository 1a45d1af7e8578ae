// Rounds set up by hand, for the tests and the measurements of the referee.
#pragma once

#include "core/referee/round.hpp"

namespace tankyard::arena::staging {

/// Each tank for itself.
inline BattleSetup free_for_all(size_t tanks, BattleRules rules = {}, uint64_t seed = 0) {
    BattleSetup setup{std::move(rules), seed, {}};
    for (size_t side = 0; side < tanks; ++side) setup.seats.push_back({side, false});
    return setup;
}

inline BattleRules rules_of(RuleSet rule_set, Field field = {}) {
    BattleRules rules;
    rules.rule_set = rule_set;
    rules.field = field;
    return rules;
}

inline Round started(const BattleSetup& setup, const std::vector<Pose>& poses) {
    Round round(setup);
    round.start(poses, std::nullopt);
    return round;
}

inline TankyardOrders order_to(uint32_t given) {
    TankyardOrders orders{};
    orders.given = given;
    return orders;
}

inline TankyardOrders fire_order(double power) {
    TankyardOrders orders = order_to(TANKYARD_ORDER_FIRE);
    orders.fire_power = power;
    return orders;
}

inline TankyardOrders launch_order(int32_t target, uint32_t law = TANKYARD_GUIDANCE_PURSUIT,
                                   double gain = 0) {
    TankyardOrders orders = order_to(TANKYARD_ORDER_LAUNCH);
    orders.launch_target = target;
    orders.guidance = law;
    orders.guidance_gain = gain;
    return orders;
}

inline TankyardOrders drive_order(double distance, Angle turn = {}) {
    TankyardOrders orders = order_to(TANKYARD_ORDER_DISTANCE | TANKYARD_ORDER_BODY_TURN);
    orders.distance = distance;
    orders.body_turn = turn.radians();
    return orders;
}

/// The first of that kind in the last turn, or null.
inline const Event* event_of(const Round& round, size_t seat, uint32_t kind) {
    for (const Event& event : round.tanks()[seat].events) {
        if (event.record.kind == kind) return &event;
    }
    return nullptr;
}

/// Plays until the guns are cool, with every radar scanning straight ahead.
inline void cool_guns(Round& round) {
    while (round.tanks()[0].gun_heat > 0) {
        for (size_t seat = 0; seat < round.tanks().size(); ++seat)
            round.order(seat, order_to(TANKYARD_ORDER_SCAN));
        round.step();
    }
}

/// Orders that make much happen: the tank wanders, spins its radar, and attacks what it has scanned.
inline TankyardOrders lively_orders(const Tank& tank, Random& random) {
    TankyardOrders orders{};
    if (random.chance(0.1)) {
        const Angle turn = random.heading() - 180_deg;
        orders = drive_order(random.uniform(-300, 300), turn);
    }
    orders.given |= TANKYARD_ORDER_RADAR_TURN;
    orders.radar_turn = 1;
    for (const Event& event : tank.events) {
        if (event.record.kind != TANKYARD_EVENT_SCAN) continue;
        orders.given |= TANKYARD_ORDER_GUN_TURN | TANKYARD_ORDER_FIRE;
        if (random.chance(0.4)) orders.given |= TANKYARD_ORDER_LAUNCH;
        orders.gun_turn =
            (tank.motion.heading + radians(event.scan.bearing) - tank.gun_heading).as_bearing().radians();
        orders.fire_power = random.uniform(0, 3);
        orders.launch_target = event.scan.tank;
        orders.guidance = static_cast<uint32_t>(random.integer(0, 2));
        break;
    }
    return orders;
}

}  // namespace tankyard::arena::staging
