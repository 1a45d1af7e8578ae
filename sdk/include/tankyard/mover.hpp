// Anything that moves, as steering and targeting see it: a tank, a missile, or a guess about one.
#pragma once

#include <tankyard/events.hpp>
#include <tankyard/motion.hpp>

namespace tankyard {

/// A position and how it changes. Get one from `enemy.mover()`, `mover_of(scan)` or `mover_of(*this)`.
struct Mover {
    Vec2 position{};
    Angle heading{};
    /// Negative in reverse.
    double speed = 0;
    /// In each turn, clockwise.
    Angle turn_rate{};

    /// The step that it makes in a turn.
    Vec2 velocity() const { return along(heading, speed); }
};

/// The scanned tank, with a turn rate of zero, since one scan cannot show that.
inline Mover mover_of(const Scan& scan) {
    return {scan.position, scan.heading, scan.speed};
}

/// `mover` after `turns` more turns at its speed and turn rate, kept inside the walls.
inline Mover predicted(Mover mover, Field field, int turns) {
    for (int turn = 0; turn < turns; ++turn) {
        mover.heading += mover.turn_rate;
        mover.position = field.clamp(mover.position + mover.velocity());
    }
    mover.heading = mover.heading.as_heading();
    return mover;
}

/// A tank after `turns` more turns under its orders, by the referee's own code.
inline Motion predicted(Motion motion, Field field, int turns) {
    for (int turn = 0; turn < turns; ++turn) advance(motion, field);
    return motion;
}

/// When something that leaves `from` at `speed`, already `head_start` along its way, can first meet a target
/// that holds its velocity. Nothing if it never can.
inline std::optional<double> intercept_time(Vec2 from, double speed, Vec2 target, Vec2 target_velocity,
                                            double head_start = 0) {
    // |offset + velocity t| = head_start + speed t, as a t^2 + 2 b t + c = 0.
    const Vec2 offset = target - from;
    const double a = target_velocity.length_squared() - speed * speed;
    const double b = dot(offset, target_velocity) - head_start * speed;
    const double c = offset.length_squared() - head_start * head_start;
    if (c <= 0) return 0;
    const double discriminant = b * b - a * c;
    if (!(discriminant >= 0)) return std::nullopt;
    // This form of the least positive root also holds when the speeds are equal.
    const double divisor = std::sqrt(discriminant) - b;
    if (!(divisor > 0)) return std::nullopt;
    return c / divisor;
}

}  // namespace tankyard
