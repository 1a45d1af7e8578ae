#include "tournament/report/stats_report.hpp"

#include <fmt/format.h>

#include <cmath>

#include "support/table.hpp"
#include "tournament/store/json.hpp"

namespace tankyard::arena {

Json stats_json(const Stats& stats) {
    if (!stats.known()) return {};
    Json json;
    for (const StatField& field : stat_fields) {
        const std::string key = field.key;
        const double value = stats.*field.value;
        const size_t cause = key.rfind('_');
        Json& place =
            key.starts_with("damage_") ? json[key.substr(0, cause)][key.substr(cause + 1)] : json[key];
        place = field.is_count ? Json(std::llround(value)) : Json(value);
        if (field.value == &Stats::hits) json["hit_rate"] = stats.hit_rate();
    }
    return json;
}

std::string stats_table(const std::string& heading, const std::vector<StatsRow>& rows) {
    Table table({{heading, Table::Align::left},
                 {"Shots"},
                 {"Hits"},
                 {"Hit rate"},
                 {"Intercepted"},
                 {"Spent"},
                 {"Dealt"},
                 {"Taken: bullets"},
                 {"rams"},
                 {"walls"},
                 {"Wall hits"},
                 {"Turns alive"}});
    for (const auto& [name, stats, rounds] : rows) {
        const auto mean = [count = rounds](double sum) { return fmt::format("{:.1f}", sum / count); };
        table.add_row({name, mean(stats.shots), mean(stats.hits),
                       stats.shots > 0 ? fmt::format("{:.1f}%", 100 * stats.hit_rate()) : "-",
                       mean(stats.intercepted), mean(stats.energy_spent), mean(stats.damage_dealt()),
                       mean(stats.bullet_damage_taken), mean(stats.ram_damage_taken),
                       mean(stats.wall_damage_taken), mean(stats.wall_hits),
                       fmt::format("{:.0f}", stats.turns_alive / rounds)});
    }
    return table.text();
}

}  // namespace tankyard::arena
