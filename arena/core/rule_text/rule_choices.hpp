// Rules as users type them, in flags and in a challenge's file.
#pragma once

#include "core/rule_text/start_positions.hpp"

namespace tankyard::arena {

/// A division of the RoboRumble.
struct Preset {
    const char* name;
    Field field;
    int rounds;
    bool is_melee = false;
    int team_size = 1;
};

/// InputError for an unknown name.
const Preset& preset_named(std::string_view name, std::string_view what = "--preset");

RuleSet parse_rule_set(std::string_view text, std::string_view what = "--rules");

/// The flags' names, without their dashes.
inline constexpr std::array<std::string_view, 10> rule_names{
    "preset",      "rounds",     "field",           "rules",      "revision",
    "gun-cooling", "inactivity", "start-positions", "hide-names", "show-names"};

/// The rules that were given.
struct RuleChoices {
    const Preset* preset = nullptr;
    std::optional<int> rounds;
    std::optional<Field> field;
    std::optional<RuleSet> rule_set;
    std::optional<int> revision;
    std::optional<double> gun_cooling;
    std::optional<int> inactivity_turns;
    std::optional<std::vector<StartPosition>> starts;
    std::optional<bool> hide_names;

    /// `name` is one of rule_names. `what` begins the InputError that refuses a bad value.
    void set(std::string_view name, std::string_view text, std::string_view what);

    /// The preset overrides `rules`, and the other choices override the preset.
    BattleRules applied_to(BattleRules rules) const;
};

/// Those that give these rules, whatever they are applied to.
RuleChoices choices_giving(const BattleRules& rules);

/// The words that give a command these rules: always --rounds, and the others if they are not the defaults.
std::vector<std::string> flags_for(const BattleRules& rules);

}  // namespace tankyard::arena
