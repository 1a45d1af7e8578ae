#pragma once

#include <chrono>
#include <mutex>

#include "cli/terminal/progress_bar.hpp"

namespace tankyard::arena {

/// A progress bar with a note, such as a running estimate. Where standard error is no terminal, it logs a
/// line now and then instead.
class RunningStatus {
public:
    explicit RunningStatus(uint64_t total);

    /// `stored` of the battles so far came from a database, and do not count towards the speed.
    void count_battle(uint64_t stored, std::string note);

private:
    std::mutex mutex_;
    TournamentProgress progress_;
    std::string note_;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    std::chrono::seconds next_line_{2};
    /// Last, as its thread reads the others.
    ProgressBar bar_;
};

}  // namespace tankyard::arena
