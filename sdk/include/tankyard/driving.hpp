// The laws of steering.hpp as orders. Call one on each turn.
#pragma once

#include <tankyard/steering.hpp>
#include <tankyard/tank.hpp>

namespace tankyard {

/// Far enough that a tank does not brake.
inline constexpr double cruising_distance = 1000;

/// The bot's own position, heading and speed, as the steering laws take them.
inline Mover mover_of(const Tank& tank) {
    return {tank.position(), tank.heading(), tank.speed()};
}

/// Gives the two orders of a Move.
inline Order drive(Tank& tank, Move move) {
    return tank.turn_right(move.turn) && tank.ahead(move.distance);
}

/// Full speed ahead with a law's turn: `steer(*this, pursuit(mover_of(*this), enemy.position))`.
inline void steer(Tank& tank, Angle turn) {
    drive(tank, {turn, cruising_distance});
}

/// Full speed in `direction`, backwards if quicker. It brakes rather than hit a wall.
inline void drive_along(Tank& tank, Angle direction) {
    const Move move = go_along(tank.heading(), direction, cruising_distance);
    drive(tank, short_of_walls(tank.motion(), move, tank.field()));
}

/// Drives to `point`, backwards if quicker, and stops there. Call it on each turn.
inline void drive_to(Tank& tank, Vec2 point) {
    drive(tank, go_to(tank.position(), tank.heading(), point));
}

/// Circles `centre` at full speed, making for `radius` and keeping clear of the walls. Call it on each turn.
inline void drive_around(Tank& tank, Vec2 centre, double radius, Spin spin) {
    // There must be room to pass between the centre and the walls.
    const Vec2 inner_centre = tank.field().clamp(centre, 2 * rules::tank_size);
    const Angle direction = orbit(tank.position(), inner_centre, radius, spin);
    drive_along(tank, wall_smoothed(tank.position(), direction, spin, tank.field()));
}

/// Flees from `threat` at full speed, clear of the walls. Call it on each turn.
inline void drive_away(Tank& tank, Vec2 threat) {
    const Vec2 away = tank.position() - threat;
    // Keeping to the way that it already goes round the field stops it dithering at a wall.
    const bool clockwise = cross(tank.velocity(), tank.position() - tank.field().centre()) >= 0;
    const Spin spin = clockwise ? Spin::clockwise : Spin::anticlockwise;
    drive_along(tank, wall_smoothed(tank.position(), away.heading(), spin, tank.field()));
}

/// `co_await travel_to(*this, point)` ends at rest on the point, or as near as the walls allow.
inline Script travel_to(Tank& tank, Vec2 point) {
    const Vec2 goal = tank.field().clamp(point);
    do {
        drive_to(tank, goal);
        co_await next_turn();
    } while (tank.distance_to(goal) > 0.1 || std::fabs(tank.speed()) > 0.1);
    tank.stop();
}

}  // namespace tankyard
