#include "window/pages/tournament_view.hpp"

#include <fmt/format.h>

#include <utility>

#include "support/text.hpp"
#include "window/panels/notices.hpp"
#include "window/panels/score_panel.hpp"
#include "window/panels/standings_panel.hpp"
#include "window/ui/widgets.hpp"

namespace tankyard::arena::window {
namespace {

constexpr double seconds_between_battles = 5;
/// Choosing among more would cost frames.
constexpr size_t max_pairings_considered = 2000;

std::vector<std::string> sorted_names(const BattleJob& job) {
    std::vector<std::string> names;
    names.reserve(job.entrants.size());
    for (const EntrantPtr& entrant : job.entrants) names.push_back(entrant->name);
    std::ranges::sort(names);
    return names;
}

std::vector<std::string> sorted_names(const PairingResult& pairing, const Plan& plan) {
    std::vector<std::string> names;
    names.reserve(pairing.entrants.size());
    for (const size_t entrant : pairing.entrants) names.push_back(plan.entrants[entrant].name);
    std::ranges::sort(names);
    return names;
}

}  // namespace

TournamentView::TournamentView(std::shared_ptr<TournamentSource> source, bool after_show)
    : source_(std::move(source)), state_(source_->snapshot()), results_(!after_show) {
    choose_next();
    if (!state_->upcoming.empty() && !after_show) watch(state_->upcoming.front());
}

std::string TournamentView::summary() const {
    const Plan& plan = source_->plan();
    return fmt::format("{}{}{} · {} · {}", is_preview_ && !shows_results_ ? "Preview · " : "",
                       plan.title.empty() ? "" : plan.title + " · ", plan.format().name,
                       counted(plan.entrants.size(), "bot"), summary_of(plan.conditions.rules));
}

void TournamentView::show_results(bool wanted) {
    shows_results_ = wanted || !has_battle_;
    if (!wanted && !has_battle_) watch_next();
}

void TournamentView::refresh() {
    if (std::exchange(state_, source_->snapshot()) != state_) choose_next();
    if (auto setup = loading_.take(problem_)) {
        begin_battle(std::move(*setup));
        watched_battle_ = loading_battle_;
    }
}

void TournamentView::choose_next() {
    const Plan& plan = source_->plan();
    const std::vector<double> aps = aps_by_entrant(state_->standings);
    const PairingList& pairings = state_->pairings;
    if (state_->ended && shown_.size() >= pairings.size()) shown_.clear();
    // Stages finish in order, so a bracket's first pairing that is left is the one to show.
    const bool in_order = plan.format().has_matches;
    next_pairing_ = nullptr;
    for (size_t i = pairings.size() - std::min(pairings.size(), max_pairings_considered); i < pairings.size();
         ++i) {
        const bool better =
            !next_pairing_ || (!in_order && appeal_of(*pairings[i], aps) > appeal_of(*next_pairing_, aps));
        if (better && !shown_.contains(sorted_names(*pairings[i], plan))) next_pairing_ = pairings[i].get();
    }
    const auto is_fresh = [&](const BattleJob& job) { return !shown_.contains(sorted_names(job)); };
    const auto coming = std::ranges::find_if(state_->upcoming, is_fresh);
    next_job_ = coming == state_->upcoming.end() ? nullptr : &*coming;
}

void TournamentView::watch(const PairingResult& pairing) {
    if (loading_.is_busy()) return;
    load(pairing.highlight());
    shown_.insert(sorted_names(pairing, source_->plan()));
    choose_next();
}

void TournamentView::load(const StoredBattle& battle) {
    if (loading_.is_busy()) return;
    problem_.clear();
    loading_battle_ = battle.scheduled;
    loading_.start([source = source_, battle](const std::stop_token&) { return source->setup_of(battle); });
}

void TournamentView::watch(const BattleJob& job) {
    watched_battle_.reset();
    shown_.insert(sorted_names(job));
    begin_battle({job, source_->play_options()});
    choose_next();
}

void TournamentView::watch_next() {
    if (next_pairing_) return watch(*next_pairing_);
    if (next_job_) watch(*next_job_);
}

void TournamentView::begin_battle(LiveBattleSetup setup) {
    is_preview_ = !setup.job.counted;
    battle_.show(std::move(setup), Chart::seen_unless_asked);
    has_battle_ = true;
    shows_results_ = false;
}

bool TournamentView::frame(Box page, double seconds, const Keys& keys) {
    refresh();
    if (!state_->failure.empty()) notice(page, theme::bad, "The tournament has stopped", state_->failure);
    if (!problem_.empty()) notice(page, theme::bad, "That battle cannot be watched", problem_);
    if (!shows_results_) return arena_page(page, seconds, keys);
    results_announced_ = state_->ended;
    if (const PairingResult* pairing = results_.frame(page, *state_, source_->plan())) watch(*pairing);
    return loading_.is_busy();
}

bool TournamentView::arena_page(Box page, double seconds, const Keys& keys) {
    const bool moving = battle_.frame(page, seconds, keys, [this](Box box) { side_panel(box); });
    const bool asked = std::exchange(next_requested_, false) ||
                       std::ranges::count(keys.pressed, U'n', &Keys::Press::key) > 0;
    const bool over = battle_.seconds_over() > seconds_between_battles;
    if (over && state_->ended && !results_announced_) {
        shows_results_ = true;
    } else if (asked || (over && problem_.empty())) {
        watch_next();
    }
    return moving;
}

/// Which of a duel's battles is on show, how they went as a whole, and the way to the next.
void TournamentView::match_panel(Box& box) {
    // A melee is no match, and its scores need the room.
    if (!watched_battle_ || watched_battle_->lineup.size() != 2) return;
    std::vector<size_t> entrants = watched_battle_->lineup;
    std::ranges::sort(entrants);
    const auto found = std::ranges::find(state_->pairings, entrants,
                                         [](const auto& each) -> const auto& { return each->entrants; });
    if (found == state_->pairings.end() || (*found)->battles() < 2) return;
    const PairingResult& pairing = **found;
    const size_t number = number_in_pairing(*watched_battle_);
    Box panel = card(box.take_bottom(58, 8));
    const StoredBattle* next = pairing.battle_after(watched_battle_->repeat);
    if (next && button(panel.take_right(84, 8).with_height(32),
                       fmt::format("Battle {}", number_in_pairing(next->scheduled))))
        load(*next);
    // While they are being played, a later one may finish first.
    const size_t count = std::max(pairing.battles(), number);
    text(panel.take_top(17).inset(2, 0), fmt::format("THEIR BATTLE {} OF {}", number, count), Face::caption,
         theme::muted);
    const std::vector<std::string> names = sorted_names(pairing, source_->plan());
    text(panel.inset(2, 0),
         fmt::format("In all, {:.1f}% to {}", pairing.shares[pairing.best()].mean(),
                     short_name(source_->plan().entrants[entrants[pairing.best()]].name, names)),
         Face::small_strong, theme::ink);
}

void TournamentView::side_panel(Box box) {
    if (next_pairing_ || next_job_) {
        Box coming = card(box.take_bottom(58, 8));
        if (button(coming.take_right(84, 8).with_height(32), "Watch (N)")) next_requested_ = true;
        text(coming.take_top(17).inset(2, 0), "UP NEXT", Face::caption, theme::muted);
        text(coming.inset(2, 0),
             title_of(next_pairing_ ? sorted_names(*next_pairing_, source_->plan())
                                    : sorted_names(*next_job_)),
             Face::small_strong, theme::ink);
    }
    match_panel(box);
    if (const auto clicked = standings_table(standings_card(box, *state_), state_->standings, std::nullopt)) {
        results_.choose(*clicked);
        shows_results_ = true;
    }
}

}  // namespace tankyard::arena::window
