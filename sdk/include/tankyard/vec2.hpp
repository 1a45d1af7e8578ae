// Points and steps on the field: x to the right, y up.
#pragma once

#include <tankyard/angle.hpp>

namespace tankyard {

struct Vec2 {
    double x = 0;
    double y = 0;

    constexpr double length_squared() const { return x * x + y * y; }
    double length() const { return std::sqrt(length_squared()); }

    /// The direction of this step; north for the zero step.
    Angle heading() const { return radians(detail::atan2(x, y)).as_heading(); }

    constexpr bool operator==(const Vec2&) const = default;
    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
    constexpr Vec2 operator/(double divisor) const { return {x / divisor, y / divisor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

constexpr Vec2 operator*(double factor, Vec2 step) {
    return step * factor;
}

/// A step of `length` along `heading`.
inline Vec2 along(Angle heading, double length = 1) {
    const detail::SinCos unit = detail::sin_cos(heading.radians());
    return {unit.sin * length, unit.cos * length};
}

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

/// Positive when `b` points to the left of `a`.
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

inline double distance(Vec2 a, Vec2 b) {
    return (b - a).length();
}

}  // namespace tankyard
