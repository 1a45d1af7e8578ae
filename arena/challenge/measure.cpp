#include "challenge/measure.hpp"

#include <fmt/format.h>
#include <tankyard/detail/spelling.hpp>

#include <algorithm>

#include "ranking/tally.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace tankyard::arena {
namespace {

using Sides = const Measure::Sides&;

Measure from_points(const char* name, bool is_percent, std::function<Reading(Sides)> read) {
    return {.name = name,
            .read = std::move(read),
            .is_percent = is_percent,
            .counts_faults = true,
            .if_none = is_percent ? 50.0 : 0};
}

Reading part_of_both(double own, double other) {
    return {100 * own, own + other};
}

Measure from_stats(const std::string& name, std::function<double(const Stats&)> amount) {
    const auto has = [&](const char* word) { return name.find(word) != std::string::npos; };
    return {
        .name = name,
        .read = [amount = std::move(amount)](
                    Sides sides) { return Reading{amount(sides.own.stats), sides.rounds}; },
        .is_lower_better = has("taken") || has("wall") || has("friendly") || has("spent") || has("drained"),
        .is_statistic = true};
}

std::vector<Measure> make_measures() {
    std::vector<Measure> measures{
        from_points("share", true,
                    [](Sides s) { return Reading{share_of(s.own.score.total(), s.other.score.total())}; }),
        from_points("survival", true, [](Sides s) { return Reading{100.0 * s.own.firsts, s.rounds}; }),
        from_points("score", false, [](Sides s) { return Reading{s.own.score.total(), s.rounds}; }),
        // RoboRunner's are shares of sums over all the battles, where `share` is a mean of shares.
        from_points("percent_score", true,
                    [](Sides s) { return part_of_both(s.own.score.total(), s.other.score.total()); }),
        from_points("survival_firsts", true,
                    [](Sides s) { return part_of_both(s.own.firsts, s.other.firsts); }),
        from_points("survival_score", true,
                    [](Sides s) { return part_of_both(s.own.score.survival, s.other.score.survival); }),
        {.name = "energy_conserved",
         .read = [](Sides s) { return Reading{100 * s.rounds - s.other.score.bullet_damage, s.rounds}; },
         .needs_duels = true},
        {.name = "faults",
         .read = [](Sides s) { return Reading{static_cast<double>(s.own.faults.size()), s.rounds}; },
         .is_lower_better = true,
         .counts_faults = true},
        {.name = "hit_rate",
         .read = [](Sides s) { return Reading{100 * s.own.stats.hits, s.own.stats.shots}; },
         .is_percent = true,
         .is_statistic = true},
        from_stats("damage_dealt", &Stats::damage_dealt),
        from_stats("damage_taken", &Stats::damage_taken)};
    for (const StatField& field : stat_fields) measures.push_back(from_stats(field.key, field.value));
    for (const ScorePart& part : score_parts) {
        if (std::ranges::count(measures, part.key, &Measure::name) > 0) continue;
        measures.push_back(from_points(
            part.key, false, [part](Sides s) { return Reading{s.own.score.*part.points, s.rounds}; }));
    }
    return measures;
}

}  // namespace

std::vector<Reading> Measure::readings(const BattleResult& result, size_t side) const {
    std::vector<Reading> all;
    for (size_t other = 0; other < result.sides.size(); ++other) {
        if (other != side)
            all.push_back(
                read({result.sides[side], result.sides[other], static_cast<double>(result.rounds)}));
    }
    return all;
}

double Measure::value_in(const BattleResult& result, size_t side) const {
    double sum = 0;
    for (const Reading reading : readings(result, side)) sum += value_of(reading);
    return sum / static_cast<double>(result.sides.size() - 1);
}

std::span<const Measure> all_measures() {
    static const std::vector<Measure> measures = make_measures();
    return measures;
}

const Measure& measure_named(std::string_view name, std::string_view what) {
    const std::string wanted = plain_key(trimmed(name));
    std::vector<std::string> names;
    for (const Measure& measure : all_measures()) {
        if (measure.name == wanted) return measure;
        names.push_back(measure.name);
    }
    const bool means_survival =
        wanted.starts_with("win") || wanted.ends_with("wins") || wanted.ends_with("won");
    const std::string meant = wanted == "aps"  ? "share"
                              : means_survival ? "survival"
                                               : detail::nearest_name(wanted, names);
    throw InputError(fmt::format("{} cannot be {}; did you mean '{}'?\nThe measures are: {}", what,
                                 in_quotes(name), meant, joined(names, ", ")));
}

std::string plain_key(std::string_view typed) {
    std::string key(typed);
    for (char& letter : key) {
        if (letter == '-' || letter == ' ') letter = '_';
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return key;
}

}  // namespace tankyard::arena
