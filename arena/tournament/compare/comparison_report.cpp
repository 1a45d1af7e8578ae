#include "tournament/compare/comparison_report.hpp"

#include <fmt/format.h>

#include "support/table.hpp"
#include "support/text.hpp"
#include "tournament/marking/mark_sheet.hpp"
#include "tournament/report/stats_report.hpp"
#include "tournament/store/json.hpp"

namespace tankyard::arena {
namespace {

/// By Verdict.
constexpr std::array verdict_names{"better", "worse", "undecided"};

const char* verdict_name(const Comparison& comparison) {
    return verdict_names.at(static_cast<size_t>(comparison.verdict));
}

/// By SequentialTest::Ending.
constexpr std::array ending_names{"verdict", "margin", "budget", "interrupted"};

std::string verdict_sentence(const ComparisonSetup& setup, const Comparison& comparison) {
    const std::string figures =
        fmt::format("{} after {} ({} of each)", difference_in_words(setup, comparison),
                    counted(comparison.battles, "battle"), comparison.battles / 2);
    std::string text = comparison.verdict == Verdict::undecided
                           ? fmt::format("It is undecided between {} and {}: {}.\n", setup.new_bot->name,
                                         setup.old_bot->name, figures)
                           : fmt::format("{} is {} than {}: {}.\n", setup.new_bot->name,
                                         verdict_name(comparison), setup.old_bot->name, figures);
    if (comparison.was_interrupted()) return text + "It was interrupted; this is the estimate so far.\n";
    if (comparison.verdict != Verdict::undecided) return text;
    if (comparison.is_spoilt_by_faults)
        return text + "The one that is ahead had more faults, which end a round early and may be why.\n";
    return text + (comparison.within_margin
                       ? fmt::format("Any difference is less than the margin of {:.3g}.\n", comparison.margin)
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
    const auto hit_rate = [&](double Change::* version) {
        Stats means;
        for (size_t i = 0; i < stat_fields.size(); ++i)
            means.*stat_fields[i].value = comparison.stats[i].*version;
        return 100 * means.hit_rate();
    };
    const double after = hit_rate(&Change::new_mean);
    const double before = hit_rate(&Change::old_mean);
    add_change(table, "Hit rate (%)", {after, before, {after - before, {}}});
    return any ? table.text() : "No statistic changed.\n";
}

std::string version_faults_text(const std::string& name, const VersionTotals& totals) {
    std::string text =
        totals.repeats ? "" : name + " does not repeat from a seed; `tankyard check BOT` says why\n";
    if (!totals.first_fault) return text;
    return text + fmt::format("{} had {}; the first: {}: {}\n", name, counted(totals.faults, "fault"),
                              name_of(totals.first_fault->cause), printable(totals.first_fault->detail));
}

}  // namespace

std::string difference_in_words(const ComparisonSetup& setup, const Comparison& comparison) {
    const Measure& measure = *setup.measure;
    const std::string name = measure.name == "share" ? "APS" : measure.name;
    return difference_text(comparison.overall.difference) +
           (measure.is_percent ? " points of " + name : ' ' + name + " per round");
}

std::string comparison_tables(const ComparisonSetup& setup, const Comparison& comparison) {
    Table table = change_table("Against");
    for (const OpponentComparison& opponent : comparison.opponents)
        add_change(table, opponent.name, opponent.change);
    if (comparison.opponents.size() > 1) add_change(table, "(all)", comparison.overall);
    return table.text() + '\n' + stat_changes_text(comparison) +
           version_faults_text(setup.new_bot->name, comparison.new_totals) +
           version_faults_text(setup.old_bot->name, comparison.old_totals);
}

std::string comparison_text(const ComparisonSetup& setup, const Comparison& comparison) {
    return fmt::format(
        "{}\n{}\nThe first table has the mean {}. All intervals are 95%{}.\n",
        verdict_sentence(setup, comparison), comparison_tables(setup, comparison), setup.measure->name,
        comparison.overall.difference.ci == comparison.ordinary_ci ? "" : ", and allow for stopping early");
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
    return {{"verdict", verdict_name(comparison)},
            {"measure", setup.measure->name},
            {"difference", comparison.overall.difference.value},
            {"ci", or_null(comparison.overall.difference.ci)},
            {"ordinary_ci", or_null(comparison.ordinary_ci)},
            {"sequential_ci", or_null(comparison.overall.difference.ci)},
            {"ending", ending_names.at(static_cast<size_t>(comparison.ending))},
            {"battles", comparison.battles},
            {"turns", comparison.turns},
            {"within_margin", comparison.within_margin},
            {"seed", setup.opposition.challenge().seed},
            {"new", setup.new_bot->name},
            {"old", setup.old_bot->name},
            {"new_faults", comparison.new_totals.faults},
            {"old_faults", comparison.old_totals.faults},
            {"new_repeats", comparison.new_totals.repeats},
            {"old_repeats", comparison.old_totals.repeats},
            {"new_stats", stats_json(comparison.new_totals.stats)},
            {"old_stats", stats_json(comparison.old_totals.stats)},
            {"changes", changes},
            {"opponents", opponents},
            {"rejected", rejections_json(setup.opposition.rejected)}};
}

}  // namespace tankyard::arena
