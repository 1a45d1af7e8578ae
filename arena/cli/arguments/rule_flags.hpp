// The flags that say what is played, shared by every command that plays.
#pragma once

#include "cli/arguments/command.hpp"
#include "core/rule_text/rule_choices.hpp"
#include "support/choices.hpp"

namespace tankyard::arena {

struct RulesAndBots {
    BattleRules rules;
    std::vector<std::string> bots;
};

class RuleFlags {
public:
    /// With no `usual_rounds`, the defaults are a challenge's, and there is no --file.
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
    const Preset* preset() const { return choices_.preset; }
    /// What was given, without --file and --seed.
    RuleChoices choices() const;

private:
    std::optional<std::string> file_;
    RuleChoices choices_;
    std::optional<uint64_t> seed_;
    bool hide_names_ = false;
    bool show_names_ = false;
};

}  // namespace tankyard::arena
