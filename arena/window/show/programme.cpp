#include "window/show/programme.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "tournament/schedule/match_names.hpp"

namespace tankyard::arena::window {
namespace {

constexpr size_t max_featured_battles = 4;
constexpr size_t max_counted_rows = 100;

void add_match(Programme& programme, ShowMatch match) {
    programme.steps.push_back({ShowStep::Kind::card, programme.matches.size()});
    programme.steps.push_back({ShowStep::Kind::battle, programme.matches.size()});
    programme.matches.push_back(std::move(match));
}

/// False if it has not been decided.
bool add_bracket_match(Programme& programme, const Plan& plan, const TournamentSnapshot& snapshot,
                       size_t stage, size_t index) {
    const BracketMatch& match = snapshot.standings.bracket[stage][index];
    if (!match.second) return true;
    const PairingResult* pairing = find_pairing(snapshot.pairings, match.first, *match.second);
    if (!match.score || !pairing) return false;
    add_match(programme, {match_name(plan, stage, index), pairing->highlight(match.winner),
                          static_cast<size_t>(plan.pairings.battles), stage, index});
    if (plan.format().eliminates)
        programme.steps.push_back({ShowStep::Kind::bracket, programme.matches.size()});
    return true;
}

void add_knockout(Programme& programme, const Plan& plan, const TournamentSnapshot& snapshot) {
    const Bracket& bracket = snapshot.standings.bracket;
    programme.steps.push_back({ShowStep::Kind::bracket, 0});
    for (size_t stage = 0; stage < bracket.size(); ++stage) {
        const size_t count = bracket[stage].size();
        // The match for third place comes before the final.
        const bool reversed = is_for_third_place(plan, stage, count - 1);
        for (size_t i = 0; i < count; ++i) {
            if (!add_bracket_match(programme, plan, snapshot, stage, reversed ? count - 1 - i : i)) return;
        }
    }
}

/// The most appealing pairings, with as few bots seen twice as may be, and the best last.
void add_featured_battles(Programme& programme, const TournamentSnapshot& snapshot) {
    const std::vector<double> aps = aps_by_entrant(snapshot.standings);
    std::vector<const PairingResult*> chosen;
    std::set<size_t> featured;
    const auto worth = [&](const std::shared_ptr<const PairingResult>& pairing) {
        const auto fresh =
            std::ranges::count_if(pairing->entrants, [&](size_t e) { return !featured.contains(e); });
        return std::tuple(std::ranges::count(chosen, pairing.get()) == 0, fresh, appeal_of(*pairing, aps),
                          pairing->entrants);
    };
    while (chosen.size() < std::min(max_featured_battles, snapshot.pairings.size())) {
        chosen.push_back(std::ranges::max_element(snapshot.pairings, {}, worth)->get());
        featured.insert(chosen.back()->entrants.begin(), chosen.back()->entrants.end());
    }
    for (size_t left = chosen.size(); left > 0; --left) {
        add_match(programme, {fmt::format("Battle {} of {}", chosen.size() - left + 1, chosen.size()),
                              chosen[left - 1]->highlight(), chosen[left - 1]->battles()});
    }
}

/// A page at a time down to the top ten, and then a row at a time down to the podium.
void add_countdown(Programme& programme, const Standings& standings) {
    const auto on_podium = static_cast<size_t>(
        std::ranges::count_if(standings.rows, [](const Standing& row) { return row.rank <= 3; }));
    for (size_t row = std::min(standings.rows.size(), max_counted_rows); row > on_podium;) {
        --row;
        if (row < countdown_page_rows || row % countdown_page_rows == 0 || row == on_podium)
            programme.steps.push_back({ShowStep::Kind::countdown, row});
    }
}

std::optional<size_t> beaten_in(const KnownMatch& match) {
    return match.winner ? match.entrants[match.winner == match.entrants[0] ? 1 : 0] : std::nullopt;
}

}  // namespace

std::string ShowMatch::which_battle() const {
    return fmt::format("their battle {} of {}", (number_in_pairing(battle.scheduled) - 1) % battles + 1,
                       battles);
}

Programme programme_of(const Plan& plan, const TournamentSnapshot& snapshot) {
    Programme programme{{}, {{ShowStep::Kind::opening}}};
    const Format& format = plan.format();
    if (format.eliminates) add_knockout(programme, plan, snapshot);
    if (!snapshot.is_complete()) return programme;
    if (format.has_matches && !format.eliminates) {
        for (size_t stage = 0; stage < snapshot.standings.bracket.size(); ++stage)
            add_bracket_match(programme, plan, snapshot, stage, 0);
    }
    if (!format.has_matches) add_featured_battles(programme, snapshot);
    if (!format.eliminates) add_countdown(programme, snapshot.standings);
    programme.steps.push_back({ShowStep::Kind::podium});
    return programme;
}

KnownBracket known_bracket(const Plan& plan, const Bracket& bracket, std::span<const ShowMatch> seen) {
    KnownBracket known(stage_count(plan));
    for (const BracketMatch& match : bracket.at(0)) {
        known[0].push_back({{match.first, match.second},
                            !match.second,
                            match.second ? std::nullopt : std::optional(match.first),
                            {}});
    }
    for (size_t stage = 0; stage < known.size(); ++stage) {
        for (const ShowMatch& shown : seen) {
            if (shown.stage != stage) continue;
            const BracketMatch& result = bracket[stage][shown.index];
            KnownMatch& match = known[stage][shown.index];
            match.winner = result.winner;
            match.share = result.first == match.entrants[0] ? *result.score : 100 - *result.score;
        }
        if (stage + 1 == known.size()) break;
        const std::vector<KnownMatch>& feeders = known[stage];
        for (size_t i = 0; i + 1 < feeders.size(); i += 2)
            known[stage + 1].emplace_back().entrants = {feeders[i].winner, feeders[i + 1].winner};
        if (is_for_third_place(plan, stage + 1, 1))
            known[stage + 1].emplace_back().entrants = {beaten_in(feeders[0]), beaten_in(feeders[1])};
    }
    return known;
}

}  // namespace tankyard::arena::window
