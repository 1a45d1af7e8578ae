// A tank that drives round a point at full throttle, forwards or backwards, and keeps off the walls. It uses
// no trigonometry, so that a search can try thousands of turns in one.
#pragma once

#include <tankyard/wave.hpp>

#include <algorithm>

namespace tankyard {

/// What an Orbiter does in a turn.
struct OrbitOrder {
    Spin spin = Spin::clockwise;
    bool brake = false;
    /// How far it goes outwards for each unit round.
    double lean = 0;
    /// It leaves no room at a wall for turning through more than a right angle, and so may hit one. That
    /// opens more paths to a search that checks them.
    bool daring = false;
};

/// A quick model of a tank that drives round a point. It follows the referee's movement to within a hundredth
/// of a unit a turn, but for where a wall stops it.
struct Orbiter {
    Vec2 position{};
    /// The unit vector of its heading.
    Vec2 nose{0, 1};
    double speed = 0;

    /// A little over the radius of the tightest turn at full speed.
    static constexpr double turning_room = 118;

    /// One that starts as `mover` is.
    static Orbiter from(const Mover& mover) { return {mover.position, along(mover.heading), mover.speed}; }

    /// The unit vector that it wants to travel along. It bends as late as a circle of radius `room` allows,
    /// so a tank that is far off this course when it nears a wall can still hit it.
    Vec2 course(Vec2 centre, OrbitOrder order, Field field, double room = turning_room) const {
        const double sense = sign_of(order.spin);
        const Vec2 out = position == centre ? nose : position - centre;
        Vec2 way = Vec2{out.y, -out.x} * sense + out * order.lean;
        way = way * (1 / way.length());
        const Vec2 next = position + nose * speed;
        constexpr double margin = rules::tank_half_size + 1;
        const auto avoid = [&](Vec2 wall, double gap) {
            if (gap >= (order.daring ? room : 2 * room) || dot(way, wall) <= 0) return false;
            const Vec2 onward = Vec2{wall.y, -wall.x} * sense;
            const double along_wall = 1 - std::max(gap, 0.0) / room;
            const double towards_squared = 1 - along_wall * along_wall;
            const bool clear = order.daring
                                   ? dot(way, wall) * dot(way, wall) <= towards_squared + detail::negligible
                                   : dot(way, onward) >= along_wall - detail::negligible;
            if (clear) return false;
            way = wall * std::sqrt(towards_squared) + onward * along_wall;
            return true;
        };
        const bool east = 2 * next.x > field.width;
        const bool north = 2 * next.y > field.height;
        const auto avoid_side = [&] {
            return avoid({east ? 1.0 : -1.0, 0}, (east ? field.width - next.x : next.x) - margin);
        };
        avoid_side();
        // In a corner, turning from one wall can lead to the other.
        if (avoid({0, north ? 1.0 : -1.0}, (north ? field.height - next.y : next.y) - margin)) avoid_side();
        return way;
    }

    /// The orders that make a real tank do as advance() does.
    Move move(Vec2 way, bool brake) const {
        constexpr double far = 1000;
        return go_along(nose.heading(), way.heading(), brake ? 0 : far);
    }

    /// One turn towards the unit vector `way`. Gives true if it hit a wall.
    bool advance(Vec2 way, bool brake, Field field) {
        const double gear = dot(way, nose) < 0 ? -1 : 1;
        const double rate = rules::body_turn_rate(speed).radians();
        const double sine = rate * (1 - rate * rate * (1.0 / 6 - rate * rate * (1.0 / 120)));
        const double left = cross(nose, way) * gear;
        if (std::fabs(left) <= sine) {
            nose = way * gear;
        } else {
            nose = nose * std::sqrt(1 - sine * sine) + Vec2{-nose.y, nose.x} * std::copysign(sine, left);
        }
        speed = brake ? speed - std::clamp(speed, -rules::braking, rules::braking)
                      : gear * detail::next_speed(gear * speed, rules::radar_range, rules::max_speed);
        position += nose * speed;
        if (field.contains(position)) return false;
        position = field.clamp(position);
        speed = 0;
        return true;
    }
};

/// The guess factors between which the centre of `target`, as it is on turn `now`, can meet `wave` by
/// orbiting either way. Walls and its present speed make this narrower than -1 to 1.
inline FactorRange reachable_factors(const Wave& wave, const Mover& target, int now, Field field) {
    const auto furthest = [&](Spin spin) {
        Orbiter tank = Orbiter::from(target);
        for (int turn = now; wave.turns_to(tank.position, turn) > 1.5; ++turn) {
            tank.advance(tank.course(wave.origin(), {.spin = spin, .daring = true}, field), false, field);
        }
        return wave.factor_of(tank.position);
    };
    const double first = furthest(Spin::clockwise);
    const double second = furthest(Spin::anticlockwise);
    return {std::min(first, second), std::max(first, second)};
}

}  // namespace tankyard
