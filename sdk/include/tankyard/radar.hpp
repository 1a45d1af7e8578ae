// Keeping enemies in sight. Each of these makes the radar steady.
#pragma once

#include <tankyard/enemies.hpp>

namespace tankyard {

/// Keeps the radar on one enemy: call it with each scan of that enemy. Two tanks shift by at most 16 in a
/// turn, less than half a tank's width, so a beam that reaches the enemy's last direction cannot miss it.
inline void lock_radar(Tank& tank, const Scan& enemy) {
    tank.steady_radar();
    tank.turn_radar_to(enemy.direction);
    tank.rescan();
}

/// Call it in on_turn(): it spins the radar on the turns when nothing else has given it an order.
inline void search_with_radar(Tank& tank) {
    tank.steady_radar();
    const bool ordered = (detail::Access::link(tank).orders.given & TANKYARD_ORDER_RADAR_TURN) != 0;
    if (ordered || std::isinf(tank.radar_turn_remaining().radians())) return;
    // Onward if a turn was cut short; otherwise towards the centre, where most of the field lies.
    Angle way = tank.radar_turn_remaining();
    if (way == Angle{}) way = (tank.direction_to(tank.field().centre()) - tank.radar_heading()).as_bearing();
    tank.turn_radar(way < Angle{} ? -endless_turn : endless_turn);
}

/// The whole job, for on_turn(): it searches, locks on to a lone enemy, and in a melee sweeps towards
/// whichever enemy has gone longest unseen.
inline void sweep_radar(Tank& tank, const Enemies& enemies) {
    constexpr int turns_in_a_circle = 8;
    const Enemy* stalest = enemies.least([](const Enemy& enemy) { return enemy.latest().turn; });
    const bool all_known = stalest && enemies.count() == tank.enemies_alive();
    if (all_known && tank.enemies_alive() == 1) {
        if (stalest->age() == 0) lock_radar(tank, stalest->latest());
    } else if (all_known && stalest->age() <= turns_in_a_circle) {
        const Angle way = (tank.direction_to(stalest->mover().position) - tank.radar_heading()).as_bearing();
        tank.turn_radar(way < Angle{} ? -endless_turn : endless_turn);
    }
    search_with_radar(tank);
}

}  // namespace tankyard
