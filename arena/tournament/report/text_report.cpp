#include <fmt/format.h>

#include "support/table.hpp"
#include "support/text.hpp"
#include "tournament/report/wording.hpp"
#include "tournament/schedule/match_names.hpp"

namespace tankyard::arena {
namespace {

std::string standings_table(const Report& report, const std::vector<ReportColumn>& columns) {
    std::vector<Table::Column> titles{{"Rank"}, {"Bot", Table::Align::left}};
    for (const ReportColumn& column : columns) titles.push_back({column.title});
    Table table(titles);
    for (const Standing& row : report.standings.rows) {
        std::vector<std::string> cells{fmt::format("{}{}", row.rank, row.level_with_next ? '~' : ' '),
                                       row.name};
        for (const ReportColumn& column : columns) cells.push_back(cell_text(column, row));
        table.add_row(std::move(cells));
    }
    return table.text();
}

std::string legend_text(const std::vector<ReportColumn>& columns) {
    std::string text;
    for (const ReportColumn& column : columns) {
        if (*column.meaning != '\0') text += fmt::format("  {:<9} {}\n", column.title, column.meaning);
    }
    return text;
}

std::string text_section(const std::string& title, const std::vector<std::string>& items) {
    if (items.empty()) return {};
    std::string text = "\n" + title + "\n";
    for (const std::string& item : items) {
        text += "  " + joined(split(printable_lines(trimmed(item)), '\n'), "\n    ") + "\n";
    }
    return text;
}

std::string bracket_text(const Report& report) {
    std::string text;
    for (size_t stage = 0; stage < report.standings.bracket.size(); ++stage) {
        std::vector<std::string> matches;
        for (const BracketMatch& match : report.standings.bracket[stage]) {
            const std::string line = match_text(report.plan, match);
            if (is_for_third_place(report.plan, stage, matches.size())) {
                text += text_section(match_name(report.plan, stage, matches.size()), {line});
            } else {
                matches.push_back(line);
            }
        }
        text += text_section(stage_name(report.plan, stage), matches);
    }
    return text;
}

}  // namespace

std::string report_text(const Report& report) {
    const std::vector<ReportColumn> columns = report_columns(report);
    std::vector<std::string> faults;
    for (const Standing& row : report.standings.rows) {
        for (const FaultSummary& summary : row.faults)
            faults.push_back(row.name + ": " + fault_text(report.plan, row, summary));
    }
    std::vector<std::string> rejected(report.plan.rejected.size());
    for (size_t i = 0; i < rejected.size(); ++i) {
        rejected[i] = report.plan.rejected[i].name + ": " + report.plan.rejected[i].reason;
    }
    const std::string title = report.plan.title.empty() ? "" : report.plan.title + "\n";
    return title + fmt::format("{}\n\n{}\n{}\n{}{}{}{}", report_headline(report),
                               standings_table(report, columns), joined(report_notes(report), "\n"),
                               legend_text(columns),
                               report.plan.format().eliminates ? bracket_text(report) : "",
                               text_section("Faults", faults), text_section("Rejected", rejected));
}

}  // namespace tankyard::arena
