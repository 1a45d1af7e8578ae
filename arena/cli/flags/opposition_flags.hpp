// The flags that `compare` and `tune` share: against whom, under what rules, by what measure, and where to
// resume.
#pragma once

#include "cli/arguments/rule_flags.hpp"
#include "tournament/marking/opposition.hpp"

namespace tankyard::arena {

class OppositionFlags {
public:
    /// After the command's own flags.
    void declare(Arguments& arguments);

    const PlayOptions& play() const { return play_; }
    const std::filesystem::path& database() const { return database_; }

    /// Admits the opponents. Without --challenge, the seed and the rules' revision are those that the
    /// database last had for this `purpose`, unless they are given.
    Opposition resolve(Purpose purpose, const std::stop_token& stop) const;

    /// --by, or else that of all the challenge's goals, or else the share.
    const Measure& measure_for(const Opposition& opposition) const;

    /// Tells how many battles came from the database, and after an interruption how to go on.
    void log_ending(const BattleCache& cache, bool interrupted) const;

private:
    Opposition resolve_challenge(const std::stop_token& stop) const;

    std::vector<std::string> against_;
    std::filesystem::path challenge_;
    const Measure* by_ = nullptr;
    std::optional<int> melee_size_;
    std::filesystem::path database_;
    RuleFlags rules_;
    PlayOptions play_;
};

}  // namespace tankyard::arena
