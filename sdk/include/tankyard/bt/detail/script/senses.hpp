// What a script can read of the battle: tank.energy, target.distance, hit_wall.age and the rest.
#pragma once

#include <tankyard/bt/detail/event_log.hpp>
#include <tankyard/bt/detail/suggestions.hpp>
#include <tankyard/bt/variable.hpp>

namespace tankyard::bt::detail {

inline void set_point(Value& value, Vec2 point) {
    value.text.assign(NumberText(point.x).view()).append(";").append(NumberText(point.y).view());
    value.is_text = true;
}

/// What a sense is given to look at.
struct View {
    const TreeBot& bot;
    const EventLog& events;
    /// For the senses of events: which one is meant.
    Event event;
    /// For the senses of the target, which are not asked when there is none.
    const Enemy* enemy;

    const EventLog::Latest& latest() const { return events.latest(event); }
    Vec2 target_position() const { return enemy->mover().position; }
    /// Its velocity across the line of sight, clockwise round the tank, and along it, towards the tank.
    Vec2 target_motion() const {
        const Vec2 sight = along(bot.direction_to(target_position()));
        const Vec2 velocity = enemy->latest().velocity();
        return {cross(velocity, sight), -dot(velocity, sight)};
    }
    double missile(double (*measure)(const TreeBot&, Vec2), double otherwise) const {
        const auto known = bot.situation().missile();
        return known ? measure(bot, known->position) : otherwise;
    }
};

struct SenseField {
    std::string_view name;
    /// Null for a text.
    double (*number)(const View& view);
    void (*text)(const View& view, Value& to) = nullptr;
};

/// From the tank's centre to the wall that its motion leads to.
inline double room_ahead(const TreeBot& bot) {
    const Vec2 way = along(bot.heading(), bot.speed() < 0 ? -1 : 1);
    const auto room = [](double at, double size, double step) {
        return step == 0 ? very_far : ((step > 0 ? size : 0) - at) / step;
    };
    return std::fmin(room(bot.position().x, bot.field().width, way.x),
                     room(bot.position().y, bot.field().height, way.y));
}

// Angles are in degrees. A bearing counts from the body's heading, and a heading or a direction from north.
// clang-format off
inline constexpr SenseField tank_fields[] = {
    {"x",                    [](const View& v) { return v.bot.position().x; }},
    {"y",                    [](const View& v) { return v.bot.position().y; }},
    {"position", nullptr,    [](const View& v, Value& to) { set_point(to, v.bot.position()); }},
    {"heading",              [](const View& v) { return v.bot.heading().degrees(); }},
    {"speed",                [](const View& v) { return v.bot.speed(); }},
    {"energy",               [](const View& v) { return v.bot.energy(); }},
    {"gun_heading",          [](const View& v) { return v.bot.gun_heading().degrees(); }},
    {"gun_heat",             [](const View& v) { return v.bot.gun_heat(); }},
    {"radar_heading",        [](const View& v) { return v.bot.radar_heading().degrees(); }},
    {"distance_remaining",   [](const View& v) { return v.bot.distance_remaining(); }},
    {"turn_remaining",       [](const View& v) { return v.bot.turn_remaining().degrees(); }},
    {"gun_turn_remaining",   [](const View& v) { return v.bot.gun_turn_remaining().degrees(); }},
    {"radar_turn_remaining", [](const View& v) { return v.bot.radar_turn_remaining().degrees(); }},
    {"wall_distance",        [](const View& v) { return v.bot.field().wall_distance(v.bot.position()); }},
    {"wall_ahead",           [](const View& v) { return room_ahead(v.bot); }},
    {"id",                   [](const View& v) -> double { return v.bot.id(); }},
    {"is_leader",            [](const View& v) -> double { return v.bot.is_leader(v.bot.id()); }},
};

inline constexpr SenseField target_fields[] = {
    {"known",             [](const View&) { return 1.0; }},
    {"seen",              [](const View& v) -> double { return v.enemy->age() < sight_turns; }},
    {"age",               [](const View& v) -> double { return v.enemy->age(); }},
    {"x",                 [](const View& v) { return v.target_position().x; }},
    {"y",                 [](const View& v) { return v.target_position().y; }},
    {"position", nullptr, [](const View& v, Value& to) { set_point(to, v.target_position()); }},
    {"distance",          [](const View& v) { return v.bot.distance_to(v.target_position()); }},
    {"direction",         [](const View& v) { return v.bot.direction_to(v.target_position()).degrees(); }},
    {"bearing",           [](const View& v) { return v.bot.bearing_to(v.target_position()).degrees(); }},
    {"heading",           [](const View& v) { return v.enemy->latest().heading.degrees(); }},
    {"speed",             [](const View& v) { return v.enemy->latest().speed; }},
    {"turn_rate",         [](const View& v) { return v.enemy->scans().turn_rate().degrees(); }},
    {"lateral_speed",     [](const View& v) { return v.target_motion().x; }},
    {"closing_speed",     [](const View& v) { return v.target_motion().y; }},
    {"energy",            [](const View& v) { return v.enemy->latest().energy; }},
    {"id",                [](const View& v) -> double { return v.enemy->id(); }},
    {"name", nullptr,     [](const View& v, Value& to) { to.text = v.bot.name_of(v.enemy->id()); }},
};

inline constexpr SenseField field_fields[] = {
    {"width",  [](const View& v) { return v.bot.field().width; }},
    {"height", [](const View& v) { return v.bot.field().height; }},
};

inline constexpr SenseField battle_fields[] = {
    {"turn",         [](const View& v) -> double { return v.bot.turn_number(); }},
    {"round",        [](const View& v) -> double { return v.bot.round_number(); }},
    {"rounds",       [](const View& v) -> double { return v.bot.round_count(); }},
    {"enemies",      [](const View& v) -> double { return v.bot.enemies_alive(); }},
    {"teammates",    [](const View& v) -> double { return v.bot.teammates_alive(); }},
    {"gun_cooling",  [](const View& v) { return v.bot.gun_cooling(); }},
    {"has_missiles", [](const View& v) -> double { return v.bot.has_missiles(); }},
};

inline constexpr SenseField missile_fields[] = {
    {"distance", [](const View& v) {
        return v.missile([](const TreeBot& bot, Vec2 at) { return bot.distance_to(at); }, very_far); }},
    {"bearing", [](const View& v) {
        return v.missile([](const TreeBot& bot, Vec2 at) { return bot.bearing_to(at).degrees(); }, 0); }},
};

inline constexpr SenseField event_fields[] = {
    {"now",     [](const View& v) -> double { return v.events.age(v.event) == 0; }},
    {"age",     [](const View& v) { return v.events.age(v.event); }},
    {"count",   [](const View& v) -> double { return v.latest().count; }},
    {"total",   [](const View& v) -> double { return v.latest().total; }},
    {"power",   [](const View& v) { return v.latest().power; }},
    {"damage",  [](const View& v) { return v.latest().damage; }},
    {"bearing", [](const View& v) { return v.latest().bearing.degrees(); }},
};
// clang-format on

class Sense {
public:
    /// Nothing if there is none of that name.
    [[gnu::cold]] static std::optional<Sense> named(std::string_view name) {
        const size_t dot = name.find('.');
        std::optional<Sense> found;
        if (dot == std::string_view::npos) return found;
        for_each([&](std::string_view group, const Sense& sense) {
            if (group == name.substr(0, dot) && sense.field_->name == name.substr(dot + 1)) found = sense;
        });
        return found;
    }

