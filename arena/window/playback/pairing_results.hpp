// A tournament's finished battles, grouped by who fought.
#pragma once

#include <map>
#include <memory>

#include "ranking/tally.hpp"
#include "tournament/schedule/scheduled_battle.hpp"
#include "tournament/schedule/standings.hpp"

namespace tankyard::arena::window {

/// The finished battles of one set of entrants.
struct PairingResult {
    struct Win {
        /// Of its share over the next best. A draw counts as the widest win of all.
        double margin = 0;
        uint64_t id = 0;
        ScheduledBattle scheduled;
    };

    /// Their numbers in the plan, in order.
    std::vector<size_t> entrants;
    /// Each one's share in each battle. In a melee that is its mean share against each opponent.
    std::vector<ShareSample> shares;
    /// By number in the plan, for those that have won a battle.
    std::map<size_t, Win> closest_wins;

    size_t battles() const { return shares.front().count(); }
    /// The place in `entrants` of the one that has scored best.
    size_t best() const;
    /// The battle to watch, without its result: the closest that `winner` won, or else the best entrant.
    StoredBattle highlight(std::optional<size_t> winner = {}) const;
};

using PairingList = std::vector<std::shared_ptr<const PairingResult>>;

class PairingResults {
public:
    /// Further pairings are left out.
    static constexpr size_t max_pairings = 100'000;

    void add(const StoredBattle& battle);

    /// In the order in which they first finished. A copy does not change when more battles are added.
    const PairingList& list() const { return list_; }

private:
    std::map<std::vector<size_t>, size_t> places_;
    PairingList list_;
};

std::vector<double> aps_by_entrant(const Standings& standings);

/// How good it would be to watch: strong bots that are well matched are best.
double appeal_of(const PairingResult& pairing, const std::vector<double>& aps_by_entrant);

/// Null if these two have not met.
const PairingResult* find_pairing(const PairingList& pairings, size_t one, size_t other);

}  // namespace tankyard::arena::window
