#pragma once

#include <functional>
#include <thread>

#include "tournament/tournament.hpp"

namespace tankyard::arena {

/// While it lives, keeps a line on standard error up to date, if that is a terminal.
class ProgressBar {
public:
    /// `progress` is called from another thread.
    explicit ProgressBar(std::function<TournamentProgress()> progress);

private:
    std::jthread painter_;
};

}  // namespace tankyard::arena
