// Which battles a site has, and their frames.
#pragma once

#include <stop_token>

#include "runner/play.hpp"
#include "tournament/publish/published_run.hpp"
#include "web/html.hpp"

namespace tankyard::arena {

struct ChosenBattle {
    BattleSummary summary;
    /// Why the index shows it, such as "Final"; empty if only its bots' pages do.
    std::string headline;
    /// The headline is that of its whole match, whose other battles have it too.
    bool stands_for_match = false;
    /// These two once it has been played again.
    Html viewer{};
    std::string conditions{};
};

/// As many as should fit `budget` bytes, in order of interest: the last matches of a knockout or the top
/// two's match, the closest battles, one for each entrant, each one's best and worst, a knockout's other
/// matches, and the rest of each match that has been begun.
std::vector<ChosenBattle> choose_battles(const PublishedRun& published, uint64_t budget);

/// Only those that feedback shows: each entrant's worst.
std::vector<ChosenBattle> choose_worst_battles(const PublishedRun& published, uint64_t budget);

/// Plays them again from the stored bots. It drops, with a warning, any that cannot be or ends otherwise than
/// it did, and those that pass the budget after all. Throws Stopped.
void film_battles(std::vector<ChosenBattle>& battles, const PublishedRun& published, const Database& database,
                  uint64_t budget, PlayOptions options, const std::stop_token& stop);

}  // namespace tankyard::arena
