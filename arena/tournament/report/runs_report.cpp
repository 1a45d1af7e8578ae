#include "tournament/report/runs_report.hpp"

#include "support/table.hpp"
#include "tournament/store/json.hpp"

namespace tankyard::arena {

std::string runs_text(const std::vector<Run>& runs) {
    constexpr auto left = Table::Align::left;
    Table table(
        {{"Run"}, {"Began", left}, {"Format", left}, {"Entrants"}, {"Isolation", left}, {"Title", left}});
    for (const Run& run : runs) {
        table.add_row({std::to_string(run.number), run.date.empty() ? "unknown" : run.date,
                       std::string(run.format->name), std::to_string(run.entrants),
                       std::string(name_of(run.isolation)), run.title});
    }
    return table.text();
}

std::string runs_json(const std::vector<Run>& runs) {
    const auto unless_empty = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
    Json all = Json::array();
    for (const Run& run : runs) {
        all.push_back({{"run", run.number},
                       {"title", unless_empty(run.title)},
                       {"date", unless_empty(run.date)},
                       {"format", run.format->name},
                       {"entrants", run.entrants},
                       {"isolation", name_of(run.isolation)}});
    }
    return json_text({{"runs", all}});
}

}  // namespace tankyard::arena
