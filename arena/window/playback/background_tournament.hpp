#pragma once

#include <mutex>
#include <thread>

#include "window/playback/tournament_source.hpp"

namespace tankyard::arena::window {

/// Runs a tournament in the background, and works out what to show of it there too.
class BackgroundTournament : public TournamentSource {
public:
    /// A tournament whose battles the window can follow. Throws as Tournament's constructor does.
    static std::shared_ptr<Tournament> prepare(TournamentSetup setup);

    /// Its thread first ends `previous`, which may be using the same database, so the caller never waits.
    BackgroundTournament(std::shared_ptr<Tournament> tournament,
                         std::shared_ptr<BackgroundTournament> previous);

    const Plan& plan() const override { return tournament_->plan(); }
    std::shared_ptr<const TournamentSnapshot> snapshot() const override;
    LiveBattleSetup setup_of(const StoredBattle& battle) const override;
    PlayOptions play_options() const override;
    std::string html_report() const override;

    /// Stops it, keeping what has finished. Throws what running it threw.
    std::shared_ptr<Tournament> finish();

private:
    void run(const std::stop_token& stop);
    void publish(bool ended, std::string failure = {});
    void stop();

    std::shared_ptr<Tournament> tournament_;
    PairingResults pairings_;
    uint64_t battles_seen_ = 0;
    std::exception_ptr failure_;
    mutable std::mutex mutex_;
    std::shared_ptr<const TournamentSnapshot> snapshot_;
    std::jthread thread_;
};

}  // namespace tankyard::arena::window
