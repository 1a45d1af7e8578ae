#include "window/playback/background_tournament.hpp"

#include <algorithm>
#include <future>

namespace tankyard::arena::window {
namespace {

constexpr std::chrono::milliseconds publish_interval{250};
constexpr size_t upcoming_shown = 8;

/// By side, as the rankings count them.
std::vector<double> shares_in(const StoredBattle& battle) {
    std::vector<SideTotal> sides(battle.result.sides.size());
    for (size_t side = 0; side < sides.size(); ++side)
        sides[side] = {side, battle.result.sides[side].score.total()};
    Tally tally(sides.size(), battle.result.rounds);
    tally.add(sides);
    std::vector<double> shares(sides.size());
    for (size_t side = 0; side < sides.size(); ++side) shares[side] = tally.whole_battles(side).mean();
    return shares;
}

}  // namespace

BackgroundTournament::BackgroundTournament(std::shared_ptr<Tournament> tournament,
                                           std::unique_ptr<BackgroundTournament> previous)
    : tournament_(std::move(tournament)) {
    publish(false, nullptr);
    thread_ = std::jthread([this, previous = std::move(previous)](const std::stop_token& stop) mutable {
        previous.reset();
        run(stop);
    });
}

std::shared_ptr<const TournamentSnapshot> BackgroundTournament::state() const {
    const std::scoped_lock lock(mutex_);
    return state_;
}

std::shared_ptr<Tournament> BackgroundTournament::finish() {
    thread_.request_stop();
    thread_.join();
    if (state_->failure) std::rethrow_exception(state_->failure);
    return tournament_;
}

void BackgroundTournament::run(const std::stop_token& stop) {
    try {
        std::future<void> playing = std::async(std::launch::async, [&] { tournament_->run(stop); });
        while (playing.wait_for(publish_interval) == std::future_status::timeout) {
            if (tournament_->progress().done != state()->progress.done) publish(false, nullptr);
        }
        playing.get();
        publish(true, nullptr);
    } catch (...) {
        publish(true, std::current_exception());
    }
}

void BackgroundTournament::publish(bool ended, const std::exception_ptr& failure) {
    const TournamentProgress progress = tournament_->progress();
    for (const StoredBattle& battle : tournament_->finished_since(next_battle_)) note(battle);
    auto state = std::make_shared<TournamentSnapshot>(
        TournamentSnapshot{progress, tournament_->standings(), tournament_->upcoming(upcoming_shown),
                           pairings_, ended, failure});
    const std::scoped_lock lock(mutex_);
    state_ = std::move(state);
}

void BackgroundTournament::note(const StoredBattle& battle) {
    const std::vector<double> by_side = shares_in(battle);
    std::map<size_t, double> shares;
    for (size_t side = 0; side < by_side.size(); ++side)
        shares[battle.scheduled.lineup[side]] = by_side[side];
    PairingResult pairing{{}, std::vector<ShareSample>(shares.size()), tournament_->job_of(battle)};
    for (const auto& [entrant, share] : shares) pairing.entrants.push_back(entrant);
    if (pairings_.size() == remembered_battles && !pairing_numbers_.contains(pairing.entrants)) return;
    const auto [known, is_new] = pairing_numbers_.emplace(pairing.entrants, pairings_.size());
    if (is_new) {
        pairings_.emplace_back();
    } else {
        pairing = *pairings_[known->second];
    }
    for (size_t i = 0; i < shares.size(); ++i) pairing.shares[i].add(shares[pairing.entrants[i]]);
    pairings_[known->second] = std::make_shared<PairingResult>(std::move(pairing));
}

}  // namespace tankyard::arena::window
