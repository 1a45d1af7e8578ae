#include "core/scene/art.hpp"

#include "core/scene/scene.hpp"

namespace tankyard::arena::art {
namespace {

using Corners = std::vector<Vec2>;
using enum Piece::Detail;
using Form = Emitter::Form;

constexpr Tint fixed(Colour colour) {
    return {colour, 1};
}
constexpr Tint lighter(double share) {
    return {theme::white, share};
}
constexpr Tint darker(double share) {
    return {theme::black, share};
}

constexpr Tint rubber = fixed(rgb(0x0c1017));
constexpr Tint steel = fixed(rgb(0x66748b));
constexpr Tint flame = fixed(theme::flame);
constexpr Tint white_hot = fixed(rgb(0xfff3d0));
constexpr Tint shadow = fixed(theme::black.faded(0.35));

Corners slab(double left, double back, double right, double front) {
    return {{left, back}, {right, back}, {right, front}, {left, front}};
}

/// From its right half, front first.
Corners mirrored(Corners corners) {
    for (size_t i = corners.size(); i-- > 0;) corners.push_back({-corners[i].x, corners[i].y});
    return corners;
}

Corners regular(int sides, double radius, Angle first = {}, Vec2 centre = {}) {
    Corners corners;
    for (int i = 0; i < sides; ++i) corners.push_back(centre + along(first + 360_deg * i / sides, radius));
    return corners;
}

void add_tread(Shape& hull, double middle, Piece::Motion motion) {
    hull.push_back({slab(middle - 4.2, -18, middle + 4.2, 18), rubber});
    hull.push_back(
        {slab(middle - 3, -tread_reach, middle + 3, tread_reach), fixed(rgb(0x475161)), {}, coarse});
    for (int link = -1; link < 6; ++link) {
        const double back = link * tread_pitch - tread_reach;
        hull.push_back({slab(middle - 3.3, back, middle + 3.3, back + 3.6), steel, motion, fine});
    }
}

Shape hull_shape() {
    Shape hull{{mirrored({{17, 19}, {19, 17}, {19, -17}, {17, -19}}), shadow, {}, any, 3.5}};
    add_tread(hull, -tread_offset, Piece::Motion::left_tread);
    add_tread(hull, tread_offset, Piece::Motion::right_tread);
    hull.insert(hull.end(),
                {{mirrored({{8.5, 17.5}, {13, 12}, {13, -14}, {11, -16.5}}), darker(0.62)},
                 {mirrored({{8, 16.4}, {11.9, 11.6}, {11.9, -13.6}, {10.5, -15.4}}), darker(0.08)},
                 {mirrored({{8, 16.4}, {11.9, 11.6}, {9, 9.5}}), lighter(0.22), {}, fine},
                 {slab(-9, -13.5, 9, 9.5), {}, {}, fine},
                 {slab(-7, -14.6, 7, -10), darker(0.6), {}, fine}});
    for (const double x : {-4.5, -1.5, 1.5, 4.5})
        hull.push_back({slab(x - 0.7, -14, x + 0.7, -10.6), darker(0.2), {}, fine});
    for (const double x : {-6.5, 6.5})
        hull.push_back({slab(x - 1.4, 14.2, x + 1.4, 16), fixed(rgb(0xfff4cf)), {}, fine});
    return hull;
}

Shape leader_badge_shape() {
    Shape chevron;
    for (const double x : {-8, 8})
        chevron.push_back({{{0, -9.1}, {x, -12.6}, {x, -15.4}, {0, -11.9}}, fixed(theme::accent)});
    return chevron;
}

Shape turret_shape() {
    const Corners outline = mirrored({{4.6, 9.6}, {8.8, 4}, {8.8, -5}, {5.4, -9.4}});
    return {{outline, shadow, {}, any, 2.4},
            {outline, darker(0.68)},
            {mirrored({{4.1, 8.5}, {7.7, 3.6}, {7.7, -4.6}, {4.9, -8.3}}), lighter(0.15)}};
}

Shape gun_shape() {
    constexpr double tip = barrel_length;
    constexpr auto recoil = Piece::Motion::recoil;
    return {{slab(-2.2, 6, 2.2, tip), shadow, recoil, any, 2.4},
            {slab(-2.5, 6, 2.5, tip), darker(0.65), recoil},
            {slab(-1.5, 6, 1.5, tip), {}, recoil},
            {slab(-3.3, tip - 5, 3.3, tip), darker(0.65), recoil},
            {.corners = slab(-2.3, tip - 4.1, 2.3, tip - 0.9),
             .tint = lighter(0.2),
             .motion = recoil,
             .heats = true},
            {mirrored({{3, 6.6}, {5.2, 3}, {5.2, -3.4}, {3.4, -5.8}}), {}, {}, fine}};
}

Shape radar_shape() {
    const Corners dish = mirrored({{7, 4.6}, {5.6, 1.2}, {2, -0.8}});
    return {{dish, shadow, {}, any, 1.4},
            {regular(12, 3, {}, {0, -1}), rubber},
            {dish, darker(0.6)},
            {mirrored({{5.7, 3.9}, {4.9, 1.8}, {1.8, 0.1}})},
            {slab(-0.6, 1, 0.6, 6.4), rubber, {}, fine}};
}

ShotArt bullet_art() {
    return {{.life = 7, .width = {4.2, 2.9}, .last_width = 0.4, .opacity = 0.9},
            {},
            {{.size = {6.4, 4.4}, .opacity = 0.5},
             {.form = Form::disc, .size = {1.3, 0.9}, .young = lighter(0.65)}}};
}

ShotArt missile_art() {
    return {{.shines = false,
             .life = Projectile::remembered_turns - 2,
             .width = {5},
             .last_width = 4,
             .tint = {rgb(0xc4ccd8), 0.75},
             .opacity = 0.55},
            {{{{1.5, -2}, {6, -9}, {1.5, -8}}},
             {{{-1.5, -2}, {-6, -9}, {-1.5, -8}}},
             {mirrored({{2.2, 4}, {2.2, -8}}), fixed(rgb(0xe8edf4))},
             {mirrored({{0.3, 9.5}, {1.7, 7}, {2.2, 4}})}},
            {{.size = {18}, .ahead = -8, .young = flame, .opacity = 0.55},
             {.form = Form::jet,
              .size = {8},
              .ahead = -8,
              .heading = 180_deg,
              .reach = {27},
              .reach_scatter = 0.35,
              .young = white_hot}}};
}

/// Builds one effect, from the bottom up.
struct Recipe {
    std::vector<Emitter> emitters;

