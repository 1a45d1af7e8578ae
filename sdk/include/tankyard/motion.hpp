// How a tank's body moves. The referee runs this very code, so a bot's predictions with it are exact.
#pragma once

#include <tankyard/field.hpp>

#include <optional>

namespace tankyard {

/// All that decides where a tank goes next, other tanks aside.
struct Motion {
    Vec2 position;
    Angle heading;
    double speed = 0;
    double distance_remaining = 0;
    Angle turn_remaining;
    double max_speed = rules::max_speed;
    Angle max_turn_rate = rules::max_body_turn;
    /// Too fast to stop within the remaining distance: the tank will brake and not come back.
    bool overshooting = false;
    /// Rammed a tank in its last move, so the body cannot turn in the next.
    bool rammed = false;
};

namespace detail {

/// Speeds and angles this small count as zero.
inline constexpr double negligible = 1e-5;

constexpr double lesser(double a, double b) {
    return b < a ? b : a;
}
constexpr double greater(double a, double b) {
    return a < b ? b : a;
}

inline Angle snapped_to_compass(Angle heading) {
    for (const Angle point : {0_deg, 90_deg, 180_deg, 270_deg, 360_deg}) {
        if (abs(heading - point).radians() < negligible) return point.as_heading();
    }
    return heading;
}

/// Gives the angle turned.
inline Angle turn_body(Motion& motion) {
    if (motion.rammed) {
        motion.rammed = false;
        return {};
    }
    if (motion.turn_remaining == Angle{}) return {};
    const Angle rate = rules::body_turn_rate(motion.speed);
    const Angle turn =
        limited(motion.turn_remaining, motion.max_turn_rate < rate ? motion.max_turn_rate : rate);
    motion.turn_remaining -= turn;
    motion.heading = (motion.heading + turn).as_heading();
    if (motion.turn_remaining == Angle{}) motion.heading = snapped_to_compass(motion.heading);
    return turn;
}

/// The speed after one turn, for a `distance` that is not negative.
inline double next_speed(double speed, double distance, double max_speed) {
    // From 20 away or more a tank can still stop from full speed.
    double goal = max_speed;
    if (distance < 20) {
        const double turns = greater(1, std::ceil((std::sqrt(4 * distance + 1) - 1) / 2));
        goal = lesser(max_speed, 2 * (turns - 1) + (distance - turns * (turns - 1)) / turns);
    }
    if (speed >= 0) return greater(speed - rules::braking, lesser(goal, speed + rules::acceleration));
    const double turns_to_stop = -speed / rules::braking;
    const double gain = rules::braking * lesser(1, turns_to_stop) + greater(0, 1 - turns_to_stop);
    return greater(speed - rules::acceleration, lesser(goal, speed + gain));
}

inline double braking_distance(double speed) {
    double distance = 0;
    double left = std::fabs(speed);
    while ((left -= rules::braking) > 0) distance += left;
    return distance;
}

/// `forward` is along(motion.heading), which the caller may have at hand.
inline void drive(Motion& motion, Vec2 forward) {
    double distance = motion.distance_remaining;
    const double speed = distance < 0 ? -next_speed(-motion.speed, -distance, motion.max_speed)
                                      : next_speed(motion.speed, distance, motion.max_speed);
    if (std::fabs(speed) < negligible && motion.overshooting) {
        distance = 0;
        motion.overshooting = false;
    }
    if (!(distance * speed < 0)) {
        motion.overshooting = std::fabs(distance) < 20 && braking_distance(speed) > std::fabs(distance);
    }
    motion.distance_remaining = distance - speed;
    motion.speed = speed;
    motion.position += forward * speed;
}

struct WallHit {
    Angle outward;
    double damage;
};

/// Stops a tank that has left the field, backing it up along its track.
inline std::optional<WallHit> stop_at_walls(Motion& motion, Field field) {
    if (field.contains(motion.position)) return std::nullopt;
    Vec2 shift = field.clamp(motion.position) - motion.position;
    const Angle outward = shift.y < 0 ? 0_deg : shift.y > 0 ? 180_deg : shift.x < 0 ? 90_deg : 270_deg;
    if (std::fmod(motion.heading.radians(), pi / 2) != 0) {
        const double slope = tan(motion.heading);
        if (shift.x != 0 && (shift.y == 0 || std::fabs(shift.x / slope) > std::fabs(shift.y))) {
            shift.y = shift.x / slope;
        } else if (shift.x == 0 || std::fabs(shift.y * slope) > std::fabs(shift.x)) {
            shift.x = shift.y * slope;
        }
    }
    const WallHit hit{outward, rules::wall_damage(motion.speed)};
    motion.position = field.clamp(motion.position + shift);
    motion.speed = 0;
    motion.distance_remaining = 0;
    return hit;
}

}  // namespace detail

/// Moves `motion` on by one turn, exactly as the referee will unless another tank is in the way or the tank
/// is disabled. Gives true if it hit a wall.
inline bool advance(Motion& motion, Field field) {
    detail::turn_body(motion);
    detail::drive(motion, along(motion.heading));
    return detail::stop_at_walls(motion, field).has_value();
}

}  // namespace tankyard
