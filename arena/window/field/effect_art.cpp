#include "window/field/effect_art.hpp"

#include <tankyard/random.hpp>

#include "window/field/tank_art.hpp"
#include "window/ui/paint.hpp"

namespace tankyard::arena::window {
namespace {

constexpr Colour white_hot = rgb(0xfff3d0);
constexpr double barrel_length = 27;

Random scatter_of(const Effect& effect) {
    return Random(std::bit_cast<uint64_t>(effect.position.x + effect.time) ^ effect.seat);
}

/// From 1 to 0 over a life.
double left_of(double age, double life) {
    return std::clamp(1 - age / life, 0.0, 1.0);
}

/// From 0 to 1 over a life, fast at first, as things slowed by the air move.
double spread_at(double age, double life) {
    const double left = left_of(age, life);
    return 1 - left * left * left;
}

/// One effect at one age.
struct Burst {
    const Projection& view;
    Vec2 centre;
    double age;
    Random random;

    void flash(double radius, double life, Colour colour) const {
        const double left = left_of(age, life);
        const double size = radius * (0.6 + 0.4 * spread_at(age, life)) * view.scale;
        glow(view(centre), size, colour.faded(0.6 * left * left));
        glow(view(centre), size * 0.45, white_hot.faded(left));
    }

    void sparks(int count, Angle heading, Angle fan, double reach, double life, Colour colour) {
        for (int i = 0; i < count && age < life; ++i) {
            const double length = reach * random.uniform(0.35, 1);
            const Vec2 path = along(heading + fan * random.uniform(-1, 1), length);
            const double own_life = life * random.uniform(0.5, 1);
            const double left = left_of(age, own_life);
            if (left == 0) continue;
            const Vec2 tail = centre + path * spread_at(std::max(age - 0.14 * life, 0.0), own_life);
            const Tinted head{view(centre + path * spread_at(age, own_life)),
                              colour.mixed(white_hot, left).faded(std::sqrt(left))};
            streak({view(tail), colour.faded(0)}, 1, head, 1 + 2.6 * view.scale);
        }
    }

    void puffs(int count, double reach, double radius, double life, Colour young, Colour old) {
        for (int i = 0; i < count; ++i) {
            const Angle heading = random.heading();
            const Vec2 path = along(heading, reach * random.uniform(0.2, 1));
            const double own_life = life * random.uniform(0.6, 1);
            const double left = left_of(age, own_life);
            const double spread = spread_at(age, own_life);
            glow(view(centre + path * spread), radius * (0.45 + 0.55 * spread) * view.scale,
                 old.mixed(young, left * left).faded(left));
        }
    }

    void shock_wave(double radius, double life, Colour colour) const {
        const double left = left_of(age, life);
        if (left == 0) return;
        ring(view(centre), radius * spread_at(age, life) * view.scale, colour.faded(0.55 * left * left),
             (1 + 4 * left) * view.scale);
    }