    Recipe& add(const Emitter& emitter) {
        emitters.push_back(emitter);
        return *this;
    }

    Recipe& flash(Scaled size, double life, Tint tint, double ahead = 0) {
        add({.life = life,
             .size = size,
             .first_size = 0.6,
             .ahead = ahead,
             .young = tint,
             .opacity = 0.6,
             .fade = 2});
        const Scaled core{0.45 * size.base, 0.45 * size.per_power};
        return add({.life = life, .size = core, .first_size = 0.6, .ahead = ahead, .young = white_hot});
    }

    Recipe& muzzle_jet(Angle heading, Scaled reach) {
        return add({.form = Form::jet,
                    .life = 4,
                    .size = {5.4, 3},
                    .ahead = barrel_length,
                    .heading = heading,
                    .reach = reach,
                    .young = white_hot,
                    .old = flame});
    }

    Recipe& sparks(Scaled count, Angle fan, Scaled reach, double life, Tint tint) {
        return add({.form = Form::spark,
                    .life = life,
                    .count = count,
                    .size = {3.6},
                    .heading = 180_deg,
                    .fan = fan,
                    .reach = reach,
                    .reach_scatter = 0.65,
                    .life_scatter = 0.5,
                    .young = white_hot,
                    .old = tint,
                    .fade = 0.5});
    }

    Recipe& puffs(bool shines, double count, double reach, Scaled size, double life, Colour young,
                  Colour old) {
        return add({.shines = shines,
                    .life = life,
                    .count = {count},
                    .size = size,
                    .first_size = 0.45,
                    .fan = 180_deg,
                    .reach = {reach},
                    .reach_scatter = 0.8,
                    .life_scatter = 0.4,
                    .young = fixed(young),
                    .old = fixed(old)});
    }

