// Angles with named units, and trigonometry that gives the same bits on every machine.
#pragma once

#include <tankyard/detail/trig.hpp>

#include <compare>
#include <limits>

namespace tankyard {

/// An amount of turning, clockwise. As a direction it counts from north. Made by degrees(), radians(),
/// `90_deg` or `1.5_rad`; never wrapped unless you ask.
class Angle {
public:
    constexpr Angle() = default;

    constexpr double radians() const { return radians_; }
    constexpr double degrees() const { return radians_ / detail::pi * 180; }

    /// The same direction in [0, 360) degrees.
    Angle as_heading() const {
        if (radians_ >= 0 && radians_ < full) [[likely]]
            return *this;
        const double angle = within_a_turn();
        if (!(angle < 0)) return Angle(angle);
        // The sum rounds up to a full turn for the tiniest negative angles.
        return Angle(angle + full < full ? angle + full : 0);
    }

    /// The same direction in [-180, 180) degrees: the short way round.
    Angle as_bearing() const {
        if (std::fabs(radians_) < detail::pi) return *this;
        const double angle = within_a_turn();
        if (angle >= detail::pi) return Angle(angle - full);
        return Angle(angle < -detail::pi ? angle + full : angle);
    }

    constexpr auto operator<=>(const Angle&) const = default;
    constexpr Angle operator-() const { return Angle(-radians_); }
    constexpr Angle operator+(Angle other) const { return Angle(radians_ + other.radians_); }
    constexpr Angle operator-(Angle other) const { return Angle(radians_ - other.radians_); }
    constexpr Angle operator*(double factor) const { return Angle(radians_ * factor); }
    constexpr Angle operator/(double divisor) const { return Angle(radians_ / divisor); }
    constexpr double operator/(Angle other) const { return radians_ / other.radians_; }
    constexpr Angle& operator+=(Angle other) { return *this = *this + other; }
    constexpr Angle& operator-=(Angle other) { return *this = *this - other; }
    constexpr Angle& operator*=(double factor) { return *this = *this * factor; }
    constexpr Angle& operator/=(double divisor) { return *this = *this / divisor; }

private:
    static constexpr double full = 2 * detail::pi;

    constexpr explicit Angle(double value) : radians_(value) {}
    friend constexpr Angle radians(double value);

    /// fmod(angle, 2 pi). Below two turns one subtraction is exact, and far quicker.
    double within_a_turn() const {
        const double size = std::fabs(radians_);
        if (size < full) return radians_;
        return size < 2 * full ? radians_ - std::copysign(full, radians_) : std::fmod(radians_, full);
    }

    double radians_ = 0;
};

constexpr Angle radians(double value) {
    return Angle(value);
}
constexpr Angle degrees(double value) {
    return radians(value / 180 * detail::pi);
}
constexpr Angle operator*(double factor, Angle angle) {
    return angle * factor;
}

inline namespace literals {
constexpr Angle operator""_deg(long double value) {
    return degrees(static_cast<double>(value));
}
constexpr Angle operator""_deg(unsigned long long value) {
    return degrees(static_cast<double>(value));
}
constexpr Angle operator""_rad(long double value) {
    return radians(static_cast<double>(value));
}
constexpr Angle operator""_rad(unsigned long long value) {
    return radians(static_cast<double>(value));
}
}  // namespace literals

/// A clockwise turn that never finishes.
inline constexpr Angle endless_turn = radians(std::numeric_limits<double>::infinity());

inline Angle abs(Angle angle) {
    return radians(std::fabs(angle.radians()));
}

/// `angle` cut to [-limit, limit].
constexpr Angle limited(Angle angle, Angle limit) {
    return angle > limit ? limit : angle < -limit ? -limit : angle;
}

inline double sin(Angle angle) {
    return detail::sin_cos(angle.radians()).sin;
}
inline double cos(Angle angle) {
    return detail::sin_cos(angle.radians()).cos;
}
inline double tan(Angle angle) {
    const detail::SinCos both = detail::sin_cos(angle.radians());
    return both.sin / both.cos;
}

inline Angle arctan(double ratio) {
    return radians(detail::atan2(ratio, 1));
}

/// A ratio beyond [-1, 1] counts as the nearer end, so rounding never gives NaN.
inline Angle arcsin(double ratio) {
    return radians(detail::atan2(ratio, std::sqrt(std::fmax(0, (1 - ratio) * (1 + ratio)))));
}
inline Angle arccos(double ratio) {
    return radians(detail::atan2(std::sqrt(std::fmax(0, (1 - ratio) * (1 + ratio))), ratio));
}

}  // namespace tankyard
