#pragma once

#include "core/scene/art.hpp"
#include "core/scene/scene.hpp"
#include "window/field/camera.hpp"

namespace tankyard::arena::window {

struct ShapeLook {
    /// By Piece::Motion: how far ahead those pieces are.
    std::array<double, 4> motions{};
    double heat = 0;
    /// Over all but the shadows.
    art::Tint finish{};
};

void draw_shape(const Projection& view, const art::Shape& shape, Vec2 place, Angle heading, Colour paint,
                const ShapeLook& look = {});

struct TankLook {
    TankColours colours;
    bool has_radar = true;
    bool leader = false;
    /// Each from 0 to 1.
    double recoil = 0;
    double flash = 0;
    double gun_glow = 0;
};

/// From 0 to 1, which is the heat of a shot at full power.
inline double heat_share(double gun_heat) {
    return std::min(gun_heat / rules::gun_heat(rules::max_power), 1.0);
}

void draw_tank(const Projection& view, const TankPose& pose, const TankLook& look);
void draw_wreck(const Projection& view, const TankPose& pose, const TankColours& colours);

/// The side's mark, on a dark disc. `centre` is on the screen.
void draw_mark(Vec2 centre, double radius, const TankColours& colours, double opacity = 1);

/// A tank that fills a box in a panel.
void draw_tank_badge(Box box, const TankColours& colours, bool alive = true);

}  // namespace tankyard::arena::window
