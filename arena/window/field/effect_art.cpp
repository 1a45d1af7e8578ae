#include "window/field/effect_art.hpp"

#include "core/scene/art.hpp"
#include "window/field/tank_art.hpp"
#include "window/ui/paint.hpp"

namespace tankyard::arena::window {
namespace {

/// From 1 to 0 over a life.
double left_of(double age, double life) {
    return std::clamp(1 - age / life, 0.0, 1.0);
}

/// From 0 to 1 over a life, fast at first, as things slowed by the air move.
double spread_at(double age, double life) {
    const double left = left_of(age, life);
    return 1 - left * left * left;
}

struct Particle {
    Vec2 origin;
    Angle way;
    double reach = 0;
    double age = 0;
    double life = 0;
    double size = 0;
    Colour colour;

    void draw(const Projection& view, art::Emitter::Form form) const {
        using enum art::Emitter::Form;
        const auto out = [&](double share) { return origin + along(way, reach * share); };
        const double spread = spread_at(age, life);
        const Vec2 place = view(out(spread));
        const double pixels = size * view.scale;
        const auto corner = [&](double angle) {
            return view(out(spread) + along(way + degrees(6 * reach * spread + angle), size));
        };
        switch (form) {
            case glow: return window::glow(place, pixels, colour);
            case disc: return window::disc(place, std::max(pixels, 1.3), colour);
            case ring:
                return window::ring(place, pixels, colour, art::ring_width * left_of(age, life) * view.scale);
            case spark:
                return streak({view(out(spread_at(age - art::spark_lag * life, life))), colour.faded(0)}, 1,
                              {place, colour}, pixels);
            case jet: return streak({view(origin), colour}, pixels, {view(out(1)), colour.faded(0)}, 1);
            case shard: return polygon({corner(0), corner(130), corner(210)}, colour);
        }
    }
};

void draw_particles(const Projection& view, const art::Emitter& emitter, const Effect& source, double age,
                    Colour own) {
    if (age < 0 || age >= emitter.life) return;
    // The generator of viewer/effect_art.js, so that a page has the same sparks.
    auto seed = static_cast<uint32_t>(
        std::llround(std::round(source.position.x) * 31 + std::ceil(source.time) * 2003 + emitter.life));
    const auto random = [&] { return (seed = seed * 1664525U + 1013904223U) / 0x1p32; };
    const Vec2 origin = source.position + along(source.heading, emitter.ahead);
    for (auto count = static_cast<int>(emitter.count.at(source.power)); count > 0; --count) {
        const Angle way = source.heading + emitter.heading + emitter.fan * (2 * random() - 1);
        const double reach = emitter.reach.at(source.power) * (1 - emitter.reach_scatter * random());
        const double life = emitter.life * (1 - emitter.life_scatter * random());
        const double left = left_of(age, life);
        if (left == 0) continue;
        const double size =
            emitter.size.at(source.power) * std::lerp(emitter.first_size, 1.0, spread_at(age, life));
        const Colour colour = emitter.old.of(own)
                                  .mixed(emitter.young.of(own), left)
                                  .faded(emitter.opacity * std::pow(left, emitter.fade));
        Particle{origin, way, reach, age, life, size, colour}.draw(view, emitter.form);
    }
}

/// A shot starts at its tank's centre, but should be seen to leave the barrel.
double first_seen(const Projectile& shot) {
    const double speed = distance(shot.at(shot.last_turn - 2), shot.at(shot.last_turn - 1));
    return shot.first_turn + art::barrel_length / (speed > 1 ? speed : rules::bullet_speed(shot.power));
}

void draw_trail(const Projection& view, const art::Trail& trail, const Projectile& shot, double time,
                Colour own) {
    const double seen = first_seen(shot);
    const double oldest = std::max(seen, time - trail.life);
    const auto point_at = [&](double when) {
        const double thickened = 1 - left_of(when - seen, art::trail_onset);
        return Tinted{view(shot.at(when)),
                      trail.tint.of(own).faded(trail.opacity * thickened * left_of(time - when, trail.life))};
    };
    const auto width_at = [&](double when) {
        const double share = std::lerp(trail.last_width, 1.0, left_of(time - when, trail.life));
        return std::max(trail.width.at(shot.power) * share * view.scale, 3.0);
    };
    for (double to = std::min<double>(time, shot.last_turn); to > oldest;) {
        const double from = shot.missile ? std::max(std::ceil(to) - 1, oldest) : oldest;
        streak(point_at(from), width_at(from), point_at(to), width_at(to));
        to = from;
    }
}

}  // namespace

void draw_in_the_air(const Projection& view, const Effect& effect, double time, Colour colour, bool shines) {
    for (const art::Emitter& emitter : art::catalogue().effects[static_cast<size_t>(effect.kind)]) {
        if (emitter.shines == shines) draw_particles(view, emitter, effect, time - effect.time, colour);
    }
}

void draw_in_the_air(const Projection& view, const Projectile& shot, double time, Colour colour,
                     bool shines) {
    const art::ShotArt& look = shot.missile ? art::catalogue().missile : art::catalogue().bullet;
    if (look.trail.shines == shines) draw_trail(view, look.trail, shot, time, colour);
    if (time <= first_seen(shot) || time > shot.last_turn - (shot.flying ? 0 : 0.2)) return;
    const Effect head{{}, time, shot.at(time), (shot.at(time) - shot.at(time - 0.5)).heading(), shot.power};
    if (!shines) draw_shape(view, look.body, head.position, head.heading, colour);
    for (const art::Emitter& emitter : look.head) {
        if (emitter.shines == shines) draw_particles(view, emitter, head, 0, colour);
    }
}

}  // namespace tankyard::arena::window
