#pragma once

#include <set>

#include "core/protocol/outcome.hpp"
#include "runner/job/battle_job.hpp"

namespace tankyard::arena {

/// Logs battles' console lines, each warning only once however many battles raise it, and writes saved data.
class OutcomeWriter {
public:
    /// With `many` battles, each file's name gains its battle's hash. InputError if the folder cannot be
    /// made.
    OutcomeWriter(const PlayOptions& options, bool many);

    void log(const std::vector<ConsoleLine>& lines);
    BattleResult write(Outcome outcome);

private:
    std::filesystem::path save_folder_;
    bool many_;
    std::set<std::string> warned_;
};

}  // namespace tankyard::arena
