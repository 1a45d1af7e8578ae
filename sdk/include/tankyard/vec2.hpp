// Points and steps on the field: x to the right, y up.
#pragma once

#include <tankyard/angle.hpp>

namespace tankyard {

/// A point on the field, or a step between two points, in field units.
struct Vec2 {
    /// Eastward: to the right.
    double x = 0;
    /// Northward: up.
    double y = 0;

    /// The square of length(), which is quicker to work out.
    constexpr double length_squared() const { return x * x + y * y; }
    /// How long this step is.
    double length() const { return std::sqrt(length_squared()); }

    /// The direction of this step; north for the zero step.
    Angle heading() const { return radians(detail::atan2(x, y)).as_heading(); }

    constexpr bool operator==(const Vec2&) const = default;
    /// The opposite step.
    constexpr Vec2 operator-() const { return {-x, -y}; }
    /// A point moved by a step, or two steps in a row.
    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    /// The step from `other` to this point.
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    /// This step, scaled.
    constexpr Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
    /// This step, divided.
    constexpr Vec2 operator/(double divisor) const { return {x / divisor, y / divisor}; }
    /// Moves this point by a step.
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    /// Moves this point back by a step.
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

/// `step`, scaled.
constexpr Vec2 operator*(double factor, Vec2 step) {
    return step * factor;
}

/// A step of `length` along `heading`.
inline Vec2 along(Angle heading, double length = 1) {
    const detail::SinCos unit = detail::sin_cos(heading.radians());
    return {unit.sin * length, unit.cos * length};
}

/// The dot product: positive when the two steps point the same way, and 0 when they are at right angles.
constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

/// The cross product: positive when `b` points to the left of `a`, and 0 when they are parallel.
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// The length of the straight line between two points.
inline double distance(Vec2 a, Vec2 b) {
    return (b - a).length();
}

}  // namespace tankyard
