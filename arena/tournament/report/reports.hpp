// A tournament's results in each form. None holds a time, so equal runs give equal bytes.
#pragma once

#include "support/csv.hpp"
#include "tournament/schedule/scoreboard.hpp"

namespace tankyard::arena {

class Database;

struct Report {
    explicit Report(const Scoreboard& scoreboard)
        : plan(scoreboard.plan()), tally(scoreboard.tally()), standings(scoreboard.standings()) {}
    Report(const Plan& its_plan, const Tally& its_tally, Standings its_standings)
        : plan(its_plan), tally(its_tally), standings(std::move(its_standings)) {}

    const Plan& plan;
    const Tally& tally;
    Standings standings;
};

std::string report_text(const Report& report);
std::string report_json(const Report& report);
std::string report_html(const Report& report);

/// A row for each entrant; for each entrant and opponent; for each side of a battle; for each side of a
/// round.
void write_standings_csv(const Report& report, const CsvSink& sink);
void write_pairs_csv(const Report& report, const CsvSink& sink);
void write_battles_csv(const Database& database, const CsvSink& sink);
void write_rounds_csv(const Database& database, const CsvSink& sink);

}  // namespace tankyard::arena
