#include "tournament/compare/comparison_report.hpp"

#include <fmt/format.h>

#include "support/table.hpp"
#include "support/text.hpp"
#include "tournament/report/stats_report.hpp"
#include "tournament/store/json.hpp"

namespace tankyard::arena {
namespace {

/// By Comparison::Ending.
constexpr std::array ending_names{"verdict", "margin", "budget", "interrupted"};

std::string verdict_sentence(const ComparisonSetup& setup, const Comparison& comparison) {
    const std::string figures =
        fmt::format("{} points of APS after {} ({} of each)", difference_text(comparison.difference),
                    counted(comparison.battles, "battle"), comparison.battles / 2);
    std::string text = comparison.verdict == Verdict::undecided
                           ? fmt::format("It is undecided between {} and {}: {}.\n", setup.new_bot->name,
                                         setup.old_bot->name, figures)
                           : fmt::format("{} is {} than {}: {}.\n", setup.new_bot->name,
                                         name_of(comparison.verdict), setup.old_bot->name, figures);
    if (comparison.ending == Comparison::Ending::interrupted)
        return text + "It was interrupted; this is the estimate so far.\n";
    if (comparison.verdict != Verdict::undecided) return text;
    return text + (comparison.within_margin
                       ? fmt::format("Any difference is less than the margin of {}.\n", setup.margin)
                       : "The limit of battles was reached; a higher --battles may tell.\n");
}

Table change_table(const std::string& heading) {
    return Table({{heading, Table::Align::left}, {"New"}, {"Old"}, {"Difference"}, {"±"}});
}

void add_change(Table& table, const std::string& name, const Change& change) {
    const auto& [difference, ci] = change.difference;
    table.add_row({name, fmt::format("{:.2f}", change.new_mean), fmt::format("{:.2f}", change.old_mean),
                   fmt::format("{:+.2f}", difference), ci ? fmt::format("{:.2f}", *ci) : "-"});
}

std::string stat_changes_text(const Comparison& comparison) {
    Table table = change_table("Per round");
    bool any = false;
    for (size_t i = 0; i < stat_fields.size(); ++i) {
        if (comparison.stats[i].difference.value == 0) continue;
        add_change(table, stat_fields[i].label, comparison.stats[i]);
        any = true;
    }
    const double after = 100 * comparison.new_totals.stats.hit_rate();
    const double before = 100 * comparison.old_totals.stats.hit_rate();
    add_change(table, "Hit rate (%)", {after, before, {after - before, {}}});
    return any ? table.text() : "No statistic changed.\n";
}

std::string version_faults_text(const std::string& name, const VersionTotals& totals) {
    if (!totals.first_fault) return {};
    return fmt::format("{} had {}; the first: {}: {}\n", name, counted(totals.faults, "fault"),
                       name_of(totals.first_fault->cause), printable(totals.first_fault->detail));
}

}  // namespace

std::string difference_text(const Estimate& difference) {
    return fmt::format("{:+.2f}", difference.value) +
           (difference.ci ? fmt::format(" ± {:.2f}", *difference.ci) : "");
}

std::string comparison_tables(const ComparisonSetup& setup, const Comparison& comparison) {
    Table table = change_table("Against");
    for (const OpponentComparison& opponent : comparison.opponents)
        add_change(table, opponent.name, opponent.share);
    if (comparison.opponents.size() > 1) add_change(table, "(all)", comparison.overall);
    return table.text() + '\n' + stat_changes_text(comparison) +
           version_faults_text(setup.new_bot->name, comparison.new_totals) +
           version_faults_text(setup.old_bot->name, comparison.old_totals);
}

std::string comparison_text(const ComparisonSetup& setup, const Comparison& comparison) {
    return fmt::format(
        "{}\n{}\nThe first table has mean shares of the points. {}\n", verdict_sentence(setup, comparison),
        comparison_tables(setup, comparison),
        comparison.is_fixed_size
            ? "All intervals are 95%, for a number of battles fixed in advance."
            : "The first line's 95% interval allows for stopping early.\nThose in the tables do not: they "
              "are narrower, and hold only for a number of battles fixed in advance.");
}

Json comparison_json(const ComparisonSetup& setup, const Comparison& comparison) {
    Json opponents = Json::array();
    for (const auto& [name, share] : comparison.opponents) {
        opponents.push_back({{"name", name},
                             {"new_score", share.new_mean},
                             {"old_score", share.old_mean},
                             {"difference", share.difference.value},
                             {"ci", or_null(share.difference.ci)}});
    }
    Json changes = Json::object();
    for (size_t i = 0; i < stat_fields.size(); ++i) {
        const auto& [after, before, difference] = comparison.stats[i];
        changes[stat_fields[i].key] = {{"new", after},
                                       {"old", before},
                                       {"difference", difference.value},
                                       {"ci", or_null(difference.ci)}};
    }
    return {{"verdict", name_of(comparison.verdict)},
            {"difference", comparison.difference.value},
            {"ci", or_null(comparison.difference.ci)},
            {"ordinary_ci", or_null(comparison.overall.difference.ci)},
            {"sequential_ci", comparison.sequential_ci},
            {"ending", ending_names.at(static_cast<size_t>(comparison.ending))},
            {"battles", comparison.battles},
            {"turns", comparison.turns},
            {"within_margin", comparison.within_margin},
            {"seed", setup.opposition.seed},
            {"new", setup.new_bot->name},
            {"old", setup.old_bot->name},
            {"new_faults", comparison.new_totals.faults},
            {"old_faults", comparison.old_totals.faults},
            {"new_stats", stats_json(comparison.new_totals.stats)},
            {"old_stats", stats_json(comparison.old_totals.stats)},
            {"changes", changes},
            {"opponents", opponents},
            {"rejected", rejections_json(setup.opposition.rejected)}};
}

}  // namespace tankyard::arena
