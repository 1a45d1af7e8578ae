#include "tournament/report/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.hpp"

namespace tankyard::arena {
namespace {

using Cell = std::optional<double>;

Cell if_fought(const Standing& row, Cell value) {
    return row.figures.battles > 0 ? value : std::nullopt;
}

template <double Figures::* figure>
Cell plain_figure(const Standing& row) {
    return if_fought(row, row.figures.*figure);
}

bool has_separate_groups(const Report& report) {
    return std::ranges::any_of(report.standings.rows, [](const Standing& row) {
        return row.figures.battles > 0 && row.figures.group > 0;
    });
}

const char* ranking_note(RankedBy ranked_by) {
    if (ranked_by == RankedBy::aps) return "Ranked by APS.";
    if (ranked_by == RankedBy::rating) return "Ranked by rating, since not everyone meets.";
    return "Ranked by the stage reached, then by the share of the score in the last match.";
}

}  // namespace

std::vector<ReportColumn> report_columns(const Report& report) {
    using Row = const Standing&;
    std::vector<ReportColumn> columns{
        {"APS", "average percentage score: the bot's share of the points, averaged over its opponents", 2,
         [](Row row) { return if_fought(row, row.figures.aps.value); }},
        {"±", "half the 95% interval of the figure before it; none until a pairing has two battles", 2,
         [](Row row) { return row.figures.aps.ci; }},
        {"PWIN", "percentage of opponents beaten", 1, plain_figure<&Figures::pwin>},
        {"Survival", "percentage of rounds won", 1, plain_figure<&Figures::survival>},
        {"ANPP", "score against each opponent, from the worst that anyone did (0) to the best (100)", 1,
         plain_figure<&Figures::anpp>},
        {"Vote", "percentage of opponents against which it did best of all", 1, plain_figure<&Figures::vote>},
        {"Rating", "Bradley-Terry, which allows for who met whom: 400 more means ten times the score", 0,
         [](Row row) { return if_fought(row, row.figures.rating.value); }},
    };
    if (report.standings.ranked_by != RankedBy::aps) {
        columns.push_back({"±", "", 0, [](Row row) { return row.figures.rating.ci; }});
    }
    if (report.plan.format().has_matches) {
        columns.push_back({"Points",
                           report.plan.pairings.third_place
                               ? "matches won; a bye is a win and third place is half"
                               : "matches won; a bye is a win and a draw is half",
                           1, [](Row row) { return Cell(row.points); }});
    }
    if (has_separate_groups(report)) {
        columns.push_back({"Group", "bots that a chain of battles joins", 0, [](Row row) {
                               return if_fought(row, static_cast<double>(row.figures.group + 1));
                           }});
    }
    columns.push_back(
        {"Battles", "", 0, [](Row row) { return Cell(static_cast<double>(row.figures.battles)); }});
    columns.push_back(
        {"Faults", "", 0, [](Row row) { return Cell(static_cast<double>(row.fault_count())); }});
    if (!std::ranges::all_of(report.standings.rows, &Standing::repeats)) {
        columns.push_back(
            {"Repeats",
             "whether the same seed gives the same battle; if not, another run may rank it otherwise",
             yes_or_no, [](Row row) { return Cell(row.repeats ? 1 : 0); }});
    }
    return columns;
}

std::string cell_text(const ReportColumn& column, const Standing& row) {
    const Cell value = column.value(row);
    if (column.decimals == yes_or_no) return value == 0 ? "no" : "yes";
    return value ? fmt::format("{:.{}f}", *value, column.decimals) : "-";
}

std::string event_summary(const Report& report) {
    const Plan& plan = report.plan;
    const BattleRules& rules = plan.conditions.rules;
    const bool all_alone = std::ranges::all_of(
        plan.entrants, [](const StoredEntrant& entrant) { return entrant.members.size() == 1; });
    return fmt::format("{} of {}: {} of {}, {}x{}, {} rules", plan.format().title,
                       counted(plan.entrants.size(), all_alone ? "bot" : "entrant"),
                       counted(report.standings.battles, "battle"),
                       counted(static_cast<size_t>(rules.rounds), "round"), rules.field.width,
                       rules.field.height, name_of(rules.rule_set));
}

std::string report_headline(const Report& report) {
    return fmt::format("{}, seed {}", event_summary(report), report.plan.conditions.seed);
}

std::vector<std::string> report_notes(const Report& report) {
    const Standings& standings = report.standings;
    std::vector<std::string> notes{ranking_note(standings.ranked_by)};
    if (report.plan.format().has_challenger) {
        notes.push_back(fmt::format("{} is the challenger: the others met no one else.",
                                    report.plan.entrants.front().name));
    }
    std::vector<std::string> fallen_back;
    for (const Standing& row : standings.rows) {
        if (report.plan.entrants[row.entrant].submission.fell_back) fallen_back.push_back(row.name);
    }
    if (!fallen_back.empty())
        notes.push_back("Playing an earlier version, since the latest cannot: " + joined(fallen_back, ", ") +
                        '.');
    if (standings.battles < standings.scheduled) {
        notes.push_back(fmt::format("Unfinished: {} of {} battles have been played.", standings.battles,
                                    standings.scheduled));
    }
    if (std::ranges::any_of(standings.rows, &Standing::level_with_next)) {
        notes.emplace_back(
            "A rank marked ~ cannot be told apart from the next; more battles may separate them.");
    }
    if (has_separate_groups(report)) {
        notes.emplace_back("Bots in different groups cannot be compared: no chain of battles joins them.");
    }
    if (std::ranges::any_of(standings.rows, [](const Standing& row) { return row.figures.battles == 0; })) {
        notes.emplace_back("Bots with no battles cannot be compared with any other.");
    }
    return notes;
}

std::string fault_text(const Plan& plan, const Standing& row, const FaultSummary& faults) {
    std::vector<std::string> opponents;
    for (const size_t entrant : faults.lineup) {
        if (entrant != row.entrant) opponents.push_back(plan.entrants[entrant].name);
    }
    const Fault& first = faults.first;
    return fmt::format("{}, {}; first{} in round {}, turn {} against {} (seed {}): {}", name_of(first.cause),
                       counted(faults.count, "time"), first.bot == row.name ? "" : " by " + first.bot,
                       first.round, first.turn,
                       opponents.size() > 2 ? counted(opponents.size(), "other") : joined(opponents, " and "),
                       faults.seed, first.detail);
}

std::string match_text(const Plan& plan, const BracketMatch& match) {
    return match_text(match, [&](size_t entrant) { return plan.entrants[entrant].name; });
}

std::string match_text(const BracketMatch& match, const std::function<std::string(size_t)>& name) {
    const std::string first = name(match.first);
    if (!match.second) return first + " has a bye";
    const std::string second = name(*match.second);
    if (!match.score) return fmt::format("{} meets {}", first, second);
    if (!match.winner) return fmt::format("{} drew with {}", first, second);
    const bool first_won = *match.winner == match.first;
    const double score = first_won ? *match.score : 100 - *match.score;
    return fmt::format(
        "{} beat {}, {}", first_won ? first : second, first_won ? second : first,
        score == 50 ? "on the tie-break" : fmt::format("{:.2f} to {:.2f}", score, 100 - score));
}

}  // namespace tankyard::arena