    Recipe& shock_wave(double radius, double life, Tint tint) {
        return add({.form = Form::ring,
                    .life = life,
                    .size = {radius},
                    .first_size = 0,
                    .young = tint,
                    .opacity = 0.55,
                    .fade = 2});
    }

    Recipe& debris() {
        return add({.form = Form::shard,
                    .shines = false,
                    .life = Effect::longest_turns,
                    .count = {14},
                    .size = {3.5},
                    .fan = 180_deg,
                    .reach = {110},
                    .reach_scatter = 0.7,
                    .life_scatter = 0.4,
                    .young = darker(0.1),
                    .old = darker(0.6),
                    .fade = 0.35});
    }
};

std::vector<Emitter> emitters_of(Effect::Kind kind) {
    Recipe recipe;
    switch (kind) {
        case Effect::Kind::muzzle:
            recipe.flash({14, 8}, 5, flame, barrel_length).muzzle_jet({}, {13.5, 7.5});
            recipe.muzzle_jet(55_deg, {5.4, 3}).muzzle_jet(-55_deg, {5.4, 3});
            break;
        case Effect::Kind::hit:
            recipe.puffs(false, 3, 18, {9, 3}, 26, rgb(0x444a55).faded(0.6), rgb(0x7c8595).faded(0.5));
            recipe.flash({20, 10}, 10, flame).sparks({7, 4}, 100_deg, {34, 14}, 16, flame);
            break;
        case Effect::Kind::clash:
            recipe.flash({24}, 9, {}).shock_wave(26, 12, {}).sparks({8}, 180_deg, {40}, 14, {});
            break;
        case Effect::Kind::miss: recipe.flash({12, 5}, 8, {}).sparks({5}, 60_deg, {28}, 11, {}); break;
        case Effect::Kind::bump: recipe.sparks({4}, 120_deg, {30}, 10, fixed(theme::accent)); break;
        case Effect::Kind::explosion:
            recipe.puffs(false, 12, 62, {42}, Effect::longest_turns, rgb(0x0e0c0c), rgb(0x3c4048).faded(0.8));
            recipe.debris().flash({150}, 18, flame);
            recipe.puffs(true, 14, 54, {32}, 32, rgb(0xff8a20).faded(0.6), rgb(0xe04a00).faded(0.6));
            recipe.shock_wave(130, 24, fixed(rgb(0xffc890))).sparks({36}, 180_deg, {160}, 36, flame);
            break;
    }
    return recipe.emitters;
}

/// The least alike come first.
std::vector<Shape> mark_shapes() {
    const auto bar = [](Angle heading) {
        const Vec2 length = along(heading, 1.05);
        const Vec2 width = along(heading + 90_deg, 0.32);
        return Piece{{length + width, width - length, -length - width, length - width}};
    };
    const auto wedge = [](Angle heading) {
        return Piece{{along(heading, -0.2), along(heading - 45_deg, 1.25), along(heading + 45_deg, 1.25)}};
    };
    return {{{regular(20, 0.95)}},
            {{regular(3, 1.25, {}, {0, -0.3})}},
            {{regular(4, 1.2, 45_deg)}},
            {bar({}), bar(90_deg)},
            {{regular(4, 1.15)}},
            {{regular(3, 1.25, 180_deg, {0, 0.3})}},
            {bar(45_deg), bar(-45_deg)},
            {wedge({}), wedge(180_deg)},
            {{slab(-1, 0.2, 1, 0.85)}, {slab(-1, -0.85, 1, -0.2)}},
            {wedge(90_deg), wedge(-90_deg)},
            {{slab(0.2, -1, 0.85, 1)}, {slab(-0.85, -1, -0.2, 1)}},
            {{slab(-1, 0.35, 1, 1)}, {slab(-0.33, -1, 0.33, 0.5)}}};
}

}  // namespace

const Catalogue& catalogue() {
    static const Catalogue all = [] {
        Catalogue made{hull_shape(),  leader_badge_shape(), turret_shape(), gun_shape(),
                       radar_shape(), bullet_art(),         missile_art(),  {},
                       mark_shapes()};
        for (int kind = 0; kind <= static_cast<int>(Effect::Kind::explosion); ++kind)
            made.effects.push_back(emitters_of(static_cast<Effect::Kind>(kind)));
        return made;
    }();
    return all;
}

}  // namespace tankyard::arena::art
