#include "window/playback/contest.hpp"

#include <algorithm>
#include <future>

namespace tankyard::arena::window {
namespace {

constexpr std::chrono::milliseconds publish_interval{250};
constexpr size_t upcoming_shown = 8;

}  // namespace

Contest::Contest(std::shared_ptr<Tournament> tournament, std::unique_ptr<Contest> previous)
    : tournament_(std::move(tournament)) {
    publish(false, nullptr);
    thread_ = std::jthread([this, previous = std::move(previous)](const std::stop_token& stop) mutable {
        previous.reset();
        run(stop);
    });
}

std::shared_ptr<const ContestState> Contest::state() const {
    const std::scoped_lock lock(mutex_);
    return state_;
}

std::shared_ptr<Tournament> Contest::finish() {
    thread_.request_stop();
    thread_.join();
    if (state_->failure) std::rethrow_exception(state_->failure);
    return tournament_;
}

void Contest::run(const std::stop_token& stop) {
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

void Contest::publish(bool ended, const std::exception_ptr& failure) {
    const TournamentProgress progress = tournament_->progress();
    for (const StoredBattle& battle : tournament_->finished_since(next_battle_)) note(battle);
    auto state = std::make_shared<ContestState>(ContestState{progress, tournament_->standings(),
                                                             tournament_->upcoming(upcoming_shown), meetings_,
                                                             ended, failure});
    const std::scoped_lock lock(mutex_);
    state_ = std::move(state);
}

void Contest::note(const StoredBattle& battle) {
    const std::vector<SideResult>& sides = battle.result.sides;
    double total = 0;
    for (const SideResult& side : sides) total += side.score.total();
    std::map<size_t, double> shares;
    for (size_t side = 0; side < sides.size(); ++side) {
        const double share =
            total > 0 ? sides[side].score.total() / total : 1 / static_cast<double>(sides.size());
        shares[battle.scheduled.lineup[side]] = 100 * share;
    }
    Meeting meeting{{}, std::vector<double>(shares.size()), 0, tournament_->job_of(battle)};
    for (const auto& [entrant, share] : shares) meeting.entrants.push_back(entrant);
    if (meetings_.size() == remembered_battles && !meeting_numbers_.contains(meeting.entrants)) return;
    const auto [known, is_new] = meeting_numbers_.emplace(meeting.entrants, meetings_.size());
    if (is_new) {
        meetings_.emplace_back();
    } else {
        meeting = *meetings_[known->second];
    }
    ++meeting.battles;
    for (size_t i = 0; i < shares.size(); ++i) {
        meeting.shares[i] += (shares[meeting.entrants[i]] - meeting.shares[i]) / meeting.battles;
    }
    meetings_[known->second] = std::make_shared<Meeting>(std::move(meeting));
}

}  // namespace tankyard::arena::window
