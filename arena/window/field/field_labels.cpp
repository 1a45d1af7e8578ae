#include "window/field/field_labels.hpp"

#include <fmt/format.h>

#include "window/field/tank_art.hpp"
#include "window/ui/widgets.hpp"

namespace tankyard::arena::window {
namespace {

constexpr double max_name_width = 130;
/// With more tanks than this in view, names would hide the battle.
constexpr size_t max_named_tanks = 24;

void shadowed_text(Box box, std::string_view words, Face face, Colour colour) {
    const double width = std::min(text_width(words, face), box.width);
    fill(Box::around(box.centre(), width + 10, box.height), theme::backdrop.faded(0.6), 5);
    text(box, words, face, colour, Align::centre);
}

void draw_drawing(const Projection& view, const Drawing& drawing) {
    const TankyardDrawing& shape = drawing.shape;
    const Colour colour = rgba(shape.colour);
    const Vec2 first = view({shape.x, shape.y});
    const Vec2 second = view({shape.a, shape.b});
    const Box box{std::min(first.x, second.x), std::min(first.y, second.y), std::fabs(first.x - second.x),
                  std::fabs(first.y - second.y)};
    const double radius = std::fabs(shape.a) * view.scale;
    switch (shape.shape) {
        case TANKYARD_SHAPE_LINE: return line(first, second, colour, 1.3);
        case TANKYARD_SHAPE_CIRCLE:
            return shape.filled ? disc(first, radius, colour) : ring(first, radius, colour, 1.3);
        case TANKYARD_SHAPE_RECTANGLE: return shape.filled ? fill(box, colour) : outline(box, colour, 0, 1.3);
        case TANKYARD_SHAPE_TEXT:
            text({first.x, first.y - 16, 600, 16}, drawing.text, Face::small, colour);
            return;
        default: return;
    }
}

void draw_brackets(Vec2 centre, double reach, Colour colour) {
    for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}}) {
        const Vec2 tip = centre + corner * reach;
        const Vec2 arm = corner * (reach * 0.4);
        polyline(std::array{tip - Vec2{arm.x, 0}, tip, tip - Vec2{0, arm.y}}, colour, 2);
    }
}

/// A tank's name over its energy and gun heat.
struct Tag {
    std::string_view name;
    Colour colour;
    double energy_share = 0;
    double heat = 0;
};

double tank_reach(const Projection& view) {
    return 27 * view.scale + 3;
}

/// Puts each tag above its tank, or below it if a wall or an earlier tag is in the way.
class TagPlacer {
public:
    TagPlacer(const Projection& view, Field field) : view_(view), floor_(view.of(field)) {}

    void draw(Vec2 centre, const Tag& tag) {
        const double width = std::min(text_width(tag.name, Face::small_strong), max_name_width);
        const double x =
            std::max(std::min(centre.x, floor_.right() - width / 2 - 7), floor_.x + width / 2 + 7);
        const double reach = tank_reach(view_) + 3;
        const auto name_box = [&](double way) {
            return Box::around({x, centre.y + way * (reach + 14)}, width, 17);
        };
        const double way = hindrance(name_box(1)) < hindrance(name_box(-1)) ? 1 : -1;
        const Box bar =
            Box::around(centre + Vec2{0, way * reach}, std::clamp(44 * view_.scale, 16.0, 64.0), 4);
        meter(bar, tag.energy_share, tag.energy_share < 0.2 ? theme::bad : tag.colour);
        fill({bar.x, bar.bottom() + 1, bar.width * heat_share(tag.heat), 1.5}, theme::flame);
        if (tag.name.empty() || !is_visible(name_box(way))) return;
        shadowed_text(taken_.emplace_back(name_box(way)), tag.name, Face::small_strong,
                      tag.colour.lighter(0.45));
    }

private:
    int hindrance(Box box) const {
        if (box.y < floor_.y || box.bottom() > floor_.bottom()) return 2;
        const auto overlaps = [&](Box other) {
            return other.inset(-box.width / 2 - 8, -box.height / 2).contains(box.centre());
        };
        return std::ranges::any_of(taken_, overlaps) ? 1 : 0;
    }

