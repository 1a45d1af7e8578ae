#include "tournament/publish/published_run.hpp"

#include <algorithm>
#include <functional>

#include "tournament/store/stored.hpp"

namespace tankyard::arena {
namespace {

constexpr size_t closest_kept = 3;
constexpr size_t meetings_kept = 8;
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

/// Against the runner-up.
double winning_share(const BattleSummary& battle) {
    std::vector<double> scores = battle.scores;
    std::ranges::sort(scores, std::greater());
    return share_of(scores[0], scores[1]);
}

void note_poor_rounds(std::vector<PlayedRound>& poorest, const StoredBattle& battle, size_t side) {
    for (size_t index = 0; index < battle.result.sides[side].rounds.size(); ++index) {
        const PlayedRound poor = played_round(battle, side, index);
        if (poor.margin() < 0) keep_least(poorest, poor, poor_rounds_kept, &PlayedRound::margin);
    }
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
    const auto merit = [&](const BattleSummary& one) {
        return std::pair(std::ranges::count(one.faulted, true) == 0, one.share_for(entrant));
    };
    if (!history.best || merit(summary) > merit(*history.best)) history.best = summary;
    if (!history.worst || summary.share_for(entrant) < history.worst->share_for(entrant)) {
        history.worst = summary;
        history.poor_rounds_of_worst.clear();
        note_poor_rounds(history.poor_rounds_of_worst, battle, side);
    }
    note_poor_rounds(history.poor_rounds, battle, side);
}

/// An entrant is the same from run to run by its first student, or else by its name.
std::vector<size_t> ranks_in(const Plan& earlier, const Standings& standings, const Plan& now) {
    std::map<std::string, size_t> by_name;
    std::map<std::string, size_t> by_id;
    for (const Standing& row : standings.rows) {
        if (row.figures.battles == 0) continue;
        by_name[row.name] = row.rank;
        for (const Student& student : earlier.entrants[row.entrant].submission.students)
            by_id[student.key] = row.rank;
    }
    by_id.erase("");
    std::vector<size_t> ranks;
    ranks.reserve(now.entrants.size());
    for (const StoredEntrant& entrant : now.entrants) {
        const std::vector<Student>& students = entrant.submission.students;
        const auto known = students.empty() ? by_id.end() : by_id.find(students.front().key);
        ranks.push_back(known != by_id.end() ? known->second : by_name[entrant.name]);
    }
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

PublishedRun::PublishedRun(Database& database) : run(database.run()), scoreboard_(database.plan()) {
    // Which battles matter depends on the table, so that comes first.
    load_scoreboard(scoreboard_, database);
    report_.emplace(scoreboard_);
    histories.resize(plan().entrants.size());
    Scoreboard again(plan());
    load_scoreboard(again, database, Detail::rounds,
                    [this](const StoredBattle& battle) { note_battle(battle); });
    read_ladder(database);
}

void PublishedRun::note_battle(const StoredBattle& battle) {
    const BattleSummary summary = summary_of(battle);
    const std::vector<size_t>& lineup = battle.scheduled.lineup;
    for (size_t side = 0; side < lineup.size(); ++side)
        note_side(histories[lineup[side]], battle, summary, side);
    if (!has_faults(battle.result) && std::ranges::max(summary.scores) > 0)
        keep_least(closest, summary, closest_kept, winning_share);

    const std::vector<Standing>& rows = report().standings.rows;
    const bool is_knockout = plan().format().eliminates;
    const size_t one = is_knockout ? lineup[0] : rows[0].entrant;
    const size_t other = is_knockout ? lineup[1] : rows[1].entrant;
    if (std::ranges::count(lineup, one) + std::ranges::count(lineup, other) < 2) return;
    std::vector<BattleSummary>& met = meetings[pair_index(one, other)];
    if (met.size() < meetings_kept) met.push_back(summary);
}

void PublishedRun::read_ladder(Database& database) {
    std::vector<Run> runs = database.runs();
    std::erase_if(runs, [&](const Run& other) { return other.number >= run.number; });
    for (size_t index = runs.size() - std::min(runs.size(), runs_kept - 1); index < runs.size(); ++index) {
        database.select_run(runs[index].number);
        Scoreboard earlier(database.plan());
        load_scoreboard(earlier, database);
        if (earlier.is_complete())
            ladder.push_back({runs[index], ranks_in(earlier.plan(), earlier.standings(), plan())});
    }
    database.select_run(run.number);
    ladder.push_back({run, ranks_in(plan(), report().standings, plan())});
}

}  // namespace tankyard::arena
