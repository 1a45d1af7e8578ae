// What the terminal's table and the HTML report both say.
#pragma once

#include <functional>

#include "tournament/report/reports.hpp"

namespace tankyard::arena {

inline constexpr size_t worst_opponents_shown = 3;

inline constexpr int yes_or_no = -1;

struct ReportColumn {
    const char* title;
    /// For the legend; empty if the title says enough.
    const char* meaning;
    /// Or `yes_or_no`.
    int decimals;
    /// Nothing where there is no figure.
    std::optional<double> (*value)(const Standing&);
};

/// Those that follow the name, without any that would say nothing of this tournament.
std::vector<ReportColumn> report_columns(const Report& report);
std::string cell_text(const ReportColumn& column, const Standing& row);

/// "Round robin of 12 bots: 264 battles of 35 rounds, ..."
std::string event_summary(const Report& report);
/// The same with the seed, which a site must not give.
std::string report_headline(const Report& report);
/// How the table is ordered, and what it cannot tell.
std::vector<std::string> report_notes(const Report& report);

/// "crash, 3 times; first in round 1, turn 5 against walls (seed 7): SIGSEGV"
std::string fault_text(const Plan& plan, const Standing& row, const FaultSummary& faults);
/// "walls beat fire, 71.20 to 28.80"
std::string match_text(const Plan& plan, const BracketMatch& match);
std::string match_text(const BracketMatch& match, const std::function<std::string(size_t)>& name);

}  // namespace tankyard::arena
