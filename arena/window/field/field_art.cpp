#include "window/field/field_art.hpp"

#include "window/field/effect_art.hpp"
#include "window/field/field_labels.hpp"
#include "window/field/tank_art.hpp"
#include "window/ui/paint.hpp"

namespace tankyard::arena::window {
namespace {

constexpr double beam_fade_length = 520;
constexpr size_t max_beams = 24;
constexpr size_t max_tanks_with_tracks = 40;

/// 1 at `start`, fading to 0 over `life`.
double afterglow(double time, double start, double life) {
    return time < start ? 0 : std::max(0.0, 1 - (time - start) / life);
}

void draw_grid(const Projection& view, Field field) {
    const Box floor = view.of(field);
    const int pitch = view.scale < 0.3 ? 250 : 50;
    const auto tint = [&](int at) {
        return theme::floor.mixed(theme::marking, at % (2 * pitch) == 0 ? 0.085 : 0.04);
    };
    for (int x = pitch; x < field.width; x += pitch)
        fill({view({x * 1.0, 0}).x, floor.y, 1, floor.height}, tint(x));
    for (int y = pitch; y < field.height; y += pitch)
        fill({floor.x, view({0, y * 1.0}).y, floor.width, 1}, tint(y));
    const double radius = std::min(floor.width, floor.height) / 6;
    ring(floor.centre(), radius, theme::marking.faded(0.1), 2);
    ring(floor.centre(), radius / 8, theme::marking.faded(0.1), 2);
}

void draw_walls(Box floor) {
    const Box inner = floor.inset(std::min(26.0, floor.width / 8));
    const std::array<Vec2, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    const Colour shadow = theme::black.faded(0.38);
    for (size_t i = 0; i < corners.size(); ++i) {
        const Vec2 a = corners[i];
        const Vec2 b = corners[(i + 1) % corners.size()];
        shade({{floor.at(a.x, a.y), shadow},
               {floor.at(b.x, b.y), shadow},
               {inner.at(b.x, b.y), shadow.faded(0)},
               {inner.at(a.x, a.y), shadow.faded(0)}});
    }
    outline(floor.inset(-2), theme::wall, 3, 4);
    for (const Vec2 corner : corners) {
        const Vec2 tip = floor.inset(-2).at(corner.x, corner.y);
        const Vec2 inward = (Vec2{0.5, 0.5} - corner) * 52;
        polyline(std::array{tip + Vec2{inward.x, 0}, tip, tip + Vec2{0, inward.y}}, theme::accent, 4);
    }
}

void draw_track(const Projection& view, const TankHistory& history) {
    const std::vector<TankPose>& track = history.track;
    for (size_t i = 1; i < track.size(); ++i) {
        const double freshness = static_cast<double>(i) / static_cast<double>(track.size());
        const Colour mark = theme::black.faded(0.3 * freshness);
        const Vec2 across = along(track[i].body + 90_deg);
        const Vec2 ahead = along(track[i].body, 2.2);
        for (const double side : {-art::tread_offset, art::tread_offset}) {
            const Vec2 inside = track[i].position + across * (side - 3.4);
            const Vec2 outside = track[i].position + across * (side + 3.4);
            shade({{view(inside - ahead), mark},
                   {view(outside - ahead), mark},
                   {view(outside + ahead), mark},
                   {view(inside + ahead), mark}});
        }
    }
}

/// The wedge that the radar swept in this turn, brightest at its leading edge.
void draw_beam(const Projection& view, const Tank& tank, const TankPose& pose, Colour colour, double length) {
    constexpr int slices = 8;
    const Angle sweep = (tank.radar_heading - tank.beam_start).as_bearing();
    const Vec2 centre = view(pose.position);
    const auto rim = [&](double share) {
        return Tinted{view(pose.position + along(pose.radar - sweep * share, length)), colour.faded(0)};
    };
    for (int i = 0; i < slices; ++i) {
        const double share = static_cast<double>(i) / slices;
        shade({{centre, colour.faded(0.3 * (1 - 0.85 * share))}, rim(share), rim(share + 1.0 / slices)});
    }
    streak({centre, colour.faded(0.6)}, 3, rim(0), 3);
}

class FieldPainter {
public:
    FieldPainter(const Projection& view, const Player& player, const Viewpoint& viewpoint)
        : view_(view),
          player_(player),
          viewpoint_(viewpoint),
          tanks_(player.round().tanks()),
          stories_(player.scene().tanks()),
          time_(player.time()) {}

