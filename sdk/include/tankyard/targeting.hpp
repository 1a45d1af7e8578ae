// Where to point the gun, as pure functions. They follow the referee's timing: a bullet's first step meets
// the target where it stood at the moment of firing. gunnery.hpp turns them into orders.
#pragma once

#include <tankyard/ballistics.hpp>
#include <tankyard/mover.hpp>

namespace tankyard {

/// A shot that is to be aimed. next_shot() gives the soonest that a bot can fire.
struct Shot {
    Vec2 origin{};
    double power = 1;
    /// The turns that the target moves before the shot is ordered.
    int delay = 0;
};

/// Where to point the gun.
struct Aim {
    /// From north, for aim_and_fire().
    Angle direction{};
    /// Where the target's centre should be when it is hit.
    Vec2 impact{};
};

namespace detail {

inline Aim aim_at(const Shot& shot, Vec2 impact) {
    return {(impact - shot.origin).heading(), impact};
}

/// How far from the gun a tank's centre can be, and be hit, before that tank has moved: the bullet moves
/// first, and stops at the tank's edge. Half a step is the mean of what the last step has to spare.
inline double head_start(const Shot& shot) {
    return rules::tank_half_size + rules::bullet_speed(shot.power) / 2;
}

}  // namespace detail

/// The aim at where `target` is now.
inline Aim head_on_aim(const Shot& shot, const Mover& target) {
    return detail::aim_at(shot, target.position);
}

/// The aim at a target that holds its velocity, inside the walls. Nothing if it outruns the bullet, as no
/// tank can.
inline std::optional<Aim> linear_aim(const Shot& shot, const Mover& target, Field field) {
    Vec2 velocity = target.velocity();
    Vec2 start = target.position + velocity * shot.delay;
    // A wall stops one axis, and the motion that is left is linear again.
    for (int walls_met = 0;; ++walls_met) {
        const auto time = intercept_time(shot.origin, rules::bullet_speed(shot.power), start, velocity,
                                         detail::head_start(shot));
        if (!time) return std::nullopt;
        const Vec2 free = start + velocity * *time;
        const Vec2 held = field.clamp(free);
        if (held == free || walls_met == 2) return detail::aim_at(shot, held);
        for (const auto axis : {&Vec2::x, &Vec2::y}) {
            if (held.*axis == free.*axis) continue;
            start.*axis = held.*axis;
            velocity.*axis = 0;
        }
    }
}

/// The aim at a target that holds its speed and turn rate, inside the walls. Linear when it hardly turns.
inline Aim circular_aim(const Shot& shot, const Mover& target, Field field) {
    if (abs(target.turn_rate).radians() <= detail::negligible) {
        return linear_aim(shot, target, field).value_or(head_on_aim(shot, target));
    }
    const Vec2 rotation = along(target.turn_rate);
    const double speed = rules::bullet_speed(shot.power);
    Vec2 velocity = target.velocity();
    Vec2 position = target.position;
    // The target and the bullet go on together until they meet, which the walls make sure of.
    for (int moves = -shot.delay;; ++moves) {
        const double reach = speed * (moves + 1) + rules::tank_half_size;
        if (moves >= 0 && !((position - shot.origin).length_squared() > reach * reach)) break;
        velocity = {velocity.x * rotation.y + velocity.y * rotation.x,
                    velocity.y * rotation.y - velocity.x * rotation.x};
        position = field.clamp(position + velocity);
    }
    return detail::aim_at(shot, position);
}

}  // namespace tankyard
