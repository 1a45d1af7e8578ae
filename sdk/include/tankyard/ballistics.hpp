// Bullets in closed form.
#pragma once

#include <tankyard/events.hpp>
#include <tankyard/motion.hpp>

namespace tankyard {

/// Where a bullet is `turns` from now, which may be negative or a fraction.
inline Vec2 position_after(const Bullet& bullet, double turns) {
    return bullet.position + along(bullet.heading, rules::bullet_speed(bullet.power) * turns);
}

/// The turns that a bullet of this power takes to fly `distance`.
inline double flight_time(double distance, double power) {
    return distance / rules::bullet_speed(power);
}

/// The turns until a bullet touches a tank that is at `centre` now and holds `velocity`; nothing if it
/// misses. For a tank that stands still, the hit is reported this many turns on, rounded up.
inline std::optional<double> time_to_impact(const Bullet& bullet, Vec2 centre, Vec2 velocity = {}) {
    const Vec2 gap = centre - bullet.position;
    const Vec2 closing = along(bullet.heading, rules::bullet_speed(bullet.power)) - velocity;
    double enters = 0;
    double leaves = std::numeric_limits<double>::infinity();
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        if (closing.*axis == 0) {
            if (std::fabs(gap.*axis) > rules::tank_half_size) return std::nullopt;
            continue;
        }
        const double middle = gap.*axis / closing.*axis;
        const double half = rules::tank_half_size / std::fabs(closing.*axis);
        enters = detail::greater(enters, middle - half);
        leaves = detail::lesser(leaves, middle + half);
    }
    if (enters > leaves) return std::nullopt;
    return enters;
}

/// The furthest that a tank can get to either side of the line of fire before the bullet arrives.
inline Angle max_escape_angle(double power) {
    return arcsin(rules::max_speed / rules::bullet_speed(power));
}

/// The least power whose hit kills a tank with this energy; the greatest power if none does.
constexpr double power_to_kill(double energy) {
    // What is left must be below the least energy, with a hair to spare for rounding.
    const double damage = energy - rules::least_energy + 1e-9;
    return rules::clamp_power(damage > 4 ? (damage + 2) / 6 : damage / 4);
}

}  // namespace tankyard