    void draw_ground() const {
        for (size_t seat = 0; seat < tanks_.size(); ++seat) {
            if (viewpoint_.hides(seat)) continue;
            if (tanks_.size() <= max_tanks_with_tracks) draw_track(view_, stories_[seat]);
            if (!is_standing(tanks_[seat], time_))
                draw_wreck(view_, player_.pose(seat), stories_[seat].colours);
        }
    }

    void draw_beams() const {
        const AdditiveBlend light;
        const auto alive = static_cast<size_t>(std::ranges::count(tanks_, true, &Tank::alive));
        const double strength =
            std::min(1.0, 1.5 / std::sqrt(static_cast<double>(alive) + 1)) *
            afterglow(std::max<double>(time_, player_.moment().turn), player_.moment().turn, 12);
        for (size_t seat = 0; seat < tanks_.size(); ++seat) {
            const bool chosen = seat == viewpoint_.selected;
            const bool wanted = chosen || (viewpoint_.beams && alive <= max_beams && !viewpoint_.hides(seat));
            if (!wanted || !tanks_[seat].alive || !tanks_[seat].scanned) continue;
            draw_beam(view_, tanks_[seat], player_.pose(seat), stories_[seat].colours.beam.faded(strength),
                      chosen || alive <= 2 ? rules::radar_range : beam_fade_length);
        }
    }

    void draw_tanks() const {
        for (size_t seat = 0; seat < tanks_.size(); ++seat) {
            const Tank& tank = tanks_[seat];
            const TankHistory& history = stories_[seat];
            const TankPose pose = player_.pose(seat);
            const double size = 80 * view_.scale;
            if (viewpoint_.hides(seat) || !is_standing(tank, time_)) continue;
            if (!is_visible(Box::around(view_(pose.position), size, size))) continue;
            if (tanks_.size() <= max_tanks_with_tracks)
                glow(view_(pose.position), size * 0.6, history.colours.key.faded(0.3));
            draw_tank(
                view_, pose,
                {history.colours, !tank.droid, tank.leader,
                 afterglow(time_, history.fired_turn, art::recoil_turns),
                 afterglow(time_, history.hit_turn - 0.5, art::flash_turns), heat_share(tank.gun_heat)});
        }
    }

    void draw_air(bool shines) const {
        for (const auto& shot : player_.scene().shots()) {
            if (!viewpoint_.hides(shot.owner))
                draw_in_the_air(view_, shot, time_, stories_[shot.owner].colours.bullet, shines);
        }
        for (const Effect& effect : player_.scene().effects()) {
            if (viewpoint_.hides(effect.seat) && viewpoint_.hides(effect.other_seat)) continue;
            const TankColours& colours = stories_[effect.other_seat].colours;
            draw_in_the_air(view_, effect, time_,
                            effect.kind == Effect::Kind::explosion ? colours.body : colours.bullet, shines);
        }
    }

private:
    const Projection& view_;
    const Player& player_;
    const Viewpoint& viewpoint_;
    std::span<const Tank> tanks_;
    const std::vector<TankHistory>& stories_;
    double time_;
};

}  // namespace

void draw_floor(const Projection& view, Field field) {
    fill(view.of(field), theme::floor);
    draw_grid(view, field);
    draw_walls(view.of(field));
}

void draw_field(const Projection& view, const Player& player, const Viewpoint& viewpoint) {
    const Field field = player.header().setup.rules.field;
    const FieldPainter painter(view, player, viewpoint);
    draw_floor(view, field);
    {
        const Clip walls(view.of(field));
        if (viewpoint.shows_only_what_it_sees()) fill(view.of(field), theme::black.faded(0.45));
        painter.draw_ground();
        painter.draw_beams();
    }
    painter.draw_tanks();
    painter.draw_air(false);
    {
        const AdditiveBlend light;
        painter.draw_air(true);
    }
    draw_field_labels(view, player, viewpoint);
}

}  // namespace tankyard::arena::window
