#pragma once

#include "window/pages/battle_page.hpp"
#include "window/pages/results_page.hpp"
#include "window/pages/setup_page.hpp"

namespace tankyard::arena::window {

/// A tournament on show: one battle after another, the results, and the set-up of the next tournament. What
/// is watched is a battle of its own, on the same seed, so nothing done to it touches a result.
class TournamentView {
public:
    explicit TournamentView(const std::shared_ptr<Tournament>& tournament);

    /// Gives whether anything is moving.
    bool frame(Box title_bar, Box page, double seconds, const Keys& keys);

    /// Stops the latest tournament, and gives it. Throws what running it threw.
    std::shared_ptr<Tournament> finish() { return tournament_->finish(); }

private:
    void begin(const std::shared_ptr<Tournament>& tournament);
    void refresh();
    void choose_next();
    void watch(BattleJob job);
    bool arena_page(Box page, double seconds, const Keys& keys);
    void side_panel(Box box);

    std::unique_ptr<BackgroundTournament> tournament_;
    std::shared_ptr<const TournamentSnapshot> state_;
    size_t page_ = 0;
    BattlePage battle_;
    ResultsPage results_;
    SetupPage setup_;
    /// The line-ups that have been shown, as sorted names.
    std::set<std::vector<std::string>> shown_;
    std::optional<BattleJob> next_;
    bool next_requested_ = false;
    bool results_announced_ = false;
};

}  // namespace tankyard::arena::window
