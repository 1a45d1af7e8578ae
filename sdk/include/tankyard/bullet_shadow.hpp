// Bullets that meet destroy each other. So your own bullet clears a part of each wave that it crosses, its
// shadow, and a bullet whose heading you can guess exactly can be shot down.
#pragma once

#include <tankyard/targeting.hpp>
#include <tankyard/wave.hpp>

namespace tankyard {

/// A bullet's whole flight.
struct BulletPath {
    Vec2 origin{};
    Angle heading{};
    double power = 1;
    /// When it was ordered.
    int turn = 0;
    /// When it was reported to have ended.
    int last_turn = std::numeric_limits<int>::max();
};

/// A part of a wave that one of your bullets clears.
struct Shadow {
    FactorRange range{};
    /// That a shot in the range is destroyed: 1, or 0.5 if that hangs on which bullet moves first.
    double chance = 1;
};

namespace detail {

/// Calls `take(a, b)` with the ends of each part of a step that lies between two circles about (0, 0).
template <class Take>
void parts_in_ring(Vec2 start, Vec2 step, double inner, double outer, Take take) {
    const double nearest = -dot(start, step) / step.length_squared();
    const double gap_squared = (start + step * nearest).length_squared();
    const auto half_chord = [&](double radius) {
        return std::sqrt(greater(0, radius * radius - gap_squared) / step.length_squared());
    };
    const auto part = [&](double from, double to) {
        if (greater(from, 0) < lesser(to, 1))
            take(start + step * greater(from, 0), start + step * lesser(to, 1));
    };
    const double in = half_chord(inner);
    const double out = half_chord(outer);
    if (in == 0) return part(nearest - out, nearest + out);
    part(nearest - out, nearest - in);
    part(nearest + in, nearest + out);
}

}  // namespace detail

/// Calls `take(shadow)` for each shadow that `bullet` casts on `wave`, or will if it flies on. The referee
/// tests walls and tanks first, so a shot that reaches a tank in the same step still hits it.
template <class Take>
void for_each_shadow(const Wave& wave, const BulletPath& bullet, Field field, Take take) {
    const Vec2 step = along(bullet.heading, rules::bullet_speed(bullet.power));
    for (int now = std::max(bullet.turn, wave.turn() - 1); now + 1 < bullet.last_turn; ++now) {
        const Vec2 start = bullet.origin + step * (now - bullet.turn);
        if (!field.contains(start + step, rules::bullet_radius)) return;
        const Vec2 offset = start - wave.origin();
        const double lead = offset.length() - wave.radius(now);
        constexpr double three_steps = 3 * rules::bullet_speed(rules::min_power);
        if (lead > three_steps) continue;
        if (lead < -three_steps && dot(offset, step) < wave.speed() * offset.length()) return;
        // The bullet that moves first also meets the other's step of the turn before.
        for (const int then : {now - 1, now, now + 1}) {
            if (then < wave.turn()) continue;
            detail::parts_in_ring(
                offset, step, wave.radius(then), wave.radius(then + 1), [&](Vec2 a, Vec2 b) {
                    const double first = wave.factor_of(a.heading());
                    const double second = wave.factor_of(b.heading());
                    // A part right behind the shooter spans the two ends of the scale, and shades nothing
                    // ahead.
                    if (std::fabs(first - second) * max_escape_angle(wave.power()) > 180_deg) return;
                    take(Shadow{{std::min(first, second), std::max(first, second)}, then == now ? 1 : 0.5});
                });
        }
    }
}

/// A shot that meets another bullet.
struct Block {
    Angle direction{};
    /// The length of the target's path over which the two are sure to meet. More forgives a worse guess.
    double overlap = 0;
};

/// The aim that shoots down `target`, for a shot whose delay counts from `now`. Parallel bullets never meet,
/// so step off its line first; a tenth of a unit will do. Nothing if it is too late.
inline std::optional<Block> blocking_aim(const Shot& shot, int now, const BulletPath& target) {
    const Vec2 step = along(target.heading, rules::bullet_speed(target.power));
    const double speed = rules::bullet_speed(shot.power);
    std::optional<Block> best;
    Vec2 start = target.origin + step * (now + shot.delay - target.turn) - shot.origin;
    for (int flown = 0; dot(start, step) < 0; ++flown, start += step) {
        const Vec2 end = start + step;
        if (std::max(std::fabs(end.x), std::fabs(end.y)) <= rules::tank_half_size) break;
        detail::parts_in_ring(start, step, speed * flown, speed * (flown + 1), [&](Vec2 a, Vec2 b) {
            if (!best || distance(a, b) > best->overlap) best = Block{(a + b).heading(), distance(a, b)};
        });
    }
    return best;
}

}  // namespace tankyard