    [[gnu::cold]] static std::vector<std::string> names() {
        std::vector<std::string> all;
        for_each([&](std::string_view group, const Sense& sense) {
            all.push_back(std::string(group).append(".").append(sense.field_->name));
        });
        return all;
    }

    Kinds kinds() const { return field_->number ? number_kind : text_kind; }

    void read(const TreeBot& bot, const EventLog& events, Value& to) const {
        const View view{bot, events, event_, bot.situation().target()};
        to.is_text = !field_->number;
        if (of_target_ && !view.enemy) {
            const std::string_view name = field_->name;
            to.number = name == "age" || name == "distance" ? very_far : name == "id" ? no_tank : 0;
            to.text = name == "position" ? "0;0" : "";
        } else if (field_->number) {
            to.number = field_->number(view);
        } else {
            field_->text(view, to);
        }
    }

private:
    template <class Visit>
    static void for_each(Visit visit) {
        const auto visit_group = [&](std::string_view group, std::span<const SenseField> fields,
                                     size_t event) {
            for (const SenseField& field : fields) {
                Sense sense;
                sense.field_ = &field;
                sense.event_ = static_cast<Event>(event);
                sense.of_target_ = fields.data() == target_fields;
                visit(group, sense);
            }
        };
        visit_group("tank", tank_fields, 0);
        visit_group("target", target_fields, 0);
        visit_group("field", field_fields, 0);
        visit_group("battle", battle_fields, 0);
        visit_group("missile", missile_fields, 0);
        for (size_t i = 0; i < std::size(event_names); ++i) visit_group(event_names[i], event_fields, i);
    }

    const SenseField* field_ = nullptr;
    Event event_{};
    bool of_target_ = false;
};

[[gnu::cold]] inline std::string unknown_sense(std::string_view name) {
    return "there is no sense " + in_quotes(name) + suggestion(name, Sense::names());
}

}  // namespace tankyard::bt::detail
