#include <fmt/format.h>

#include "support/text.hpp"
#include "system/seed.hpp"
#include "tournament/report/reports.hpp"
#include "tournament/store/stored.hpp"

namespace tankyard::arena {
namespace {

std::string fault_causes(const SideResult& side) {
    std::string causes;
    for (const Fault& fault : side.faults)
        causes.append(causes.empty() ? "" : " ").append(name_of(fault.cause));
    return causes;
}

}  // namespace

void write_standings_csv(const Report& report, const CsvSink& sink) {
    CsvWriter csv(
        sink,
        "rank,name,aps,aps_ci,pwin,survival,anpp,vote,rating,rating_ci,points,battles,opponents,group,"
        "level_with_next,faults,repeats");
    for (const Standing& row : report.standings.rows) {
        const Figures& figures = row.figures;
        const auto figure = [&](double value) {
            return figures.battles > 0 ? std::optional(value) : std::nullopt;
        };
        csv.cells(row.rank, row.name, figure(figures.aps.value), figures.aps.ci, figure(figures.pwin),
                  figure(figures.survival), figure(figures.anpp), figure(figures.vote),
                  figure(figures.rating.value), figures.rating.ci,
                  report.plan.format().has_matches ? std::optional(row.points) : std::nullopt,
                  figures.battles, figures.opponents, figure(static_cast<double>(figures.group + 1)),
                  row.level_with_next, row.fault_count(), row.repeats);
        csv.end_row();
    }
    csv.flush();
}

void write_pairs_csv(const Report& report, const CsvSink& sink) {
    CsvWriter csv(sink, "name,opponent,battles,score,score_ci,firsts");
    for (const Standing& row : report.standings.rows) {
        for (const Standing& other : report.standings.rows) {
            if (&other == &row) continue;
            const HeadToHead pair = report.tally.between(row.entrant, other.entrant);
            if (pair.shares.count() == 0) continue;
            csv.cells(row.name, other.name, pair.shares.count(), pair.shares.mean(),
                      share_ci(pair.shares, report.tally.rounds()), pair.firsts);
            csv.end_row();
        }
    }
    csv.flush();
}

void write_battles_csv(const Database& database, const CsvSink& sink) {
    std::string header = "battle,side,name,opponent,score";
    for (const ScorePart& part : score_parts) header.append(",").append(part.key);
    header += ",firsts,seconds,thirds,faults,seed,turns,hash,seed_text";
    for (const StatField& field : stat_fields) header.append(",").append(field.key);
    CsvWriter csv(sink, header);
    Scoreboard scoreboard(database.plan());
    load_scoreboard(scoreboard, database, Detail::totals, [&](const StoredBattle& battle) {
        const auto name = [&](size_t side) -> std::string_view {
            return scoreboard.plan().entrants[battle.scheduled.lineup[side]].name;
        };
        const std::vector<SideResult>& sides = battle.result.sides;
        for (size_t i = 0; i < sides.size(); ++i) {
            const SideResult& side = sides[i];
            csv.cells(battle.id, i + 1, name(i), sides.size() == 2 ? name(1 - i) : "", side.score.total());
            for (const ScorePart& part : score_parts) csv.cells(side.score.*part.points);
            csv.cells(side.firsts, side.seconds, side.thirds, fault_causes(side), battle.scheduled.seed,
                      battle.result.turns, hash_text(battle.result.hash), seed_text(battle.scheduled.seed));
            for (const StatField& field : stat_fields)
                csv.cells(side.stats.known() ? std::optional(side.stats.*field.value) : std::nullopt);
            csv.end_row();
        }
    });
    csv.flush();
}

void write_rounds_csv(const Database& database, const CsvSink& sink) {
    CsvWriter csv(sink, "battle,round,side,name,score,place,turns");
    Scoreboard scoreboard(database.plan());
    load_scoreboard(scoreboard, database, Detail::rounds, [&](const StoredBattle& battle) {
        const BattleResult& result = battle.result;
        for (size_t round = 0; round < result.round_turns.size(); ++round) {
            for (size_t i = 0; i < result.sides.size(); ++i) {
                const RoundScore& outcome = result.sides[i].rounds[round];
                csv.cells(battle.id, round + 1, i + 1,
                          scoreboard.plan().entrants[battle.scheduled.lineup[i]].name, outcome.score,
                          outcome.place, result.round_turns[round]);
                csv.end_row();
            }
        }
    });
    csv.flush();
}

}  // namespace tankyard::arena
