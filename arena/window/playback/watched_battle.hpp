#pragma once

#include "window/playback/live_battle.hpp"
#include "window/playback/player.hpp"
#include "window/playback/reloader.hpp"

namespace tankyard::arena::window {

/// The battle on show: a replay, or one that is being played and that restarts when its bots change.
class WatchedBattle {
public:
    void show(std::shared_ptr<const Recording> recording);
    void show(LiveBattleSetup setup);

    /// Plays the battle again from its start, on the same seed.
    void restart(std::optional<size_t> driven_seat);

    /// True if a bot was reloaded, which plays the battle again up to the turn that was on show.
    bool update(double seconds, double speed);

    /// Null until the battle has begun.
    Player* player() { return player_ ? &*player_ : nullptr; }
    const std::shared_ptr<const Recording>& recording() const { return recording_; }
    /// Null for a replay.
    LiveBattle* live() { return live_.get(); }

    std::optional<size_t> driven_seat() const { return setup_.driven_seat; }
    Reloader::Status reload_status() const { return reloader_ ? reloader_->status() : Reloader::Status{}; }

private:
    LiveBattleSetup setup_;
    std::shared_ptr<const Recording> recording_;
    std::optional<Player> player_;
    /// Where the player goes once the battle has begun.
    std::optional<Moment> opening_;
    std::unique_ptr<LiveBattle> live_;
    std::unique_ptr<Reloader> reloader_;
};

}  // namespace tankyard::arena::window