    Projection view_;
    Box floor_;
    std::vector<Box> taken_;
};

/// Where the selected tank last saw the others, fading as the news grows old.
void draw_sightings(const Projection& view, const Player& player, size_t seat) {
    TagPlacer tags(view, player.header().setup.rules.field);
    const std::vector<Sighting>& sightings = player.scene().tanks()[seat].sightings;
    for (const auto& [turn, scan] : sightings) {
        const auto other = static_cast<size_t>(scan.tank);
        const TankHistory& history = player.scene().tanks()[other];
        const int age = player.moment().turn - turn;
        const Colour colour = history.colours.key.faded(std::max(0.35, 1 - age / 40.0));
        const Vec2 place{scan.x, scan.y};
        const Vec2 ahead = along(radians(scan.heading), 17);
        const Vec2 side{ahead.y, -ahead.x};
        const Box hull =
            Box::around(view(place), rules::tank_size * view.scale, rules::tank_size * view.scale);
        fill(hull, colour.faded(0.16), 3);
        outline(hull, colour, 3, 1.5);
        polygon({view(place + ahead * 0.7), view(place - ahead * 0.5 + side * 0.45),
                 view(place - ahead * 0.5 - side * 0.45)},
                colour);
        line(view(place), view(place + along(radians(scan.heading), scan.speed * 6)), colour, 1.5);
        const bool named = sightings.size() <= max_named_tanks;
        tags.draw(view(place), {named ? player.header().lineup.tank_names[other] : std::string_view(), colour,
                                scan.energy / history.full_energy});
        if (named && age > 0) {
            text(Box::around({hull.centre().x, hull.bottom() + 11}, 120, 16), fmt::format("{} ago", age),
                 Face::small, theme::muted, Align::centre);
        }
    }
    for (const Event& event : player.round().tanks()[seat].events) {
        if (event.record.kind != TANKYARD_EVENT_MISSILE_SCAN) continue;
        const TankyardBullet& missile = event.missile_scan.missile;
        draw_missile(view, {missile.x, missile.y}, radians(missile.heading), theme::bad);
    }
}

void draw_tags(const Projection& view, const Player& player, const Viewpoint& viewpoint) {
    TagPlacer tags(view, player.header().setup.rules.field);
    const std::span<const Tank> tanks = player.round().tanks();
    const auto is_in_view = [&](const Tank& tank) {
        return tank.alive && is_visible(Box::around(view(tank.motion.position), 40, 40));
    };
    const bool all_named = static_cast<size_t>(std::ranges::count_if(tanks, is_in_view)) <= max_named_tanks;
    for (size_t seat = 0; seat < tanks.size(); ++seat) {
        if (viewpoint.hides(seat)) continue;
        const TankHistory& history = player.scene().tanks()[seat];
        const Vec2 centre = view(player.pose(seat).position);
        const bool chosen = seat == viewpoint.selected;
        if (chosen) draw_brackets(centre, tank_reach(view) - 2, theme::white.faded(0.85));
        if (history.fault) {
            shadowed_text(Box::around(centre, 160, 19), cause_in_words(*history.fault), Face::small_strong,
                          theme::bad);
        } else if (is_standing(tanks[seat], player.time())) {
            const std::string_view name = player.header().lineup.tank_names[seat];
            tags.draw(centre, {all_named || chosen ? name : "", history.colours.key,
                               tanks[seat].energy / history.full_energy, tanks[seat].gun_heat});
        }
    }
}

}  // namespace

void draw_field_labels(const Projection& view, const Player& player, const Viewpoint& viewpoint) {
    const std::vector<TankHistory>& histories = player.scene().tanks();
    for (size_t seat = 0; seat < histories.size(); ++seat) {
        if (viewpoint.selected ? seat != viewpoint.selected : !viewpoint.all_drawings) continue;
        const Clip walls(view.of(player.header().setup.rules.field));
        for (const Drawing& drawing : histories[seat].debug.drawings) draw_drawing(view, drawing);
    }
    if (viewpoint.shows_only_what_it_sees()) draw_sightings(view, player, *viewpoint.selected);
    draw_tags(view, player, viewpoint);
}

}  // namespace tankyard::arena::window
