#include "window/field/tank_art.hpp"

#include "window/ui/paint.hpp"

namespace tankyard::arena::window {
namespace {

constexpr Colour rubber = rgb(0x0c1017);
constexpr Colour steel = rgb(0x566378);
/// Below this scale the small parts are less than a pixel.
constexpr double least_detailed_scale = 0.45;

/// Draws one part of a machine in its own frame: x to its right, y ahead.
class Part {
public:
    Part(const Projection& view, Vec2 position, Angle heading)
        : origin_(view(position)), scale_(view.scale), ahead_{sin(heading), -cos(heading)} {}

    Vec2 at(Vec2 point) const {
        return origin_ + (Vec2{-ahead_.y, ahead_.x} * point.x + ahead_ * point.y) * scale_;
    }
    bool is_detailed() const { return scale_ >= least_detailed_scale; }

    /// The same part, moved towards the bottom right of the screen as its shadow is.
    Part shifted(double by) const {
        Part moved = *this;
        moved.origin_ += Vec2{0.6, 1} * (by * scale_);
        return moved;
    }

    void slab(double left, double back, double right, double front, Colour colour) const {
        polygon({at({left, back}), at({right, back}), at({right, front}), at({left, front})}, colour);
    }

    /// A convex shape from its right half, front first.
    void mirrored(std::initializer_list<Vec2> half, Colour colour) const {
        std::array<Vec2, 12> corners;
        size_t count = 0;
        for (const Vec2 point : half) {
            corners[count] = at(point);
            corners[2 * half.size() - ++count] = at({-point.x, point.y});
        }
        polygon(std::span(corners.data(), 2 * count), colour);
    }

