// The flags that say what is played, shared by `battle`, `tournament` and `compare`.
#pragma once

#include "cli/flags/command.hpp"
#include "core/referee/setup.hpp"

namespace tankyard::arena {

struct Preset {
    const char* name;
    Field field;
    int rounds;
    bool is_melee;
};

/// The RoboRumble's `duel`, `melee` and `team`. InputError for any other name.
const Preset& preset_named(std::string_view name);

/// The position of `text` among `names`, whatever its case. InputError that lists them.
size_t parse_choice(std::string_view text, const std::vector<std::string>& names, std::string_view what);

/// The value of --rules.
RuleSet parse_rule_set(std::string_view text);

struct RulesAndBots {
    BattleRules rules;
    std::vector<std::string> bots;
};

class RuleFlags {
public:
    void declare(Arguments& arguments, std::string_view usual_rounds);

    /// Each of these overrides those before it: `defaults`, --file, --preset, the other flags. The file's
    /// robots, looked for in the `robots` folder first, stand in for `bots` if there are none. Whether the
    /// tanks fit is left to problem_with().
    RulesAndBots resolve(const BattleRules& defaults, std::vector<std::string> bots,
                         const std::filesystem::path& robots = {}, size_t fewest_in_file = 1) const;

    /// --seed, or else `stored`, or else a new one. Those two are logged.
    uint64_t seed(std::optional<uint64_t> stored = {}) const;
    bool has_file() const { return file_.has_value(); }
    bool has_seed() const { return seed_.has_value(); }
    /// Null without --preset.
    const Preset* preset() const { return preset_; }

private:
    std::optional<std::string> file_;
    const Preset* preset_ = nullptr;
    std::optional<uint64_t> seed_;
    std::optional<int> rounds_;
    std::optional<Field> field_;
    std::optional<RuleSet> rule_set_;
    std::optional<int> revision_;
    std::optional<double> gun_cooling_;
    std::optional<int> inactivity_turns_;
    std::optional<std::vector<StartPosition>> starts_;
    bool hide_names_ = false;
    bool show_names_ = false;
};

}  // namespace tankyard::arena
