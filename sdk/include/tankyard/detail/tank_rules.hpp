// The rules for one tank's orders, energy, gun and radar. The referee and testing::Rig both run this code. A
// `Tank` is either's state: it has energy, gun_heat, and the gun's and radar's headings and remaining turns.
#pragma once

#include <tankyard/abi.h>
#include <tankyard/missile_rules.hpp>
#include <tankyard/motion.hpp>

namespace tankyard::detail {

/// A tank with too little energy is disabled, and stops.
inline void set_energy(Motion& motion, double& energy, double amount) {
    energy = amount;
    if (amount >= rules::least_energy) return;
    energy = 0;
    motion.distance_remaining = 0;
    motion.turn_remaining = {};
}

/// An order of NaN is ignored.
inline bool is_given(const TankyardOrders& orders, uint32_t bit, double amount) {
    return (orders.given & bit) != 0 && !std::isnan(amount);
}

/// Takes the orders that last beyond this turn: all but firing, launching and scanning.
template <class Tank>
void take_lasting_orders(Tank& tank, Motion& motion, uint32_t& steady, const TankyardOrders& orders) {
    if (tank.energy > 0) {
        if (is_given(orders, TANKYARD_ORDER_DISTANCE, orders.distance))
            motion.distance_remaining = orders.distance;
        if (is_given(orders, TANKYARD_ORDER_BODY_TURN, orders.body_turn))
            motion.turn_remaining = radians(orders.body_turn);
    }
    if (is_given(orders, TANKYARD_ORDER_GUN_TURN, orders.gun_turn))
        tank.gun_turn_remaining = radians(orders.gun_turn);
    if (is_given(orders, TANKYARD_ORDER_RADAR_TURN, orders.radar_turn))
        tank.radar_turn_remaining = radians(orders.radar_turn);
    if (is_given(orders, TANKYARD_ORDER_MAX_SPEED, orders.max_speed))
        motion.max_speed = lesser(std::fabs(orders.max_speed), rules::max_speed);
    if (is_given(orders, TANKYARD_ORDER_MAX_TURN_RATE, orders.max_turn_rate))
        motion.max_turn_rate = limited(abs(radians(orders.max_turn_rate)), rules::max_body_turn);
    if ((orders.given & TANKYARD_ORDER_STEADY) != 0) {
        steady = orders.steady &
                 (TANKYARD_STEADY_GUN_ON_BODY | TANKYARD_STEADY_RADAR_ON_GUN | TANKYARD_STEADY_RADAR_ON_BODY);
    }
}

/// Whether the orders hold a launch that could be obeyed, given guided rules and a fresh scan of its target.
inline bool orders_launch(const TankyardOrders& orders) {
    return is_given(orders, TANKYARD_ORDER_LAUNCH, orders.guidance_gain) &&
           orders.guidance <= TANKYARD_GUIDANCE_PROPORTIONAL;
}

template <class Tank>
bool can_shoot(const Tank& tank) {
    return tank.gun_heat <= 0 && tank.energy > 0;
}

struct ShotFigures {
    /// Also its cost in energy.
    double power;
    double heat;
    double speed;
};

inline ShotFigures bullet_figures(double ordered_power, double energy) {
    const double power = lesser(rules::clamp_power(ordered_power), energy);
    return {power, rules::gun_heat(power), rules::bullet_speed(power)};
}

inline ShotFigures missile_figures(double energy) {
    return {lesser(rules::missile_power, energy), rules::missile_heat, rules::missile_speed};
}

/// Cools the gun, and turns the body, the gun and the radar.
template <class Tank>
void cool_and_turn(Tank& tank, Motion& motion, uint32_t steady, double gun_cooling) {
    tank.gun_heat = greater(0, tank.gun_heat - gun_cooling);
    const Angle body_turn = turn_body(motion);
    if ((steady & TANKYARD_STEADY_GUN_ON_BODY) != 0) tank.gun_turn_remaining -= body_turn;
    if ((steady & TANKYARD_STEADY_RADAR_ON_BODY) != 0) tank.radar_turn_remaining -= body_turn;
    const Angle gun_turn = limited(tank.gun_turn_remaining, rules::max_gun_turn);
    tank.gun_turn_remaining -= gun_turn;
    if ((steady & TANKYARD_STEADY_RADAR_ON_GUN) != 0) tank.radar_turn_remaining -= gun_turn;
    const Angle radar_turn = limited(tank.radar_turn_remaining, rules::max_radar_turn);
    tank.radar_turn_remaining -= radar_turn;

    // Wrapped after each part, as the rounding decides whether a heading counts as changed.
    const auto turned = [](Angle heading, Angle turn) { return (heading + turn).as_heading(); };
    tank.gun_heading = turned(turned(tank.gun_heading, body_turn), gun_turn);
    tank.radar_heading = turned(turned(turned(tank.radar_heading, body_turn), gun_turn), radar_turn);
}

}  // namespace tankyard::detail
