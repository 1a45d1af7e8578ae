#pragma once

#include <algorithm>
#include <map>
#include <mutex>
#include <thread>

#include "tournament/tournament.hpp"

namespace tankyard::arena::window {

/// The finished battles of one set of entrants.
struct PairingResult {
    /// Their numbers in the plan, in order.
    std::vector<size_t> entrants;
    /// Each one's share in each battle. In a melee that is its mean share against each opponent.
    std::vector<ShareSample> shares;
    /// The first of them to finish.
    BattleJob job;

    size_t battles() const { return shares.front().count(); }
    /// The place in `entrants` of the one that has scored best.
    size_t best() const {
        return static_cast<size_t>(std::ranges::max_element(shares, {}, &ShareSample::mean) - shares.begin());
    }
};

struct TournamentSnapshot {
    TournamentProgress progress;
    Standings standings;
    std::vector<BattleJob> upcoming;
    /// In the order in which they first finished.
    std::vector<std::shared_ptr<const PairingResult>> pairings;
    /// Nothing more will be played.
    bool ended = false;
    /// Why not, if it could not be finished.
    std::exception_ptr failure;

    bool is_complete() const { return ended && !failure && progress.done == progress.total; }
};

/// Runs a tournament in the background, and works out what to show of it there too.
class BackgroundTournament {
public:
    /// What the tournament's set-up must remember.
    static constexpr size_t remembered_battles = 100'000;

    /// Its thread first ends `previous`, so the caller never waits for it.
    BackgroundTournament(std::shared_ptr<Tournament> tournament,
                         std::unique_ptr<BackgroundTournament> previous);

    const Tournament& tournament() const { return *tournament_; }
    /// The same pointer until something changes.
    std::shared_ptr<const TournamentSnapshot> state() const;

    /// Stops it, keeping what has finished. Throws what running it threw.
    std::shared_ptr<Tournament> finish();

private:
    void run(const std::stop_token& stop);
    void publish(bool ended, const std::exception_ptr& failure);
    void note(const StoredBattle& battle);

    std::shared_ptr<Tournament> tournament_;
    std::map<std::vector<size_t>, size_t> pairing_numbers_;
    std::vector<std::shared_ptr<const PairingResult>> pairings_;
    uint64_t next_battle_ = 0;
    mutable std::mutex mutex_;
    std::shared_ptr<const TournamentSnapshot> state_;
    std::jthread thread_;
};

}  // namespace tankyard::arena::window
