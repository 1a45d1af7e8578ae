#include "window/field/tank_art.hpp"

#include "window/ui/paint.hpp"

namespace tankyard::arena::window {

void draw_shape(const Projection& view, const art::Shape& shape, Vec2 place, Angle heading, Colour paint,
                const ShapeLook& look) {
    using art::Piece;
    const Vec2 ahead = along(heading);
    const Vec2 right{ahead.y, -ahead.x};
    const auto left_out = view.scale < art::least_fine_scale ? Piece::Detail::fine : Piece::Detail::coarse;
    std::vector<Vec2> corners;
    for (const Piece& piece : shape) {
        if (piece.detail == left_out) continue;
        const bool is_link =
            piece.motion == Piece::Motion::left_tread || piece.motion == Piece::Motion::right_tread;
        corners.clear();
        for (const Vec2 corner : piece.corners) {
            double y = corner.y + look.motions[static_cast<size_t>(piece.motion)];
            if (is_link) y = std::clamp(y, -art::tread_reach, art::tread_reach);
            corners.push_back(view(place + right * corner.x + ahead * y + art::shadow_way * piece.drop));
        }
        // Smoothing would make a line of a link that has been cut away.
        if (is_link && distance(corners.front(), corners.back()) < 0.2 * view.scale) continue;
        const Colour colour = piece.tint.of(paint).mixed(theme::flame, piece.heats ? look.heat : 0);
        polygon(corners, piece.drop > 0 ? colour : look.finish.of(colour));
    }
}

void draw_tank(const Projection& view, const TankPose& pose, const TankLook& look) {
    const art::Catalogue& shapes = art::catalogue();
    const auto link = [](double run) { return run - std::floor(run / art::tread_pitch) * art::tread_pitch; };
    const ShapeLook moved{
        {0, -art::recoil_length * look.recoil, link(pose.left_tread), link(pose.right_tread)}, look.gun_glow};
    const double flash = art::flash_share * look.flash;
    draw_shape(view, shapes.hull, pose.position, pose.body, look.colours.body.lighter(flash), moved);
    if (look.leader) draw_shape(view, shapes.leader_badge, pose.position, pose.body, look.colours.key);
    draw_shape(view, shapes.turret, pose.position, pose.gun, look.colours.body.lighter(flash));
    draw_shape(view, shapes.gun, pose.position, pose.gun, look.colours.gun.lighter(flash), moved);
    if (look.has_radar) draw_shape(view, shapes.radar, pose.position, pose.radar, look.colours.radar);
}

void draw_wreck(const Projection& view, const TankPose& pose, const TankColours& colours) {
    const ShapeLook burnt{.finish = art::burnt};
    glow(view(pose.position), art::scorch_radius * view.scale, theme::black.faded(0.75));
    draw_shape(view, art::catalogue().hull, pose.position, pose.body, colours.body, burnt);
    const Vec2 thrown = pose.position + along(pose.gun + art::wreck_throw_bearing, art::wreck_throw);
    for (const art::Shape* shape : {&art::catalogue().turret, &art::catalogue().gun})
        draw_shape(view, *shape, thrown, pose.gun + art::wreck_twist, colours.body, burnt);
}

void draw_mark(Vec2 centre, double radius, const TankColours& colours, double opacity) {
    disc(centre, 1.45 * radius, theme::backdrop.faded(0.8 * opacity));
    draw_shape({centre, radius}, art::catalogue().marks[colours.mark], {}, {}, colours.key.faded(opacity));
}

void draw_tank_badge(Box box, const TankColours& colours, bool alive) {
    const Projection view{box.centre(), box.height / 48};
    const auto dimmed = [&](Colour colour) { return alive ? colour : colour.mixed(theme::raised, 0.8); };
    TankLook look{colours};
    for (Colour* part : {&look.colours.body, &look.colours.gun, &look.colours.radar}) *part = dimmed(*part);
    draw_tank(view, {{-2, 0}, 90_deg, 90_deg, 90_deg}, look);
}

}  // namespace tankyard::arena::window
