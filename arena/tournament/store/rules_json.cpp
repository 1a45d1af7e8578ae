#include "tournament/store/rules_json.hpp"

#include <algorithm>

namespace tankyard::arena {
namespace {

template <class Value>
Json rule_json(const Value& value) {
    return value;
}

Json rule_json(RuleSet rule_set) {
    return name_of(rule_set);
}

Json rule_json(const std::vector<StartPosition>& starts) {
    Json list = Json::array();
    for (const StartPosition& start : starts) {
        // Degrees would not give the same bits back.
        list.push_back({{"x", or_null(start.x)},
                        {"y", or_null(start.y)},
                        {"heading_radians", start.heading ? Json(start.heading->radians()) : Json()}});
    }
    return list;
}

template <class Value>
void read_rule(const Json& given, Value& value) {
    given.get_to(value);
}

/// An unknown name gives a value out of range.
void read_rule(const Json& given, RuleSet& rule_set) {
    rule_set = static_cast<RuleSet>(std::ranges::find(rule_set_names, given.get<std::string>()) -
                                    rule_set_names.begin());
}

void read_rule(const Json& given, std::vector<StartPosition>& starts) {
    const auto number = [](const Json& value) {
        return value.is_null() ? std::nullopt : std::optional(value.get<double>());
    };
    for (const Json& start : given) {
        const auto heading = number(start.at("heading_radians"));
        starts.push_back({number(start.at("x")), number(start.at("y")),
                          heading ? std::optional(radians(*heading)) : std::nullopt});
    }
}

}  // namespace

Json rules_object(const BattleRules& rules) {
    Json object;
    for_each_rule(rules, [&](RuleField field, const auto& value) { object[field.name] = rule_json(value); });
    const BattleRules implied = first_rules();
    for_each_rule(implied, [&](RuleField field, const auto& value) {
        if (field.since > 1 && object[field.name] == rule_json(value)) object.erase(field.name);
    });
    return object;
}

BattleRules rules_in(const Json& object) {
    BattleRules rules = first_rules();
    for_each_rule(rules, [&](RuleField field, auto& value) {
        if (field.since == 1 || object.contains(field.name)) read_rule(object.at(field.name), value);
    });
    return rules;
}

}  // namespace tankyard::arena
