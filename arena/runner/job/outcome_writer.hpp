#pragma once

#include <set>

#include "core/protocol/outcome.hpp"
#include "runner/job/battle_job.hpp"

namespace tankyard::arena {

/// Logs battles' console lines, each warning only once however many battles raise it, and writes saved data.
class OutcomeWriter {
public:
    /// `options` outlive it. InputError if the folder for saved data or for logs cannot be made.
    explicit OutcomeWriter(const PlayOptions& options);

    void log(const std::vector<ConsoleLine>& lines);
    BattleResult write(const BattleJob& job, Outcome outcome);

private:
    const PlayOptions& options_;
    std::set<std::string> warned_;
};

}  // namespace tankyard::arena
