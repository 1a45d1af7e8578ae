#include "tournament/store/conditions_json.hpp"

#include <fmt/format.h>

#include "support/text.hpp"
#include "tournament/store/json.hpp"

namespace tankyard::arena {
namespace {

Json conditions_object(const Conditions& conditions) {
    const BattleRules& rules = conditions.rules;
    Json starts = Json::array();
    for (const StartPosition& start : rules.starts) {
        // Degrees would not give the same bits back.
        starts.push_back({{"x", or_null(start.x)},
                          {"y", or_null(start.y)},
                          {"heading_radians", start.heading ? Json(start.heading->radians()) : Json()}});
    }
    return {{"seed", conditions.seed},
            {"rules",
             {{"rule_set", name_of(rules.rule_set)},
              {"width", rules.field.width},
              {"height", rules.field.height},
              {"rounds", rules.rounds},
              {"gun_cooling", rules.gun_cooling},
              {"inactivity", rules.inactivity_turns},
              {"hide_names", rules.hide_names},
              {"start_positions", starts}}},
            {"limits",
             {{"round_seconds", conditions.limits.round_seconds},
              {"turn_seconds", conditions.limits.turn_seconds},
              {"memory_bytes", conditions.limits.memory_bytes}}}};
}

std::optional<double> number_or_nothing(const Json& value) {
    if (value.is_null()) return std::nullopt;
    return value.get<double>();
}

Conditions conditions_in(const Json& object) {
    Conditions conditions;
    object.at("seed").get_to(conditions.seed);
    const Json& given = object.at("rules");
    BattleRules& rules = conditions.rules;
    rules.rule_set = given.at("rule_set") == name_of(RuleSet::guided) ? RuleSet::guided : RuleSet::classic;
    given.at("width").get_to(rules.field.width);
    given.at("height").get_to(rules.field.height);
    given.at("rounds").get_to(rules.rounds);
    given.at("gun_cooling").get_to(rules.gun_cooling);
    given.at("inactivity").get_to(rules.inactivity_turns);
    given.at("hide_names").get_to(rules.hide_names);
    for (const Json& start : given.at("start_positions")) {
        const auto heading = number_or_nothing(start.at("heading_radians"));
        rules.starts.push_back({number_or_nothing(start.at("x")), number_or_nothing(start.at("y")),
                                heading ? std::optional(radians(*heading)) : std::nullopt});
    }
    const Json& limits = object.at("limits");
    limits.at("round_seconds").get_to(conditions.limits.round_seconds);
    limits.at("turn_seconds").get_to(conditions.limits.turn_seconds);
    limits.at("memory_bytes").get_to(conditions.limits.memory_bytes);
    return conditions;
}

void add_differences(const Json& found, const Json& wanted, std::vector<std::string>& differences) {
    for (const auto& [key, value] : found.items()) {
        if (value.is_object()) {
            add_differences(value, wanted.at(key), differences);
        } else if (value != wanted.at(key)) {
            differences.push_back(fmt::format("{} is {}, not {}", key, shortened(value.dump(), 100),
                                              shortened(wanted.at(key).dump(), 100)));
        }
    }
}

}  // namespace

std::string json_of(const Conditions& conditions) {
    return conditions_object(conditions).dump();
}

std::optional<Conditions> conditions_from_json(std::string_view text) {
    constexpr size_t longest = 1U << 20U;
    constexpr int deepest = 4;
    if (text.size() > longest) return std::nullopt;
    try {
        const Json object =
            Json::parse(text, [](int depth, Json::parse_event_t, Json&) { return depth <= deepest; });
        Conditions conditions = conditions_in(object);
        if (conditions_object(conditions) != object) return std::nullopt;
        if (problem_with(conditions.rules, std::max<size_t>(2, conditions.rules.starts.size())))
            return std::nullopt;
        return conditions;
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

std::vector<std::string> differences_between(const Conditions& found, const Conditions& wanted) {
    std::vector<std::string> differences;
    add_differences(conditions_object(found), conditions_object(wanted), differences);
    return differences;
}

}  // namespace tankyard::arena
