#pragma once

#include <functional>
#include <thread>

#include "tournament/tournament.hpp"

namespace tankyard::arena {

/// While it lives, keeps a line on standard error up to date, if that is a terminal.
class ProgressBar {
public:
    /// `progress`, and `note` for the end of the line, are called from another thread.
    explicit ProgressBar(std::function<TournamentProgress()> progress,
                         std::function<std::string()> note = {});

    bool is_shown() const { return painter_.joinable(); }

private:
    std::jthread painter_;
};

}  // namespace tankyard::arena