    void round(Vec2 centre, double radius, Colour colour) const { disc(at(centre), radius * scale_, colour); }
    void stroke(std::array<Vec2, 3> points, double width, Colour colour) const {
        for (Vec2& point : points) point = at(point);
        polyline(points, colour, width * scale_);
    }

private:
    Vec2 origin_;
    double scale_;
    Vec2 ahead_;
};

void draw_tread(const Part& body, double middle, double run, Colour links) {
    constexpr double pitch = 6;
    constexpr double reach = 17;
    body.slab(middle - 4.2, -18, middle + 4.2, 18, rubber);
    if (!body.is_detailed()) return body.slab(middle - 3, -reach, middle + 3, reach, links.darker(0.3));
    const double first = run - std::floor(run / pitch) * pitch - reach - pitch;
    for (int link = 0; link < 7; ++link) {
        const double back = std::max(first + link * pitch, -reach);
        const double front = std::min(first + link * pitch + 3.6, reach);
        if (front > back + 0.2) body.slab(middle - 3.3, back, middle + 3.3, front, links);
    }
}

void draw_hull(const Part& body, const TankPose& pose, Colour paint, Colour links) {
    body.shifted(3.5).mirrored({{17, 19}, {19, 17}, {19, -17}, {17, -19}}, theme::black.faded(0.35));
    draw_tread(body, -13.8, pose.left_tread, links);
    draw_tread(body, 13.8, pose.right_tread, links);
    body.mirrored({{8.5, 17.5}, {13, 12}, {13, -14}, {11, -16.5}}, paint.darker(0.62));
    body.mirrored({{8, 16.4}, {11.9, 11.6}, {11.9, -13.6}, {10.5, -15.4}}, paint.darker(0.12));
    if (!body.is_detailed()) return;
    body.mirrored({{8, 16.4}, {11.9, 11.6}, {9, 9.5}}, paint.lighter(0.22));
    body.slab(-9, -13.5, 9, 9.5, paint);
    body.slab(-7, -14.6, 7, -10, paint.darker(0.6));
    for (const double x : {-4.5, -1.5, 1.5, 4.5}) body.slab(x - 0.7, -14, x + 0.7, -10.6, paint.darker(0.2));
}

void draw_turret(const Part& gun, Colour paint, double recoil, double heat) {
    const double tip = 27 - 5 * recoil;
    const auto outline = {Vec2{4.6, 9.6}, Vec2{8.8, 4}, Vec2{8.8, -5}, Vec2{5.4, -9.4}};
    gun.shifted(2.4).slab(-2.2, 6, 2.2, tip, theme::black.faded(0.3));
    gun.shifted(2.4).mirrored(outline, theme::black.faded(0.35));
    gun.slab(-2.5, 6, 2.5, tip, paint.darker(0.65));
    gun.slab(-1.5, 6, 1.5, tip, paint);
    gun.slab(-3.3, tip - 5, 3.3, tip, paint.darker(0.65));
    gun.slab(-2.3, tip - 4.1, 2.3, tip - 0.9, paint.lighter(0.2).mixed(theme::flame, heat));
    gun.mirrored(outline, paint.darker(0.68));
    gun.mirrored({{4.1, 8.5}, {7.7, 3.6}, {7.7, -4.6}, {4.9, -8.3}}, paint.darker(0.14));
    if (gun.is_detailed())
        gun.mirrored({{3.2, 6.6}, {5.8, 3}, {5.8, -3.8}, {3.8, -6.4}}, paint.lighter(0.12));
}

void draw_radar(const Part& radar, Colour paint) {
    const auto dish = {Vec2{7, 4.6}, Vec2{5.6, 1.2}, Vec2{2, -0.8}};
    radar.shifted(1.4).mirrored(dish, theme::black.faded(0.45));
    radar.round({0, -1}, 3, rubber);
    radar.mirrored(dish, paint.darker(0.6));
    radar.mirrored({{5.7, 3.9}, {4.9, 1.8}, {1.8, 0.1}}, paint);
    if (radar.is_detailed()) radar.slab(-0.6, 1, 0.6, 6.4, rubber);
}

}  // namespace

void draw_tank(const Projection& view, const TankPose& pose, const TankLook& look) {
    const Part body(view, pose.position, pose.body);
    draw_hull(body, pose, look.colours.body.lighter(0.8 * look.flash), steel);
    if (body.is_detailed()) {
        for (const double x : {-6.5, 6.5}) body.slab(x - 1.4, 14.2, x + 1.4, 16, rgb(0xfff4cf));
    }
    if (look.leader) body.stroke({{{-8, -14}, {0, -10.5}, {8, -14}}}, 2.6, theme::accent);
    draw_turret(Part(view, pose.position, pose.gun), look.colours.gun.lighter(0.8 * look.flash), look.recoil,
                look.gun_glow);
    if (look.has_radar) draw_radar(Part(view, pose.position, pose.radar), look.colours.radar);
}

void draw_wreck(const Projection& view, const TankPose& pose, const TankColours& colours) {
    const Colour burnt = colours.body.mixed(rgb(0x161b24), 0.86);
    glow(view(pose.position), 52 * view.scale, theme::black.faded(0.75));
    const Part body(view, pose.position, pose.body);
    draw_hull(body, pose, burnt, rgb(0x222a36));
    body.round({0, 0}, 6.5, rubber);
    draw_turret(Part(view, pose.position + along(pose.gun + 110_deg, 9), pose.gun + 50_deg), burnt, 1.5, 0);
}

void draw_missile(const Projection& view, Vec2 position, Angle heading, Colour colour) {
    const Part body(view, position, heading);
    body.mirrored({{1.5, -2}, {6, -9}, {1.5, -8}}, colour);
    body.mirrored({{2.2, 4}, {2.2, -8}}, rgb(0xe8edf4));
    body.mirrored({{0.3, 9.5}, {1.7, 7}, {2.2, 4}}, colour);
}

void draw_tank_badge(Box box, const TankColours& colours, bool alive) {
    const Projection view{box.centre(), box.height / 48};
    const auto dimmed = [&](Colour colour) { return alive ? colour : colour.mixed(theme::raised, 0.8); };
    TankLook look{colours};
    for (Colour* part : {&look.colours.body, &look.colours.gun, &look.colours.radar}) *part = dimmed(*part);
    draw_tank(view, {{-2, 0}, 90_deg, 90_deg, 90_deg}, look);
}

}  // namespace tankyard::arena::window