    void debris(int count, double reach, Colour colour) {
        for (int i = 0; i < count; ++i) {
            const Angle heading = random.heading();
            const double spread = spread_at(age, 36);
            const Vec2 place = centre + along(heading, reach * random.uniform(0.3, 1) * spread);
            const Angle spin = heading + 600_deg * (random.uniform(-1, 1) * spread);
            const double size = random.uniform(2, 5);
            polygon({view(place + along(spin, size)), view(place + along(spin + 130_deg, size)),
                     view(place + along(spin + 210_deg, size))},
                    colour.darker(random.uniform(0.1, 0.6))
                        .faded(std::min(1.0, 3 * left_of(age, Effect::longest_turns))));
        }
    }
};

void draw_muzzle_flash(Burst burst, const Effect& effect) {
    const double left = left_of(burst.age, 4);
    const double size = 9 + 5 * effect.power;
    burst.centre += along(effect.heading, barrel_length);
    burst.flash(size * 1.6, 5, theme::flame);
    for (const Angle side : {0_deg, 55_deg, -55_deg}) {
        const Vec2 tip = burst.centre + along(effect.heading + side, side == 0_deg ? size * 1.5 : size * 0.6);
        streak({burst.view(burst.centre), white_hot.faded(left)}, size * 0.6 * burst.view.scale,
               {burst.view(tip), theme::flame.faded(0.3 * left)}, 1);
    }
}

/// How much of a shot that has ended, or that a round's end has stopped, is left to see.
double presence_of(const Projectile& shot, double time, double life) {
    return time <= shot.last_turn ? 1 : left_of(time - shot.last_turn, life);
}

bool has_head(const Projectile& shot, double time) {
    return time <= shot.last_turn - (shot.flying ? 0 : 0.2);
}

/// A shot starts at its tank's centre, but should be seen to leave the barrel.
double first_seen(const Projectile& shot) {
    const double speed = distance(shot.at(shot.last_turn - 2), shot.at(shot.last_turn - 1));
    return shot.first_turn + barrel_length / (speed > 1 ? speed : rules::bullet_speed(shot.power));
}

void draw_exhaust(const Projection& view, const Projectile& shot, double time) {
    const Vec2 back = along((shot.at(time - 0.5) - shot.at(time)).heading());
    const Vec2 nozzle = shot.at(time) + back * 8;
    const double length = 22 + 5 * std::sin(time * 2.7);
    glow(view(nozzle), 18 * view.scale, theme::flame.faded(0.55));
    streak({view(nozzle), white_hot}, 8 * view.scale, {view(nozzle + back * length), theme::flame.faded(0.1)},
           2);
}

}  // namespace

void draw_smoke(const Projection& view, const Effect& effect, double time, Colour colour) {
    Burst burst{view, effect.position, time - effect.time, scatter_of(effect)};
    if (burst.age < 0) return;
    if (effect.kind == Effect::Kind::explosion) {
        burst.puffs(12, 62, 42, Effect::longest_turns, rgb(0x0e0c0c), rgb(0x3c4048).faded(0.8));
        burst.debris(14, 110, colour);
    } else if (effect.kind == Effect::Kind::hit && burst.age < 26) {
        burst.puffs(3, 18, 9 + 3 * effect.power, 26, rgb(0x444a55).faded(0.6), rgb(0x7c8595).faded(0.5));
    }
}

void draw_light(const Projection& view, const Effect& effect, double time, Colour colour) {
    Burst burst{view, effect.position, time - effect.time, scatter_of(effect)};
    if (burst.age < 0) return;
    const Angle back = effect.heading + 180_deg;
    switch (effect.kind) {
        case Effect::Kind::muzzle:
            if (burst.age < 5) draw_muzzle_flash(burst, effect);
            break;
        case Effect::Kind::hit:
            burst.flash(20 + 10 * effect.power, 10, theme::flame);
            burst.sparks(7 + static_cast<int>(4 * effect.power), back, 100_deg, 34 + 14 * effect.power, 16,
                         theme::flame);
            break;
        case Effect::Kind::clash:
            burst.flash(24, 9, colour);
            burst.shock_wave(26, 12, colour);
            burst.sparks(8, back, 180_deg, 40, 14, colour);
            break;
        case Effect::Kind::miss:
            burst.flash(12 + 5 * effect.power, 8, colour);
            burst.sparks(5, back, 60_deg, 28, 11, colour);
            break;
        case Effect::Kind::bump: burst.sparks(4, back, 120_deg, 30, 10, theme::accent); break;
        case Effect::Kind::explosion:
            burst.flash(150, 18, theme::flame);
            burst.puffs(14, 54, 32, 32, rgb(0xff9a28).faded(0.6), rgb(0xe04a00).faded(0.6));
            burst.shock_wave(130, 24, rgb(0xffc890));
            burst.sparks(36, back, 180_deg, 160, 36, theme::flame);
            break;
    }
}

void draw_smoke(const Projection& view, const Projectile& shot, double time, Colour colour) {
    if (!shot.missile) return;
    constexpr double life = Projectile::remembered_turns - 2;
    const Colour smoke = rgb(0xc4ccd8).mixed(colour, 0.25);
    const double start = std::max(first_seen(shot), time - life);
    const auto point_at = [&](double when) {
        const double thickened = 1 - left_of(when - first_seen(shot), 3);
        return Tinted{view(shot.at(when)), smoke.faded(0.55 * thickened * left_of(time - when, life))};
    };
    const auto width_at = [&](double when) { return (5 + 0.5 * (time - when)) * view.scale; };
    for (double to = std::min<double>(time - 1, shot.last_turn); to > start;) {
        const double from = std::max(std::ceil(to) - 1, start);
        streak(point_at(from), width_at(from), point_at(to), width_at(to));
        to = from;
    }
    if (has_head(shot, time) && time > start) {
        draw_missile(view, shot.at(time), (shot.at(time) - shot.at(time - 0.5)).heading(), colour);
    }
}

void draw_light(const Projection& view, const Projectile& shot, double time, Colour colour) {
    constexpr double trail_turns = 7;
    const double start = std::max(first_seen(shot), time - trail_turns);
    if (start >= std::min<double>(time, shot.last_turn)) return;
    if (shot.missile) {
        if (has_head(shot, time)) draw_exhaust(view, shot, time);
        return;
    }
    const double radius = std::max((1.6 + 1.1 * shot.power) * view.scale, 1.2);
    const Vec2 head = view(shot.at(time));
    streak({view(shot.at(start)), colour.faded(0)}, radius,
           {head, colour.faded(0.9 * presence_of(shot, time, trail_turns))}, radius * 2.6);
    if (!has_head(shot, time)) return;
    glow(head, radius * 4, colour.faded(0.5));
    disc(head, radius * 0.8, colour.lighter(0.65));
}

}  // namespace tankyard::arena::window
