// Out-turning a missile: try each manoeuvre against the referee's own steering, and take the best.
#pragma once

#include <tankyard/driving.hpp>
#include <tankyard/missile.hpp>

namespace tankyard {

namespace detail {

/// How near the missile comes, in the larger of x and y since a tank is a square, if the tank holds `move`.
inline double miss_distance(Motion tank, Move move, Mover missile, Guidance law, Field field) {
    constexpr int horizon = 30;
    double nearest = 2 * rules::tank_size;
    for (int turn = 0; turn < horizon; ++turn) {
        missile.heading = steered_heading(missile, {tank.position, tank.heading, tank.speed}, law);
        missile.position += missile.velocity();
        if (!field.contains(missile.position, rules::bullet_radius)) break;
        const Vec2 gap = missile.position - tank.position;
        nearest = std::fmin(nearest, std::fmax(std::fabs(gap.x), std::fabs(gap.y)));
        tank.turn_remaining = move.turn;
        tank.distance_remaining = move.distance;
        advance(tank, field);
    }
    return nearest;
}

}  // namespace detail

/// Call it on each turn, and drive() by it. The tank runs across the missile's path until some manoeuvre
/// makes it miss. Radar does not show a missile's law, so each counts.
inline Move missile_escape(const Motion& tank, const Mover& missile, Field field) {
    const auto worth = [&](Move move) {
        double sum = 0;
        for (const Guidance law : {Guidance::pursuit, Guidance::lead, Guidance::proportional}) {
            const double miss = detail::miss_distance(tank, move, missile, law, field);
            // Escaping one more law outweighs any margin.
            if (miss > rules::tank_half_size) sum += 100 + miss;
        }
        return sum;
    };
    const Vec2 away = tank.position - missile.position;
    const Spin spin =
        cross(along(tank.heading, tank.speed), away) >= 0 ? Spin::clockwise : Spin::anticlockwise;
    const Angle across = wall_smoothed(tank.position, away.heading() + 90_deg * sign_of(spin), spin, field);
    Move best = go_along(tank.heading, across, cruising_distance);
    constexpr double breaking_range = 200;
    if (away.length() > breaking_range) return best;

    double best_worth = 0;
    for (const double distance : {cruising_distance, -cruising_distance}) {
        for (const Angle turn : {0_deg, rules::max_body_turn, -rules::max_body_turn}) {
            const double its_worth = worth({turn, distance});
            if (its_worth <= best_worth) continue;
            best = {turn, distance};
            best_worth = its_worth;
        }
    }
    return best;
}

}  // namespace tankyard
