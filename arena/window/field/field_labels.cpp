#include "window/field/field_labels.hpp"

#include <fmt/format.h>

#include "window/field/tank_art.hpp"
#include "window/ui/name_text.hpp"
#include "window/ui/widgets.hpp"

namespace tankyard::arena::window {
namespace {

constexpr double max_name_width = 130;
/// With more tanks than this in view, names would hide the battle.
constexpr size_t max_named_tanks = 24;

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

/// A tank's name over its side's mark, its energy and its gun heat.
struct Tag {
    std::string_view name;
    const TankColours& colours;
    double opacity = 1;
    double energy_share = 0;
    double heat = 0;
};

double tank_reach(const Projection& view) {
    return art::barrel_length * view.scale + 3;
}

/// Puts each label above its tank, or else in the nearest place that is on the floor and free of other
/// labels.
class TagPlacer {
public:
    TagPlacer(const Projection& view, Field field) : view_(view), floor_(view.of(field)) {}

    void draw(Vec2 centre, const Tag& tag) {
        const std::optional<Box> place = tag.name.empty() ? std::nullopt : place_for(centre, tag.name);
        const bool below = place ? place->centre().y > centre.y : centre.y - reach() - 4 < floor_.y;
        const double mark = std::clamp(6.5 * view_.scale, 3.5, 6.0);
        const Box bar = Box::around(centre + Vec2{mark, below ? reach() : -reach()},
                                    std::clamp(40 * view_.scale, 16.0, 60.0), 4);
        const Colour colour = tag.colours.key.faded(tag.opacity);
        draw_mark(bar.at(0, 0.5) - Vec2{1.5 * mark, 0}, mark, tag.colours, tag.opacity);
        meter(bar, tag.energy_share, colour);
        fill({bar.x, bar.bottom() + 1, bar.width * heat_share(tag.heat), 1.5}, theme::flame);
        if (!place) return;
        if (!place->inset(0, -label_height).contains(bar.centre()))
            line(bar.centre(), place->centre(), colour.faded(0.6));
        labels_.push_back({*place, std::string(tag.name), colour.lighter(0.45)});
    }

    void add_label(Vec2 centre, const std::string& words, Colour colour) {
        if (const auto place = place_for(centre, words)) labels_.push_back({*place, words, colour});
    }

    /// Last, so that no bar or line crosses them.
    void draw_labels() const {
        for (const Label& label : labels_) {
            fill(label.box, theme::backdrop.faded(0.7), 5);
            name_text(label.box.inset(5, 0), label.words, Face::small_strong, label.colour, Align::centre);
        }
    }

private:
    struct Label {
        Box box;
        std::string words;
        Colour colour;
    };

    static constexpr double label_height = 17;
    static constexpr int max_rows_away = 12;

    double reach() const { return tank_reach(view_) + 3; }

    std::optional<Box> place_for(Vec2 centre, std::string_view words) const {
        if (!is_visible(Box::around(centre, 2 * reach(), 2 * reach()))) return std::nullopt;
        const double width = std::min(text_width(words, Face::small_strong), max_name_width) + 10;
        for (int row = 0; row < max_rows_away; ++row) {
            for (const double shift : {0.0, -width - 2, width + 2}) {
                const double x = std::max(std::min(centre.x + shift, floor_.right() - width / 2 - 2),
                                          floor_.x + width / 2 + 2);
                for (const double way : {-1.0, 1.0}) {
                    const double y = centre.y + way * (reach() + 16 + row * (label_height + 2));
                    const Box box = Box::around({x, y}, width, label_height);
                    if (is_free(box)) return box;
                }
            }
        }
        return std::nullopt;
    }

    bool is_free(Box box) const {
        const auto overlaps = [&](const Label& other) {
            return other.box.inset(-box.width / 2 - 1, -box.height / 2 - 1).contains(box.centre());
        };
        return box.y >= floor_.y && box.bottom() <= floor_.bottom() &&
               std::ranges::none_of(labels_, overlaps);
    }

    Projection view_;
    Box floor_;
    std::vector<Label> labels_;
};

/// Where the selected tank last saw the others, fading as the news grows old.
void draw_sightings(const Projection& view, const Player& player, size_t seat) {
    TagPlacer tags(view, player.header().setup.rules.field);
    const std::vector<Sighting>& sightings = player.scene().tanks()[seat].sightings;
    for (const auto& [turn, scan] : sightings) {
        const auto other = static_cast<size_t>(scan.tank);
        const TankHistory& history = player.scene().tanks()[other];
        const int age = player.moment().turn - turn;
        const double opacity = std::max(0.35, 1 - age / 40.0);
        const Colour colour = history.colours.key.faded(opacity);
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
        tags.draw(view(place), {named ? player.header().lineup.tank_names[other] : std::string_view(),
                                history.colours, opacity, scan.energy / history.full_energy});
        if (named && age > 0) tags.add_label(view(place), fmt::format("{} ago", age), theme::muted);
    }
    tags.draw_labels();
    for (const Event& event : player.round().tanks()[seat].events) {
        if (event.record.kind != TANKYARD_EVENT_MISSILE_SCAN) continue;
        const TankyardBullet& missile = event.missile_scan.missile;
        draw_shape(view, art::catalogue().missile.body, {missile.x, missile.y}, radians(missile.heading),
                   theme::bad);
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
            tags.add_label(centre, cause_in_words(*history.fault), theme::bad);
        } else if (is_standing(tanks[seat], player.time())) {
            const std::string_view name = player.header().lineup.tank_names[seat];
            tags.draw(centre, {all_named || chosen ? name : "", history.colours, 1,
                               tanks[seat].energy / history.full_energy, tanks[seat].gun_heat});
        }
    }
    tags.draw_labels();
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
