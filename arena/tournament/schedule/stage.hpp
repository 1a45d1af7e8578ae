// Battles that can be played in any order. A stage works each one out when asked, and keeps no list of them.
#pragma once

#include "tournament/schedule/scheduled_battle.hpp"

namespace tankyard::arena {

class Stage {
public:
    virtual ~Stage() = default;
    virtual uint64_t size() const = 0;
    virtual ScheduledBattle at(uint64_t index) const = 0;
    /// Nothing if it is not in this stage.
    virtual std::optional<uint64_t> index_of(const ScheduledBattle& scheduled) const = 0;
};

/// A worker pays for each different bot among the battles that it has under way, so neighbours in a schedule
/// have about twice this many bots among them.
inline constexpr uint32_t tile_side = 10;

struct Duel {
    uint32_t one = 0;
    uint32_t other = 0;
    /// As in a BracketMatch.
    int first_repeat = 0;
};

/// The plan's number of battles for each duel. Each `block` duels in the list are played together, so they
/// should have few entrants among them. The plan must outlive a stage.
std::unique_ptr<Stage> duel_stage(const Plan& plan, std::vector<Duel> duels, size_t block);

}  // namespace tankyard::arena
