#include "cli/terminal/battle_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/terminal/json_text.hpp"
#include "support/table.hpp"
#include "support/text.hpp"
#include "tournament/report/stats_report.hpp"

namespace tankyard::arena {
namespace {

Json side_json(const SideResult& side) {
    Json json{{"name", side.name}, {"score", side.score.total()}};
    for (const ScorePart& part : score_parts) json[part.key] = side.score.*part.points;
    json["firsts"] = side.firsts;
    json["seconds"] = side.seconds;
    json["thirds"] = side.thirds;
    json["stats"] = stats_json(side.stats);
    json["faults"] = faults_json(side.faults);
    return json;
}

std::vector<const SideResult*> best_first(const BattleResult& result) {
    std::vector<const SideResult*> ranked;
    ranked.reserve(result.sides.size());
    for (const SideResult& side : result.sides) ranked.push_back(&side);
    // Level sides keep their order, which is that of their addresses.
    std::ranges::sort(ranked, {},
                      [](const SideResult* side) { return std::pair(-side->score.total(), side); });
    return ranked;
}

std::string round_averages(const BattleResult& result) {
    std::vector<StatsRow> rows;
    for (const SideResult* side : best_first(result))
        rows.push_back({side->name, side->stats, static_cast<double>(result.rounds)});
    return stats_table("Per round", rows);
}

std::string score_table(const BattleResult& result) {
    const std::vector<const SideResult*> ranked = best_first(result);
    double all_points = 0;
    for (const SideResult& side : result.sides) all_points += side.score.total();

    Table table({{"#"},
                 {"Bot", Table::Align::left},
                 {"Score"},
                 {"Share"},
                 {"Survival"},
                 {"Last"},
                 {"Bullets"},
                 {"Kills"},
                 {"Rams"},
                 {"Ram kills"},
                 {"1st"},
                 {"2nd"},
                 {"3rd"}});
    size_t rank = 0;
    for (const SideResult* side : ranked) {
        const double total = side->score.total();
        const double share = all_points > 0 ? total / all_points : 1 / static_cast<double>(ranked.size());
        std::vector<std::string> row{std::to_string(++rank), side->name, fmt::format("{:.0f}", total),
                                     fmt::format("{:.1f}%", 100 * share)};
        for (const ScorePart& part : score_parts)
            row.push_back(fmt::format("{:.0f}", side->score.*part.points));
        for (const int count : {side->firsts, side->seconds, side->thirds})
            row.push_back(std::to_string(count));
        table.add_row(row);
    }
    return table.text();
}

}  // namespace

Json faults_json(const std::vector<Fault>& faults) {
    Json list = Json::array();
    for (const Fault& fault : faults) {
        list.push_back({{"bot", fault.bot},
                        {"round", fault.round},
                        {"turn", fault.turn},
                        {"cause", name_of(fault.cause)},
                        {"detail", fault.detail}});
    }
    return list;
}

std::string faults_text(const std::vector<Fault>& faults) {
    std::string text;
    for (const Fault& fault : faults) {
        text += printable(fmt::format("  {}, round {}, turn {}: {}: {}", fault.bot, fault.round, fault.turn,
                                      name_of(fault.cause), fault.detail)) +
                '\n';
    }
    return text;
}

void print_battle(const BattleResult& result, bool json) {
    if (json) {
        Json sides = Json::array();
        for (const SideResult& side : result.sides) sides.push_back(side_json(side));
        print_json({{"seed", result.seed},
                    {"rounds", result.rounds},
                    {"turns", result.turns},
                    {"hash", hash_text(result.hash)},
                    {"results", sides}});
        return;
    }
    std::string faults;
    for (const SideResult& side : result.sides) faults += faults_text(side.faults);
    if (!faults.empty())
        faults.insert(0, "\nFaults (each forfeits its round, and a bot's third the rest of the battle):\n");
    print(fmt::format("{}\n{}\n{}, {}, seed {}, hash {}\n{}", score_table(result), round_averages(result),
                      counted(static_cast<size_t>(result.rounds), "round"), counted(result.turns, "turn"),
                      result.seed, hash_text(result.hash), faults));
}

}  // namespace tankyard::arena
