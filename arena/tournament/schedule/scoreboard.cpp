#include "tournament/schedule/scoreboard.hpp"

#include <algorithm>
#include <cmath>

#include "tournament/schedule/matches.hpp"

namespace tankyard::arena {
namespace {

void put_in_order(std::vector<Standing>& rows, RankedBy ranked_by, const std::vector<Estimate>& measures) {
    const auto measure = [&](const Standing& row) { return measures[row.entrant]; };
    // Sums of equal shares in another order can differ in their last bits.
    const auto rounded = [](double figure) { return std::llround(figure * 1e9); };
    const auto points = [&](const Standing& row) { return ranked_by == RankedBy::points ? row.points : 0; };
    const auto score = [&](const Standing& row) {
        return std::tuple(-points(row), row.figures.battles == 0, -rounded(measure(row).value));
    };
    std::ranges::sort(rows, {}, [&](const Standing& row) {
        return std::tuple(score(row), -rounded(row.figures.aps.value), row.entrant);
    });
    for (size_t i = 0; i < rows.size(); ++i) {
        Standing& row = rows[i];
        row.rank = i > 0 && score(row) == score(rows[i - 1]) ? rows[i - 1].rank : i + 1;
        row.level_with_next = i + 1 < rows.size() && points(row) == points(rows[i + 1]) &&
                              row.figures.group == rows[i + 1].figures.group &&
                              !told_apart(measure(row), measure(rows[i + 1]));
    }
}

}  // namespace

Scoreboard::Scoreboard(Plan plan)
    : plan_(std::move(plan)),
      tally_(plan_.entrants.size(), plan_.conditions.rules.rounds),
      schedule_(plan_, tally_),
      faults_(plan_.entrants.size()) {}

std::optional<uint64_t> Scoreboard::record(const ScheduledBattle& scheduled, const BattleResult& result) {
    const std::optional<uint64_t> index =
        schedule_.stage() ? schedule_.stage()->index_of(scheduled) : std::nullopt;
    if (!index || is_recorded(*index)) return std::nullopt;
    if (*index >= recorded_.size()) recorded_.resize(*index + 1);
    recorded_[*index] = true;

    const uint64_t position = schedule_.stage_start() + *index;
    std::vector<SideTotal> outcomes(result.sides.size());
    for (size_t i = 0; i < outcomes.size(); ++i) {
        const SideResult& side = result.sides[i];
        outcomes[i] = {scheduled.lineup[i], side.score.total(), side.firsts};
        if (!side.repeats) unrepeatable_.insert(scheduled.lineup[i]);
        for (const Fault& fault : side.faults) {
            FaultRecord& known = faults_[scheduled.lineup[i]][fault.cause];
            if (position < known.first_position) {
                known = {position, {known.summary.count, fault, scheduled.seed, scheduled.lineup}};
            }
            ++known.summary.count;
        }
    }
    tally_.add(outcomes);
    turns_ += result.turns;
    return index;
}

bool Scoreboard::advance() {
    const Stage* stage = schedule_.stage();
    if (!stage || tally_.battles() < schedule_.stage_start() + stage->size()) return false;
    recorded_.clear();
    schedule_.advance();
    return schedule_.stage() != nullptr;
}

Standings Scoreboard::standings() const {
    Standings standings{
        tally_.battles(), schedule_.size(), plan_.format().ranked_by, {}, schedule_.bracket(), turns_};
    const std::vector<Figures> figures = figures_of(tally_);
    const std::vector<double> points = match_points(plan_, standings.bracket);
    for (size_t i = 0; i < figures.size(); ++i) {
        Standing row{i, plan_.entrants[i].name, figures[i], false, points[i], {}};
        for (const auto& known : faults_[i]) row.faults.push_back(known.second.summary);
        row.repeats = !unrepeatable_.contains(i);
        standings.rows.push_back(std::move(row));
    }
    put_in_order(standings.rows, standings.ranked_by,
                 plan_.format().measures(figures, standings.bracket, tally_));
    return standings;
}

}  // namespace tankyard::arena
