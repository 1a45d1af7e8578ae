#pragma once

#include "window/panels/playback_bar.hpp"
#include "window/playback/task.hpp"
#include "window/playback/tournament_source.hpp"
#include "window/playback/watched_battle.hpp"

namespace tankyard::arena::window {

/// One battle as an audience sees it: at a show's pace, under a large score, with nothing meant for authors.
class ShowBattle {
public:
    /// Starts loading it, so that it is ready when its card has been read.
    ShowBattle(std::shared_ptr<const TournamentSource> source, const StoredBattle& battle);

    /// Keeps it at its start, unseen.
    void hold();
    /// With `field_only`, there is nothing but the field and the score.
    void frame(Box page, double seconds, Pace& pace, bool field_only);

    WatchedBattle& watched() { return watched_; }
    /// Null until the first round has begun.
    Player* player();
    /// Why it cannot be shown; empty if it can, so far.
    std::string failure();

private:
    void update(double seconds, double speed);
    void field_panel(Box box, const Player& player, bool paused);

    Task<LiveBattleSetup> loading_;
    std::string failure_;
    WatchedBattle watched_;
};

}  // namespace tankyard::arena::window
