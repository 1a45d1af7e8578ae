#pragma once

#include "window/pages/battle_page.hpp"
#include "window/pages/results_page.hpp"
#include "window/playback/task.hpp"

namespace tankyard::arena::window {

/// A tournament with its results in view: one battle after another, or the results page. What is watched is a
/// battle of its own, on the same seed, so nothing done to it touches a result.
class TournamentView {
public:
    /// An audience that has seen a show is not shown who was rejected.
    TournamentView(std::shared_ptr<TournamentSource> source, bool after_show);

    /// Gives whether anything is moving.
    bool frame(Box page, double seconds, const Keys& keys);

    bool shows_results() const { return shows_results_; }
    void show_results(bool wanted);

    const std::shared_ptr<TournamentSource>& source() const { return source_; }
    /// Null until a battle has been chosen.
    BattlePage* battle() { return has_battle_ ? &battle_ : nullptr; }
    /// "knockout · 8 bots · classic rules · ..."
    std::string summary() const;

private:
    void refresh();
    void choose_next();
    void watch(const PairingResult& pairing);
    void watch(const BattleJob& job);
    void load(const StoredBattle& battle);
    void watch_next();
    void begin_battle(LiveBattleSetup setup);
    bool arena_page(Box page, double seconds, const Keys& keys);
    void side_panel(Box box);
    void match_panel(Box& box);

    std::shared_ptr<TournamentSource> source_;
    std::shared_ptr<const TournamentSnapshot> state_;
    bool shows_results_ = true;
    BattlePage battle_;
    bool has_battle_ = false;
    ResultsPage results_;
    /// The line-ups that have been shown, as sorted names.
    std::set<std::vector<std::string>> shown_;
    /// What to watch next: this finished pairing, or else this upcoming battle. Both are in `state_`.
    const PairingResult* next_pairing_ = nullptr;
    const BattleJob* next_job_ = nullptr;
    bool next_requested_ = false;
    bool results_announced_ = false;
    std::string problem_;
    Task<LiveBattleSetup> loading_;
    /// The battle on show had yet to be played for the table.
    bool is_preview_ = false;
    /// The finished battles that are being loaded, and on show.
    std::optional<ScheduledBattle> loading_battle_;
    std::optional<ScheduledBattle> watched_battle_;
};

}  // namespace tankyard::arena::window
