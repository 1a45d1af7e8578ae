// Trigonometry good to 1e-6, for a learner's observations. It has no branches, which the processor cannot
// predict while many battles take turns. Like trig.hpp, it gives the same bits on every machine.
#pragma once

#include <tankyard/vec2.hpp>

namespace tankyard::detail {

/// The same direction as a share of half a turn, from -1 to 1.
inline double half_turns(double radians) {
    // Adding this rounds to a whole number.
    constexpr double rounder = 0x1.8p52;
    const double turns = radians * (1 / (2 * pi));
    return 2 * (turns - ((turns + rounder) - rounder));
}

/// As along(): Taylor series for half the angle, and then the formulas for a double angle.
inline Vec2 roughly_along(double radians) {
    const double x = half_turns(radians) * (pi / 2);
    const double z = x * x;
    const double z2 = z * z;
    const double z4 = z2 * z2;
    const double sine = x * ((1 - z * (1.0 / 6)) + z2 * (1.0 / 120 - z * (1.0 / 5040)) +
                             z4 * ((1.0 / 362880 - z * (1.0 / 39916800)) + z2 * (1.0 / 6227020800)));
    const double cosine = (1 - z * 0.5) + z2 * (1.0 / 24 - z * (1.0 / 720)) +
                          z4 * ((1.0 / 40320 - z * (1.0 / 3628800)) + z2 * (1.0 / 479001600));
    return {2 * sine * cosine, 1 - 2 * sine * sine};
}

/// As Vec2::heading(), from -pi to pi. The series is for the angle from the middle of an octant.
inline double rough_heading(Vec2 step) {
    constexpr double middle = 0.41421356237309503;
    const double east = std::fabs(step.x);
    const double north = std::fabs(step.y);
    const double small = (east + north - std::fabs(east - north)) / 2;
    const double large = east + north - small;
    const double t = (small - middle * large) / (large + middle * small + 1e-100);
    const double z = t * t;
    const double z2 = z * z;
    const double series = (1 - z * (1.0 / 3)) + z2 * (1.0 / 5 - z * (1.0 / 7)) +
                          z2 * z2 * ((1.0 / 9 - z * (1.0 / 11)) + z2 * (1.0 / 13 - z * (1.0 / 15)));
    const double in_quadrant = pi / 4 + std::copysign(pi / 8 - t * series, east - north);
    return std::copysign(pi / 2 - std::copysign(pi / 2 - in_quadrant, step.y), step.x);
}

}  // namespace tankyard::detail
