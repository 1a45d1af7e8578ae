// A shot whose heading is unknown or undecided: a circle that grows at the bullet's speed.
#pragma once

#include <tankyard/ballistics.hpp>
#include <tankyard/guess_factors.hpp>
#include <tankyard/steering.hpp>

namespace tankyard {

/// The way that `mover` goes round `centre`; `otherwise` if it is going neither way.
inline Spin spin_about(Vec2 centre, const Mover& mover, Spin otherwise = Spin::clockwise) {
    const double sideways = cross(mover.velocity(), mover.position - centre);
    if (std::fabs(sideways) < detail::negligible) return otherwise;
    return sideways > 0 ? Spin::clockwise : Spin::anticlockwise;
}

/// Everywhere that a shot could be: a circle round its origin, on which a guess factor names a place.
class Wave {
public:
    /// A shot ordered on `turn`. Guess factor 0 is along `head_on`, and factors grow in the sense of `spin`.
    Wave(Vec2 origin, double power, int turn, Angle head_on, Spin spin)
        : origin_(origin),
          power_(power),
          speed_(rules::bullet_speed(power)),
          turn_(turn),
          head_on_(head_on),
          escape_(max_escape_angle(power) * sign_of(spin)) {}

    /// Where it was fired from.
    Vec2 origin() const { return origin_; }
    /// The shot's power.
    double power() const { return power_; }
    /// How much its radius grows in a turn.
    double speed() const { return speed_; }
    /// The turn on which it was ordered.
    int turn() const { return turn_; }
    /// How far it has come by turn `now`.
    double radius(int now) const { return speed() * (now - turn_); }

    /// The guess factor of a shot in this direction.
    double factor_of(Angle direction) const { return (direction - head_on_).as_bearing() / escape_; }
    /// The guess factor of a shot through this point.
    double factor_of(Vec2 point) const { return factor_of((point - origin_).heading()); }
    /// The direction of a shot with this guess factor.
    Angle direction_of(double factor) const { return (head_on_ + escape_ * factor).as_heading(); }

    /// The turns from `now` until the wave is at `point`; negative once it is past.
    double turns_to(Vec2 point, int now) const { return (distance(origin_, point) - radius(now)) / speed(); }

    /// Whether it has left all of a tank at `centre` behind.
    bool has_passed(Vec2 centre, int now) const {
        const Vec2 corner{std::fabs(centre.x - origin_.x) + half, std::fabs(centre.y - origin_.y) + half};
        return now > turn_ && radius(now) * radius(now) > corner.length_squared();
    }

    /// Whether this is the wave of a bullet that has just been reported to hit something.
    bool matches(const Bullet& bullet, int now) const {
        return std::fabs(bullet.power - power_) < 0.01 && std::fabs(turns_to(bullet.position, now)) < 1.5;
    }

    /// Exactly those shots whose next step would hit a tank that is at `centre` on turn `now`.
    [[gnu::always_inline]] std::optional<FactorRange> crossing(Vec2 centre, int now) const {
        const Vec2 offset = centre - origin_;
        const Vec2 gap{detail::greater(0, std::fabs(offset.x) - half),
                       detail::greater(0, std::fabs(offset.y) - half)};
        const double outer = radius(now + 1);
        if (now < turn_ || gap.length_squared() > outer * outer || has_passed(centre, now))
            return std::nullopt;
        return gap == Vec2{} ? between(-180_deg, 180_deg) : range_touching(offset, now);
    }

private:
    static constexpr double half = rules::tank_half_size;

    struct Edges {
        Vec2 left;
        Vec2 right;
    };

    /// Out of line, so that the tests in crossing(), which mostly give nothing, can be inlined.
    [[gnu::noinline]] std::optional<FactorRange> range_touching(Vec2 offset, int now) const {
        const auto edges = outermost_points(offset, radius(now), radius(now + 1));
        if (!edges) return std::nullopt;
        const Angle left = (edges->left.heading() - head_on_).as_bearing();
        return between(left, left + radians(detail::atan2(std::fabs(cross(edges->right, edges->left)),
                                                          dot(edges->right, edges->left))));
    }

    FactorRange between(Angle a, Angle b) const {
        return {detail::lesser(a / escape_, b / escape_), detail::greater(a / escape_, b / escape_)};
    }

    /// Of the part of a tank's box that lies between two circles about the origin. Each is a corner of the
    /// box, or where a circle cuts a side.
    static std::optional<Edges> outermost_points(Vec2 box, double inner, double outer) {
        std::optional<Edges> edges;
        const auto take = [&edges](Vec2 point) {
            if (!edges) edges = Edges{point, point};
            if (cross(edges->left, point) > 0) edges->left = point;
            if (cross(edges->right, point) < 0) edges->right = point;
        };
        for (const double side : {-half, half}) {
            for (const double end : {-half, half}) {
                const double squared = (box + Vec2{side, end}).length_squared();
                if (inner * inner <= squared && squared <= outer * outer) take(box + Vec2{side, end});
            }
            for (const double radius : {inner, outer}) {
                // NaN where the circle does not reach the side's line, which fails each test below.
                const double y = reach(radius, box.x + side);
                const double x = reach(radius, box.y + side);
                for (const double sign : {-1.0, 1.0}) {
                    if (std::fabs(sign * y - box.y) <= half) take({box.x + side, sign * y});
                    if (std::fabs(sign * x - box.x) <= half) take({sign * x, box.y + side});
                }
            }
        }
        return edges;
    }

    static double reach(double radius, double across) {
        const double squared = radius * radius - across * across;
        return squared < 0 ? std::numeric_limits<double>::quiet_NaN() : std::sqrt(squared);
    }

    Vec2 origin_;
    double power_;
    double speed_;
    int turn_;
    Angle head_on_;
    /// Signed by the spin.
    Angle escape_;
};

}  // namespace tankyard
