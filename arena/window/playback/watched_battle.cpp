#include "window/playback/watched_battle.hpp"

#include <utility>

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
    reloader_ = setup_.reloads && !setup_.job.counted
                    ? std::make_unique<Reloader>(setup_.job.entrants, setup_.options, std::move(reloader_))
                    : nullptr;
    restart(std::nullopt);
    opening_ = setup_.start;
}

void WatchedBattle::restart(std::optional<size_t> driven_seat) {
    setup_.driven_seat = driven_seat;
    LiveBattleSetup setup = setup_;
    if (driven_seat) {
        mark_as_driven(setup.job.entrants, *driven_seat);
        setup.job.counted.reset();
    }
    live_ = std::make_unique<LiveBattle>(std::move(setup), std::move(live_));
    recording_ = live_->recording();
    player_.reset();
    opening_.reset();
}

bool WatchedBattle::update(double seconds, double speed) {
    auto changed = reloader_ ? reloader_->take_changed() : std::nullopt;
    if (changed) {
        setup_.job.entrants = std::move(*changed);
        // A person's driving cannot be played again, and a battle that ran to its end has nothing left to
        // show.
        const bool starts_over =
            setup_.driven_seat || (player_ && speed > 0 && player_->playback().battle_ended());
        const std::optional<Moment> on_show = player_ ? player_->destination() : opening_;
        restart(setup_.driven_seat);
        if (!starts_over) opening_ = on_show;
    }
    if (!player_ && recording_ && recording_->block(0)) player_.emplace(recording_);
    if (player_) {
        if (opening_) player_->seek(*std::exchange(opening_, std::nullopt));
        player_->update(seconds, speed);
        if (live_) live_->recording()->viewer_is_at(player_->playback());
    }
    return changed.has_value();
}

}  // namespace tankyard::arena::window
