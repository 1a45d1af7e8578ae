// A tournament's finished battles, grouped by who fought.
#pragma once

#include <map>
#include <memory>

#include "ranking/tally.hpp"
#include "tournament/schedule/scheduled_battle.hpp"
#include "tournament/schedule/standings.hpp"

namespace tankyard::arena::window {

/// From 1, among the battles of its entrants. A cup's repeats start at a multiple of max_battles_per_pairing.
inline size_t number_in_pairing(const ScheduledBattle& battle) {
    return static_cast<size_t>(battle.repeat % max_battles_per_pairing) + 1;
}

/// The finished battles of one set of entrants. Of those to watch, it keeps only as much of the result as it
/// takes to show the battle that counted.
struct PairingResult {
    struct Win {
        /// Of its share over the next best. A draw counts as the widest win of all.
        double margin = 0;
        std::shared_ptr<const StoredBattle> battle;
    };

    /// The first few are kept, so that a match can be watched through.
    static constexpr size_t max_listed_battles = 32;

    /// Their numbers in the plan, in order.
    std::vector<size_t> entrants;
    /// Each one's share in each battle. In a melee that is its mean share against each opponent.
    std::vector<ShareSample> shares;
    /// By number in the plan, for those that have won a battle.
    std::map<size_t, Win> closest_wins;
    /// By repeat.
    std::map<int, std::shared_ptr<const StoredBattle>> listed{};

    size_t battles() const { return shares.front().count(); }
    /// The place in `entrants` of the one that has scored best.
    size_t best() const;
    /// The battle to watch: the closest that `winner` won, or else the best entrant.
    StoredBattle highlight(std::optional<size_t> winner = {}) const;
    /// The listed battle that follows this repeat, or else the first. Null if there is no other.
    const StoredBattle* battle_after(int repeat) const;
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
    size_t listed_bytes_ = 0;
};

std::vector<double> aps_by_entrant(const Standings& standings);

/// How good it would be to watch: strong bots that are well matched are best.
double appeal_of(const PairingResult& pairing, const std::vector<double>& aps_by_entrant);

/// Null if these two have not met.
const PairingResult* find_pairing(const PairingList& pairings, size_t one, size_t other);

}  // namespace tankyard::arena::window
