#include <fmt/format.h>

#include "support/table.hpp"
#include "support/text.hpp"
#include "tournament/compare/comparison.hpp"
#include "tournament/store/json.hpp"

namespace tankyard::arena {
namespace {

std::string verdict_sentence(const ComparisonSetup& setup, const Comparison& comparison) {
    const std::string figures =
        fmt::format("{:+.2f} ± {:.2f} points of APS after {} ({} of each)", comparison.difference.value,
                    *comparison.difference.ci, counted(comparison.battles, "battle"), comparison.battles / 2);
    if (comparison.verdict != Verdict::undecided) {
        return fmt::format("{} is {} than {}: {}.\n", setup.new_bot->name, name_of(comparison.verdict),
                           setup.old_bot->name, figures);
    }
    return fmt::format(
        "It is undecided between {} and {}: {}.\n{}\n", setup.new_bot->name, setup.old_bot->name, figures,
        comparison.within_margin ? fmt::format("Any difference is less than the margin of {}.", setup.margin)
                                 : "The limit of battles was reached; a higher --battles may tell.");
}

std::string version_faults_text(const std::string& name, const VersionFaults& faults) {
    if (!faults.first) return {};
    return fmt::format("{} had {}; the first: {}: {}\n", name, counted(faults.count, "fault"),
                       name_of(faults.first->cause), printable(faults.first->detail));
}

}  // namespace

std::string comparison_text(const ComparisonSetup& setup, const Comparison& comparison) {
    Table table({{"Against", Table::Align::left}, {"New"}, {"Old"}, {"Difference"}, {"±"}});
    std::vector<OpponentComparison> rows = comparison.opponents;
    if (rows.size() > 1) rows.push_back(comparison.overall);
    for (const OpponentComparison& opponent : rows) {
        const auto& [difference, ci] = opponent.difference;
        table.add_row({opponent.name, fmt::format("{:.2f}", opponent.new_score),
                       fmt::format("{:.2f}", opponent.old_score), fmt::format("{:+.2f}", difference),
                       ci ? fmt::format("{:.2f}", *ci) : "-"});
    }
    return fmt::format(
        "{}\n{}\nNew and Old are mean shares of the points. The first line's 95% interval allows for "
        "stopping "
        "early.\nThose in the table do not: they are narrower, and hold only for a number of battles fixed "
        "in advance.\n{}{}",
        verdict_sentence(setup, comparison), table.text(),
        version_faults_text(setup.new_bot->name, comparison.new_faults),
        version_faults_text(setup.old_bot->name, comparison.old_faults));
}

std::string comparison_json(const ComparisonSetup& setup, const Comparison& comparison) {
    Json opponents = Json::array();
    for (const OpponentComparison& opponent : comparison.opponents) {
        opponents.push_back({{"name", opponent.name},
                             {"new_score", opponent.new_score},
                             {"old_score", opponent.old_score},
                             {"difference", opponent.difference.value},
                             {"ci", or_null(opponent.difference.ci)}});
    }
    return json_text({{"verdict", name_of(comparison.verdict)},
                      {"difference", comparison.difference.value},
                      {"ci", or_null(comparison.difference.ci)},
                      {"ordinary_ci", or_null(comparison.overall.difference.ci)},
                      {"battles", comparison.battles},
                      {"turns", comparison.turns},
                      {"within_margin", comparison.within_margin},
                      {"seed", setup.seed},
                      {"new", setup.new_bot->name},
                      {"old", setup.old_bot->name},
                      {"new_faults", comparison.new_faults.count},
                      {"old_faults", comparison.old_faults.count},
                      {"opponents", opponents},
                      {"rejected", rejections_json(setup.rejected)}});
}

}  // namespace tankyard::arena
