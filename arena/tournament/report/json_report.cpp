#include "tournament/report/wording.hpp"
#include "tournament/schedule/match_names.hpp"
#include "tournament/store/conditions_json.hpp"
#include "tournament/store/json.hpp"

namespace tankyard::arena {
namespace {

Json name_or_null(const Plan& plan, std::optional<size_t> entrant) {
    return entrant ? Json(plan.entrants[*entrant].name) : Json();
}

Json faults_json(const Plan& plan, const Standing& row) {
    Json all = Json::array();
    for (const FaultSummary& faults : row.faults) {
        Json lineup = Json::array();
        for (const size_t entrant : faults.lineup) lineup.push_back(plan.entrants[entrant].name);
        all.push_back({{"cause", name_of(faults.first.cause)},
                       {"count", faults.count},
                       {"bot", faults.first.bot},
                       {"round", faults.first.round},
                       {"turn", faults.first.turn},
                       {"detail", faults.first.detail},
                       {"seed", faults.seed},
                       {"lineup", lineup}});
    }
    return all;
}

Json standing_json(const Report& report, const Standing& row) {
    const Figures& figures = row.figures;
    const auto figure = [&](auto value) { return figures.battles > 0 ? Json(value) : Json(); };
    Json worst = Json::array();
    for (const size_t opponent : worst_opponents(report.tally, row.entrant, worst_opponents_shown)) {
        worst.push_back({{"name", report.plan.entrants[opponent].name},
                         {"score", report.tally.between(row.entrant, opponent).shares.mean()}});
    }
    return {{"rank", row.rank},
            {"name", row.name},
            {"aps", figure(figures.aps.value)},
            {"aps_ci", or_null(figures.aps.ci)},
            {"pwin", figure(figures.pwin)},
            {"survival", figure(figures.survival)},
            {"anpp", figure(figures.anpp)},
            {"vote", figure(figures.vote)},
            {"rating", figure(figures.rating.value)},
            {"rating_ci", or_null(figures.rating.ci)},
            {"points", report.plan.format().has_matches ? Json(row.points) : Json()},
            {"battles", figures.battles},
            {"opponents", figures.opponents},
            {"group", figure(figures.group + 1)},
            {"level_with_next", row.level_with_next},
            {"worst_opponents", worst},
            {"faults", faults_json(report.plan, row)}};
}

Json stages_json(const Report& report) {
    Json stages = Json::array();
    for (const std::vector<BracketMatch>& stage : report.standings.bracket) {
        Json matches = Json::array();
        for (const BracketMatch& match : stage) {
            matches.push_back({{"name", match_name(report.plan, stages.size(), matches.size())},
                               {"first", name_or_null(report.plan, match.first)},
                               {"second", name_or_null(report.plan, match.second)},
                               {"score", or_null(match.score)},
                               {"winner", name_or_null(report.plan, match.winner)}});
        }
        stages.push_back(matches);
    }
    return stages;
}

}  // namespace

std::string report_json(const Report& report) {
    constexpr std::array measures{"aps", "rating", "points"};
    const Standings& standings = report.standings;
    Json all = {{"format", report.plan.format().name},
                {"battles", standings.battles},
                {"scheduled", standings.scheduled},
                {"complete", standings.battles == standings.scheduled},
                {"turns", standings.turns},
                {"battles_per_pairing", report.plan.pairings.battles}};
    all.update(Json::parse(json_of(report.plan.conditions)));
    all["ranked_by"] = measures.at(static_cast<size_t>(standings.ranked_by));
    if (!report.plan.title.empty()) all["title"] = report.plan.title;
    if (report.plan.pairings.seeded) {
        for (const StoredEntrant& entrant : report.plan.entrants) all["seeds"].push_back(entrant.name);
    }
    Json rows = Json::array();
    for (const Standing& row : standings.rows) {
        rows.push_back(standing_json(report, row));
        if (report.plan.entrants[row.entrant].submission.fell_back) rows.back()["fell_back"] = true;
        if (!row.repeats) rows.back()["repeats"] = false;
    }
    all["standings"] = std::move(rows);
    all["stages"] = stages_json(report);
    all["rejected"] = rejections_json(report.plan.rejected);
    return json_text(all);
}

}  // namespace tankyard::arena
