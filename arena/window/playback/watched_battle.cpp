#include "window/playback/watched_battle.hpp"

namespace tankyard::arena::window {
namespace {

/// So that no result or replay credits a bot with a person's driving.
void mark_as_driven(std::vector<EntrantPtr>& entrants, size_t seat) {
    for (EntrantPtr& entrant : entrants) {
        if (seat < entrant->members.size()) {
            Entrant marked = *entrant;
            marked.name += " (driven)";
            marked.members[seat].name += " (driven)";
            entrant = std::make_shared<Entrant>(std::move(marked));
            return;
        }
        seat -= entrant->members.size();
    }
}

}  // namespace

void WatchedBattle::show(std::shared_ptr<const Recording> recording) {
    recording_ = std::move(recording);
    player_.emplace(recording_);
}

void WatchedBattle::show(LiveBattleSetup setup) {
    setup_ = std::move(setup);
    reloader_ = setup_.reloads
                    ? std::make_unique<Reloader>(setup_.job.entrants, setup_.options, std::move(reloader_))
                    : nullptr;
    restart(std::nullopt);
}

void WatchedBattle::restart(std::optional<size_t> driven_seat) {
    setup_.driven_seat = driven_seat;
    LiveBattleSetup setup = setup_;
    if (driven_seat) mark_as_driven(setup.job.entrants, *driven_seat);
    live_ = std::make_unique<LiveBattle>(std::move(setup), std::move(live_));
    recording_ = live_->recording();
    player_.reset();
}

bool WatchedBattle::update(double seconds, double speed) {
    auto changed = reloader_ ? reloader_->take_changed() : std::nullopt;
    if (changed) {
        setup_.job.entrants = std::move(*changed);
        restart(setup_.driven_seat);
    }
    if (!player_ && recording_ && recording_->block(0)) player_.emplace(recording_);
    if (player_) {
        player_->update(seconds, speed);
        if (live_) live_->recording()->viewer_is_at(player_->playback());
    }
    return changed.has_value();
}

}  // namespace tankyard::arena::window
