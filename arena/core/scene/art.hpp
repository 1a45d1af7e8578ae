// What tanks, shots, effects and the sides' marks look like, as data. window/field draws it, and so does the
// browser's viewer, which gets it through web/art_script. Lengths are in the field's units, and times in
// turns.
#pragma once

#include <tankyard/vec2.hpp>

#include <vector>

#include "core/scene/colour.hpp"

namespace tankyard::arena::art {

/// A colour made from its owner's. With a share of 1 it is fixed.
struct Tint {
    Colour towards{};
    double share = 0;

    constexpr Colour of(Colour own) const { return own.mixed(towards, share); }
};

/// A convex polygon, with x to the right and y ahead.
struct Piece {
    enum class Motion { none, recoil, left_tread, right_tread };
    /// Whether it is drawn at any scale, only from least_fine_scale up, or only below that.
    enum class Detail { any, fine, coarse };

    std::vector<Vec2> corners;
    Tint tint{};
    Motion motion = Motion::none;
    Detail detail = Detail::any;
    /// How far it is moved along shadow_way, whichever way the shape faces.
    double drop = 0;
    /// It takes the colour of flame as the gun heats.
    bool heats = false;
};

/// From the bottom up.
using Shape = std::vector<Piece>;

/// An amount that grows with a shot's power.
struct Scaled {
    double base = 0;
    double per_power = 0;

    constexpr double at(double power) const { return base + per_power * power; }
};

/// Particles that leave one place together, fast at first. Each is a function of its age alone.
struct Emitter {
    /// `size` is a radius, but the width of a spark's head and of a jet's base.
    enum class Form { glow, disc, ring, spark, jet, shard };

    Form form = Form::glow;
    /// It adds light to what is under it. Otherwise it covers that.
    bool shines = true;
    double life = 1;
    Scaled count{1};
    Scaled size{};
    /// The share of its size that it starts with.
    double first_size = 1;
    /// Where they start, along the effect's heading.
    double ahead = 0;
    /// From the effect's heading, give or take `fan`.
    Angle heading{};
    Angle fan{};
    Scaled reach{};
    /// Each particle's reach and life are less by a random share, up to these.
    double reach_scatter = 0;
    double life_scatter = 0;
    Tint young{};
    Tint old = young;
    double opacity = 1;
    /// The opacity falls as this power of the life that is left.
    double fade = 1;
};

struct Trail {
    bool shines = true;
    double life = 0;
    Scaled width{};
    /// The share of its width that it ends with.
    double last_width = 1;
    Tint tint{};
    double opacity = 1;
};

struct ShotArt {
    Trail trail;
    Shape body;
    /// Drawn at age 0.
    std::vector<Emitter> head;
};

inline constexpr Vec2 shadow_way{0.6, -1};
inline constexpr double least_fine_scale = 0.45;
inline constexpr double barrel_length = 27;
inline constexpr double recoil_length = 5;
inline constexpr double recoil_turns = 7;
/// A tank that is hit whitens by this share, for this long.
inline constexpr double flash_share = 0.8;
inline constexpr double flash_turns = 4;
/// A tread's middle is this far from the tank's. Its links repeat at the pitch, and are cut off at the reach.
inline constexpr double tread_offset = 13.8;
inline constexpr double tread_pitch = 6;
inline constexpr double tread_reach = 17;
/// Of a spark's life: how far its tail lags.
inline constexpr double spark_lag = 0.14;
inline constexpr double ring_width = 5;
/// A trail thickens for this long after it leaves the barrel.
inline constexpr double trail_onset = 3;

/// A wreck is a hull and a gun that has been thrown off it, both burnt, over a scorch.
inline constexpr Tint burnt{rgb(0x161b24), 0.8};
inline constexpr double scorch_radius = 52;
inline constexpr Angle wreck_throw_bearing = 110_deg;
inline constexpr double wreck_throw = 9;
inline constexpr Angle wreck_twist = 50_deg;

struct Catalogue {
    /// The turret turns with the gun, but has the hull's colour, so that a small tank is of one colour.
    Shape hull, leader_badge, turret, gun, radar;
    ShotArt bullet, missile;
    /// By Effect::Kind.
    std::vector<std::vector<Emitter>> effects;
    /// One for each side colour, reaching about 1 from the centre.
    std::vector<Shape> marks;
};

const Catalogue& catalogue();

}  // namespace tankyard::arena::art
