#include "tournament/store/conditions_json.hpp"

#include <fmt/format.h>

#include "support/text.hpp"
#include "tournament/store/rules_json.hpp"

namespace tankyard::arena {
namespace {

Json conditions_object(const Conditions& conditions) {
    return {{"seed", conditions.seed},
            {"rules", rules_object(conditions.rules)},
            {"limits",
             {{"round_seconds", conditions.limits.round_seconds},
              {"turn_seconds", conditions.limits.turn_seconds},
              {"memory_bytes", conditions.limits.memory_bytes}}}};
}

Conditions conditions_in(const Json& object) {
    Conditions conditions;
    object.at("seed").get_to(conditions.seed);
    conditions.rules = rules_in(object.at("rules"));
    const Json& limits = object.at("limits");
    limits.at("round_seconds").get_to(conditions.limits.round_seconds);
    limits.at("turn_seconds").get_to(conditions.limits.turn_seconds);
    limits.at("memory_bytes").get_to(conditions.limits.memory_bytes);
    return conditions;
}

/// Within what the flags allow.
bool are_usable(const Limits& limits) {
    return limits.round_seconds > 0 && limits.round_seconds <= 1e6 && limits.turn_seconds >= 0 &&
           limits.turn_seconds <= 1e3 && limits.memory_bytes > 0 && limits.memory_bytes <= uint64_t{1} << 40U;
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
        if (problem_with(conditions.rules, std::max<size_t>(2, conditions.rules.starts.size())))
            return std::nullopt;
        if (!are_usable(conditions.limits) || conditions_object(conditions) != object) return std::nullopt;
        return conditions;
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

std::vector<std::string> differences_between(const Conditions& found, const Conditions& wanted) {
    std::vector<std::string> differences;
    const auto in_full = [](const Conditions& conditions) {
        Json object = conditions_object(conditions);
        object["rules"]["revision"] = conditions.rules.revision;
        return object;
    };
    add_differences(in_full(found), in_full(wanted), differences);
    return differences;
}

}  // namespace tankyard::arena
