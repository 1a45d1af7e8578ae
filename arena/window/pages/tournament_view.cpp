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

enum Page : size_t { arena_tab, results_tab, setup_tab };

constexpr double seconds_between_battles = 5;
/// Choosing among more would cost frames.
constexpr size_t max_pairings_considered = 2000;

std::vector<std::string> names_in(const BattleJob& job) {
    std::vector<std::string> names;
    names.reserve(job.entrants.size());
    for (const EntrantPtr& entrant : job.entrants) names.push_back(entrant->name);
    return names;
}

std::vector<std::string> lineup_of(const BattleJob& job) {
    std::vector<std::string> names = names_in(job);
    std::ranges::sort(names);
    return names;
}

/// Strong bots that are well matched make the best show.
double appeal_of(const PairingResult& pairing, const std::vector<double>& aps) {
    double strength = 0;
    for (const size_t entrant : pairing.entrants) strength += aps[entrant];
    return strength / static_cast<double>(pairing.entrants.size()) -
           pairing.shares[pairing.best()].mean() / 2;
}

std::string message_of(const std::exception_ptr& failure) {
    try {
        std::rethrow_exception(failure);
    } catch (const std::exception& error) {
        return printable_lines(error.what());
    }
}

}  // namespace

TournamentView::TournamentView(const std::shared_ptr<Tournament>& tournament) : setup_(tournament->setup()) {
    begin(tournament);
}

void TournamentView::begin(const std::shared_ptr<Tournament>& tournament) {
    const std::vector<BattleJob> first = tournament->upcoming(1);
    tournament_ = std::make_unique<BackgroundTournament>(tournament, std::move(tournament_));
    state_ = tournament_->state();
    results_ = {};
    shown_.clear();
    results_announced_ = false;
    page_ = results_tab;
    if (!first.empty()) watch(first.front());
}

void TournamentView::refresh() {
    if (std::exchange(state_, tournament_->state()) != state_) choose_next();
}

void TournamentView::choose_next() {
    std::vector<double> aps(tournament_->tournament().plan().entrants.size());
    for (const Standing& row : state_->standings.rows) aps[row.entrant] = row.figures.aps.value;
    const auto& pairings = state_->pairings;
    if (state_->ended && shown_.size() >= pairings.size()) shown_.clear();
    const PairingResult* best = nullptr;
    for (size_t i = pairings.size() - std::min(pairings.size(), max_pairings_considered); i < pairings.size();
         ++i) {
        const bool better = !best || appeal_of(*pairings[i], aps) > appeal_of(*best, aps);
        if (better && !shown_.contains(lineup_of(pairings[i]->job))) best = pairings[i].get();
    }
    const auto is_fresh = [&](const BattleJob& job) { return !shown_.contains(lineup_of(job)); };
    const auto coming = std::ranges::find_if(state_->upcoming, is_fresh);
    next_ = best ? best->job : coming != state_->upcoming.end() ? std::optional(*coming) : std::nullopt;
}

void TournamentView::watch(BattleJob job) {
    PlayOptions options = tournament_->tournament().setup().play;
    options.show_output = false;
    options.save_data.clear();
    shown_.insert(lineup_of(job));
    battle_.show({std::move(job), options, {}, {}});
    page_ = arena_tab;
    choose_next();
}

bool TournamentView::frame(Box title_bar, Box page, double seconds, const Keys& keys) {
    static constexpr std::array<std::string_view, 3> page_names{"Arena", "Results", "New tournament"};
    refresh();
    segments(title_bar.take_right(312, 16), page_names, page_);
    const Plan& plan = tournament_->tournament().plan();
    const std::string summary =
        fmt::format("{} · {} · {}", name_of(plan.pairings.format), counted(plan.entrants.size(), "bot"),
                    summary_of(plan.conditions.rules));
    title_bar.take_left(text(title_bar, page_ == arena_tab ? battle_.title() : std::string(page_names[page_]),
                             Face::strong, theme::ink),
                        14);
    if (page_ != setup_tab) text(title_bar, summary, Face::small, theme::faint);
    if (state_->failure) notice(page, theme::bad, "The tournament has stopped", message_of(state_->failure));

    if (page_ == arena_tab) return arena_page(page, seconds, keys);
    if (page_ == results_tab) {
        results_announced_ = state_->ended;
        if (const PairingResult* pairing = results_.frame(page, *state_, plan)) watch(pairing->job);
    } else if (const auto tournament = setup_.frame(page)) {
        begin(tournament);
    }
    return false;
}

bool TournamentView::arena_page(Box page, double seconds, const Keys& keys) {
    const bool moving = battle_.frame(page, seconds, keys, [this](Box box) { side_panel(box); });
    const bool asked = std::exchange(next_requested_, false) ||
                       std::ranges::count(keys.pressed, U'n', &Keys::Press::key) > 0;
    const bool over = battle_.seconds_over() > seconds_between_battles;
    if ((asked || over) && next_) watch(*next_);
    if (over && state_->ended && !results_announced_) page_ = results_tab;
    return moving;
}

void TournamentView::side_panel(Box box) {
    if (next_) {
        Box coming = card(box.take_bottom(58, 8));
        if (button(coming.take_right(84, 8).with_height(32), "Watch (N)")) next_requested_ = true;
        text(coming.take_top(17).inset(2, 0), "UP NEXT", Face::caption, theme::muted);
        text(coming.inset(2, 0), title_of(names_in(*next_)), Face::small_strong, theme::ink);
    }
    if (const auto clicked = standings_table(standings_card(box, *state_), state_->standings, std::nullopt)) {
        results_.choose(*clicked);
        page_ = results_tab;
    }
}

}  // namespace tankyard::arena::window
