#include "core/rule_text/rule_choices.hpp"

#include <fmt/format.h>

#include "support/choices.hpp"
#include "support/errors.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"

namespace tankyard::arena {
namespace {

constexpr std::array<Preset, 4> presets{{
    {"duel", {800, 600}, 35},
    {"melee", {1000, 1000}, 35, true},
    {"team", {1200, 1200}, 10, false, 5},
    {"twin-duel", {800, 800}, 75, false, 2},
}};

Field parse_field(std::string_view text, std::string_view what) {
    const std::vector<std::string> sides = split(text, text.find('X') == std::string::npos ? 'x' : 'X');
    if (sides.size() != 2)
        throw InputError(fmt::format("{} must look like 800x600, not {}", what, in_quotes(text)));
    const auto side = [&](size_t index, const char* name) -> double {
        return parse_int(sides[index], min_field_side, max_field_side, fmt::format("{}'s {}", what, name));
    };
    return {side(0, "width"), side(1, "height")};
}

}  // namespace

const Preset& preset_named(std::string_view name, std::string_view what) {
    std::vector<std::string> names(presets.size());
    for (size_t i = 0; i < names.size(); ++i) names[i] = presets[i].name;
    return presets[parse_choice(name, names, what)];
}

RuleSet parse_rule_set(std::string_view text, std::string_view what) {
    return static_cast<RuleSet>(parse_choice(text, {rule_set_names.begin(), rule_set_names.end()}, what));
}

void RuleChoices::set(std::string_view name, std::string_view text, std::string_view what) {
    if (name == "preset") preset = &preset_named(text, what);
    if (name == "rounds") rounds = parse_int(text, 1, max_rounds, what);
    if (name == "field") field = parse_field(text, what);
    if (name == "rules") rule_set = parse_rule_set(text, what);
    if (name == "revision") revision = parse_int(text, 1, latest_revision, what);
    if (name == "gun-cooling") gun_cooling = parse_real(text, min_gun_cooling, max_gun_cooling, what);
    if (name == "inactivity") inactivity_turns = parse_int(text, 0, max_inactivity_turns, what);
    if (name == "start-positions") starts = parse_start_positions(text, what);
    if (name == "hide-names") hide_names = parse_choice(text, {"true", "false"}, what) == 0;
    if (name == "show-names") hide_names = parse_choice(text, {"true", "false"}, what) != 0;
}

BattleRules RuleChoices::applied_to(BattleRules rules) const {
    rules.field = field.value_or(preset ? preset->field : rules.field);
    rules.rounds = rounds.value_or(preset ? preset->rounds : rules.rounds);
    rules.rule_set = rule_set.value_or(rules.rule_set);
    rules.revision = revision.value_or(rules.revision);
    rules.gun_cooling = gun_cooling.value_or(rules.gun_cooling);
    rules.inactivity_turns = inactivity_turns.value_or(rules.inactivity_turns);
    rules.starts = starts.value_or(rules.starts);
    rules.hide_names = hide_names.value_or(rules.hide_names);
    return rules;
}

RuleChoices choices_giving(const BattleRules& rules) {
    const auto& [rule_set, field, rounds, gun_cooling, inactivity_turns, hide_names, starts, revision] =
        rules;
    return {nullptr, rounds, field, rule_set, revision, gun_cooling, inactivity_turns, starts, hide_names};
}

std::vector<std::string> flags_for(const BattleRules& rules) {
    const BattleRules usual;
    std::vector<std::string> words{"--rounds", std::to_string(rules.rounds)};
    const auto add = [&](const char* flag, const auto& value) {
        words.insert(words.end(), {flag, fmt::format("{}", value)});
    };
    if (rules.field != usual.field)
        add("--field", fmt::format("{:.0f}x{:.0f}", rules.field.width, rules.field.height));
    if (rules.rule_set != usual.rule_set) add("--rules", name_of(rules.rule_set));
    if (rules.revision != usual.revision) add("--revision", rules.revision);
    if (rules.gun_cooling != usual.gun_cooling) add("--gun-cooling", rules.gun_cooling);
    if (rules.inactivity_turns != usual.inactivity_turns) add("--inactivity", rules.inactivity_turns);
    if (!rules.starts.empty()) add("--start-positions", start_positions_text(rules.starts));
    if (rules.hide_names) words.emplace_back("--hide-names");
    return words;
}

}  // namespace tankyard::arena
