#include "window/pages/tournament_view.hpp"

#include <fmt/format.h>

#include <utility>

#include "support/text.hpp"
#include "window/pages/notices.hpp"
#include "window/pages/roster_panel.hpp"
#include "window/pages/standings_panel.hpp"
#include "window/ui/widgets.hpp"

namespace tankyard::arena::window {
namespace {

enum Page : size_t { arena_tab, results_tab, setup_tab };

constexpr double seconds_between_battles = 5;
/// Choosing among more would cost frames.
constexpr size_t max_meetings_considered = 2000;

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
double appeal_of(const Meeting& meeting, const std::vector<double>& aps) {
    double strength = 0;
    for (const size_t entrant : meeting.entrants) strength += aps[entrant];
    return strength / static_cast<double>(meeting.entrants.size()) - std::ranges::max(meeting.shares) / 2;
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
    contest_ = std::make_unique<Contest>(tournament, std::move(contest_));
    state_ = contest_->state();
    results_ = {};
    shown_.clear();
    results_announced_ = false;
    page_ = results_tab;
    if (!first.empty()) watch(first.front());
}

void TournamentView::refresh() {
    if (std::exchange(state_, contest_->state()) != state_) choose_next();
}

void TournamentView::choose_next() {
    std::vector<double> aps(contest_->tournament().plan().entrants.size());
    for (const Standing& row : state_->standings.rows) aps[row.entrant] = row.figures.aps.value;
    const auto& meetings = state_->meetings;
    if (state_->ended && shown_.size() >= meetings.size()) shown_.clear();
    const Meeting* best = nullptr;
    for (size_t i = meetings.size() - std::min(meetings.size(), max_meetings_considered); i < meetings.size();
         ++i) {
        const bool better = !best || appeal_of(*meetings[i], aps) > appeal_of(*best, aps);
        if (better && !shown_.contains(lineup_of(meetings[i]->job))) best = meetings[i].get();
    }
    const auto is_fresh = [&](const BattleJob& job) { return !shown_.contains(lineup_of(job)); };
    const auto coming = std::ranges::find_if(state_->upcoming, is_fresh);
    next_ = best ? best->job : coming != state_->upcoming.end() ? std::optional(*coming) : std::nullopt;
}

void TournamentView::watch(BattleJob job) {
    PlayOptions options = contest_->tournament().setup().play;
    options.show_output = false;
    options.save_data.clear();
    shown_.insert(lineup_of(job));
    battle_.show({std::move(job), options, {}, {}});
    page_ = arena_tab;
    choose_next();
}

bool TournamentView::frame(Box masthead, Box page, double seconds, const Keys& keys) {
    static constexpr std::array<std::string_view, 3> page_names{"Arena", "Results", "New tournament"};
    refresh();
    segments(masthead.take_right(312, 16), page_names, page_);
    const Plan& plan = contest_->tournament().plan();
    const std::string summary =
        fmt::format("{} · {} · {}", name_of(plan.pairings.format), counted(plan.entrants.size(), "bot"),
                    summary_of(plan.conditions.rules));
    masthead.take_left(text(masthead, page_ == arena_tab ? battle_.title() : std::string(page_names[page_]),
                            Face::strong, theme::ink),
                       14);
    if (page_ != setup_tab) text(masthead, summary, Face::small, theme::faint);
    if (state_->failure) notice(page, theme::bad, "The tournament has stopped", message_of(state_->failure));

    if (page_ == arena_tab) return arena_page(page, seconds, keys);
    if (page_ == results_tab) {
        results_announced_ = state_->ended;
        if (const Meeting* meeting = results_.frame(page, *state_, plan)) watch(meeting->job);
    } else if (const auto tournament = setup_.frame(page)) {
        begin(tournament);
    }
    return false;
}

bool TournamentView::arena_page(Box page, double seconds, const Keys& keys) {
    const bool moving = battle_.frame(page, seconds, keys, [this](Box box) { side_panel(box); });
    const bool asked =
        std::exchange(wishes_next_, false) || std::ranges::count(keys.pressed, U'n', &Keys::Press::key) > 0;
    const bool over = battle_.seconds_over() > seconds_between_battles;
    if ((asked || over) && next_) watch(*next_);
    if (over && state_->ended && !results_announced_) page_ = results_tab;
    return moving;
}

void TournamentView::side_panel(Box box) {
    if (next_) {
        Box coming = card(box.take_bottom(58, 8));
        if (button(coming.take_right(84, 8).with_height(32), "Watch (N)")) wishes_next_ = true;
        text(coming.take_top(17).inset(2, 0), "UP NEXT", Face::caption, theme::muted);
        text(coming.inset(2, 0), title_of(names_in(*next_)), Face::small_strong, theme::ink);
    }
    if (const auto clicked = standings_table(standings_card(box, *state_), state_->standings, std::nullopt)) {
        results_.choose(*clicked);
        page_ = results_tab;
    }
}

}  // namespace tankyard::arena::window
