#pragma once

#include "python/server/learner_battle.hpp"

namespace tankyard::arena::python {

/// Which round of a battle an episode was, and the battle's hash after it.
struct EpisodeEnd {
    int round = 0;
    uint64_t hash = 0;
};

/// Plays the battle again from its log, up to that episode, into a replay. So no step pays for recording.
/// InputError if the file cannot be written, or if an opponent does not repeat itself.
void save_replay(const BattleLog& log, EpisodeEnd end, const PlayOptions& options,
                 const std::filesystem::path& file, const std::stop_token& stop);

}  // namespace tankyard::arena::python
