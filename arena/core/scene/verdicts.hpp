// Who won, and the words for it.
#pragma once

#include <span>

#include "core/referee/observer.hpp"

namespace tankyard::arena {

struct SideScore {
    double score = 0;
    int wins = 0;
};

/// The sides that share first place in a round that has ended; none if all forfeited.
std::vector<size_t> round_winners(const Round& round);

/// The sides that share the best score.
std::vector<size_t> battle_winners(std::span<const SideScore> scores);

/// "walls", "walls and fire", "walls, fire, crazy and 3 more", for a sentence.
std::string listed_sides(std::span<const size_t> sides, const Lineup& lineup);

/// "walls won round 2", "walls and fire shared round 2", "Nobody won round 2".
std::string round_verdict(const Battle& battle, const Lineup& lineup);

/// "walls won the battle, 540 to 180", "walls and fire drew the battle, with 300 each".
std::string battle_verdict(std::span<const SideScore> scores, const Lineup& lineup);

}  // namespace tankyard::arena
