#include "tournament/publish/published_run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "tournament/schedule/match_names.hpp"
#include "tournament/store/stored.hpp"

namespace tankyard::arena {
namespace {

constexpr size_t closest_kept = 3;
constexpr size_t meetings_kept = 10;
constexpr size_t poor_rounds_kept = 5;
constexpr size_t runs_kept = 20;

BattleSummary summary_of(const StoredBattle& battle) {
    BattleSummary summary{battle.id, battle.scheduled, battle.result.hash, battle.result.turns, {}, {}};
    for (const SideResult& side : battle.result.sides) {
        summary.scores.push_back(side.score.total());
        summary.faulted.push_back(!side.faults.empty());
    }
    return summary;
}

/// The winner's share against the runner-up.
std::pair<double, uint64_t> closeness_of(const BattleSummary& battle) {
    std::vector<double> scores = battle.scores;
    std::ranges::sort(scores, std::greater());
    return {share_of(scores[0], scores[1]), battle.hash};
}

void note_side(EntrantHistory& history, const StoredBattle& battle, const BattleSummary& summary,
               size_t side) {
    const size_t entrant = battle.scheduled.lineup[side];
    const double top = std::ranges::max(summary.scores);
    ++(summary.scores[side] < top                    ? history.losses
       : std::ranges::count(summary.scores, top) > 1 ? history.draws
                                                     : history.wins);
    if (const Stats& stats = battle.result.sides[side].stats; stats.known()) {
        history.stats += stats;
        history.rounds += battle.result.rounds;
    }
    const auto share = [&](const BattleSummary& one) { return std::pair(one.share_for(entrant), one.hash); };
    const auto merit = [&](const BattleSummary& one) {
        return std::pair(std::ranges::count(one.faulted, true) == 0, share(one));
    };
    if (!history.best || merit(summary) > merit(*history.best)) history.best = summary;
    if (!history.worst || share(summary) < share(*history.worst)) {
        history.worst = summary;
        history.poor_rounds_of_worst.clear();
        keep_worst_rounds(history.poor_rounds_of_worst, battle, side, poor_rounds_kept);
    }
    keep_worst_rounds(history.poor_rounds, battle, side, poor_rounds_kept);
    history.faults.add(battle, side);
}

std::vector<size_t> ranks_in(const Plan& earlier, const Standings& standings, const Plan& now) {
    const auto key_of = [](const StoredEntrant& one) { return entry_key(one.name, one.submission); };
    std::map<std::string, size_t> by_key;
    for (const Standing& row : standings.rows) {
        if (row.figures.battles > 0) by_key[key_of(earlier.entrants[row.entrant])] = row.rank;
    }
    std::vector<size_t> ranks;
    ranks.reserve(now.entrants.size());
    for (const StoredEntrant& entrant : now.entrants) ranks.push_back(by_key[key_of(entrant)]);
    return ranks;
}

}  // namespace

double BattleSummary::share_for(size_t entrant) const {
    const auto side =
        static_cast<size_t>(std::ranges::find(scheduled.lineup, entrant) - scheduled.lineup.begin());
    double sum = 0;
    for (size_t other = 0; other < scores.size(); ++other)
        sum += other == side ? 0 : share_of(scores[side], scores[other]);
    return sum / static_cast<double>(scores.size() - 1);
}

bool DuelMatch::has(const BattleSummary& battle, const Plan& plan) const {
    const std::vector<size_t>& lineup = battle.scheduled.lineup;
    return result.second && pair_index(result.first, *result.second) == pair_index(lineup[0], lineup[1]) &&
           number_of(battle) >= 1 && number_of(battle) <= plan.pairings.battles;
}

PublishedRun::PublishedRun(Database& database, const std::vector<Plan>& runs, const PublicNames& names)
    : run(database.run()),
      names_(names),
      scoreboard_(runs.at(static_cast<size_t>(run.number - 1))),
      public_plan_(names.public_plan(private_plan())),
      hides_names_(!std::ranges::equal(plan().entrants, private_plan().entrants, {}, &StoredEntrant::name,
                                       &StoredEntrant::name)) {
    histories.resize(plan().entrants.size());
    load_scoreboard(scoreboard_, database, Detail::rounds,
                    [this](const StoredBattle& battle) { note_battle(battle); });
    make_report();
    read_meetings(database);
    read_ladder(database, runs);
}

void PublishedRun::note_battle(const StoredBattle& battle) {
    const BattleSummary summary = summary_of(battle);
    const std::vector<size_t>& lineup = battle.scheduled.lineup;
    for (size_t side = 0; side < lineup.size(); ++side)
        note_side(histories[lineup[side]], battle, summary, side);
    if (!has_faults(battle.result) && std::ranges::max(summary.scores) > 0)
        keep_least(closest, summary, closest_kept, closeness_of);
}

void PublishedRun::make_report() {
    Standings standings = scoreboard_.standings();
    std::vector<Standing>& rows = standings.rows;
    std::vector<bool> level_with_next;
    for (Standing& row : rows) {
        row.name = plan().entrants[row.entrant].name;
        const uint64_t faults = row.fault_count();
        row.faults.clear();
        if (faults > 0) row.faults.emplace_back().count = faults;
        level_with_next.push_back(row.level_with_next);
    }
    if (hides_names_)
        std::ranges::sort(rows, {}, [](const Standing& row) { return std::tie(row.rank, row.name); });
    rows_.resize(rows.size());
    for (size_t place = 0; place < rows.size(); ++place) {
        rows[place].level_with_next = level_with_next[place];
        rows_[rows[place].entrant] = place;
    }
    report_.emplace(plan(), scoreboard_.tally(), std::move(standings));
}

void PublishedRun::read_meetings(const Database& database) {
    if (plan().format().has_melees) return;
    const Standings& standings = report().standings;
    meetings_[pair_index(standings.rows[0].entrant, standings.rows[1].entrant)];
    for (const std::vector<BracketMatch>& stage : standings.bracket) {
        for (const BracketMatch& match : stage) {
            if (match.second && plan().format().eliminates) meetings_[pair_index(match.first, *match.second)];
        }
    }
    const auto pair_of = [](const ScheduledBattle& duel) {
        return pair_index(duel.lineup[0], duel.lineup[1]);
    };
    for (const BattleSummary& battle : closest) meetings_[pair_of(battle.scheduled)];
    for (const EntrantHistory& history : histories) {
        if (history.best) meetings_[pair_of(history.best->scheduled)];
        if (history.worst) meetings_[pair_of(history.worst->scheduled)];
    }
    Scoreboard again(private_plan());
    load_scoreboard(again, database, Detail::totals, [&](const StoredBattle& battle) {
        if (const auto met = meetings_.find(pair_of(battle.scheduled)); met != meetings_.end())
            keep_least(met->second, summary_of(battle), meetings_kept,
                       [](const BattleSummary& one) { return one.scheduled.repeat; });
    });
}

void PublishedRun::read_ladder(Database& database, const std::vector<Plan>& plans) {
    std::vector<Run> runs = database.runs();
    std::erase_if(runs, [&](const Run& other) { return other.number >= run.number; });
    for (size_t index = runs.size() - std::min(runs.size(), runs_kept - 1); index < runs.size(); ++index) {
        database.select_run(runs[index].number);
        Scoreboard earlier(plans[index]);
        load_scoreboard(earlier, database);
        if (earlier.is_complete())
            ladder.push_back({runs[index], ranks_in(earlier.plan(), earlier.standings(), private_plan())});
    }
    database.select_run(run.number);
    ladder.push_back({run, ranks_in(private_plan(), report().standings, private_plan())});
}

std::string PublishedRun::page_of(size_t entrant) const {
    return names_.page_of(private_plan(), private_plan().entrants[entrant]);
}

std::string PublishedRun::battle_name(uint64_t id) const {
    return hides_names_ ? names_.battle_code(id) : std::to_string(id);
}

std::string PublishedRun::unfinished() const {
    const Standings& standings = report().standings;
    if (standings.battles == standings.scheduled) return "";
    return fmt::format(
        "Run {} is unfinished: {} of its {} battles have been played, so its results will change.",
        run.number, standings.battles, standings.scheduled);
}

std::optional<DuelMatch> PublishedRun::match_of(const BattleSummary& battle) const {
    if (plan().format().has_melees) return std::nullopt;
    const Bracket& bracket = report().standings.bracket;
    for (size_t stage = 0; stage < bracket.size(); ++stage) {
        for (size_t number = 0; number < bracket[stage].size(); ++number) {
            DuelMatch match{"", stage, bracket[stage][number]};
            if (!match.has(battle, plan())) continue;
            match.name = match_name(plan(), stage, number);
            return match;
        }
    }
    DuelMatch match;
    BracketMatch& result = match.result;
    const std::vector<size_t>& lineup = battle.scheduled.lineup;
    const bool in_order = rows_[lineup[0]] < rows_[lineup[1]];
    result.first = lineup[in_order ? 0 : 1];
    result.second = lineup[in_order ? 1 : 0];
    const ShareSample shares = report().tally.between(result.first, *result.second).shares;
    if (std::cmp_less(shares.count(), plan().pairings.battles)) return match;
    result.score = shares.mean();
    if (shares.lead() != 0) result.winner = shares.lead() > 0 ? result.first : *result.second;
    return match;
}

const std::vector<BattleSummary>& PublishedRun::meetings_of(size_t one, size_t other) const {
    static const std::vector<BattleSummary> none;
    const auto found = meetings_.find(pair_index(one, other));
    return found == meetings_.end() ? none : found->second;
}

}  // namespace tankyard::arena
