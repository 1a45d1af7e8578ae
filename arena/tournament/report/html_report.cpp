#include <algorithm>
#include <array>

#include "tournament/report/overview_html.hpp"
#include "tournament/report/wording.hpp"
#include "web/page.hpp"

namespace tankyard::arena {
namespace {

Html faults_html(const Report& report) {
    Html list;
    for (const Standing& row : report.standings.rows) {
        if (!row.faults.empty()) list += html("<h3>{}</h3>\n", row.name);
        for (const FaultSummary& faults : row.faults)
            list += html("<p>{}</p>\n", fault_text(report.plan, row, faults));
    }
    return list;
}

Html rejected_html(const Report& report) {
    Html list;
    for (const Rejection& rejection : report.plan.rejected) {
        const size_t end = rejection.reason.find('\n');
        list += html("<h3>{}</h3>\n<p>{}</p>\n", rejection.name, rejection.reason.substr(0, end));
        if (end != std::string::npos)
            list += html("<details><summary>The message</summary><pre>{}</pre></details>\n",
                         rejection.reason.substr(end + 1));
    }
    if (list.empty()) return list;
    return html(
        "<p class=\"muted\">These messages may quote source. To share results without them, use "
        "<code>tankyard publish</code>.</p>\n{}",
        list);
}

}  // namespace

Html name_html(const Plan& plan, const SiteLinks& links, size_t entrant) {
    const std::string& name = plan.entrants[entrant].name;
    return links.bots.empty() ? isolated(name)
                              : html("<a href=\"{}\" dir=\"auto\">{}</a>", links.bots[entrant], name);
}

Html match_result_html(const Plan& plan, const SiteLinks& links, const BracketMatch& match) {
    const auto name = [&](size_t entrant) { return name_html(plan, links, entrant).text; };
    return {match_text(match, name)};
}

std::vector<size_t> hardest_opponents(const Report& report, size_t entrant) {
    std::vector<std::tuple<double, std::string_view, size_t>> met;
    for (size_t other = 0; other < report.tally.entrants(); ++other) {
        const ShareSample shares =
            other == entrant ? ShareSample() : report.tally.between(entrant, other).shares;
        if (shares.count() > 0) met.emplace_back(shares.mean(), report.plan.entrants[other].name, other);
    }
    std::ranges::sort(met);
    std::vector<size_t> opponents(met.size());
    std::ranges::transform(met, opponents.begin(), [](const auto& one) { return std::get<2>(one); });
    return opponents;
}

std::string event_title(const Plan& plan) {
    return plan.title.empty() ? "Tankyard rankings" : plan.title;
}

std::map<std::string_view, Html> overview_slots(const Report& report, const SiteLinks& links) {
    const bool finished = report.standings.battles == report.standings.scheduled;
    return {{"title", escaped(event_title(report.plan))},
            {"headline", escaped(event_summary(report))},
            {"podium", section("podium", finished ? "Podium" : "Leading so far", podium_html(report, links))},
            {"bracket", section("bracket", "Bracket", bracket_html(report, links))},
            {"standings", section("standings", "Standings", standings_html(report, links))},
            {"heat_map", section("heat", "Head to head", heat_map_html(report))},
            {"stages", section("stages", "Matches", stages_html(report))},
            {"date", {}},
            {"notice", {}},
            {"battles", {}},
            {"history", {}},
            {"faults", {}},
            {"absent", {}}};
}

Html overview_navigation(const std::map<std::string_view, Html>& slots) {
    using Link = std::array<const char*, 3>;
    Html links;
    for (const auto& [slot, id, words] : {Link{"bracket", "bracket", "Bracket"},
                                          {"battles", "battles", "Battles"},
                                          {"standings", "standings", "Standings"},
                                          {"history", "history", "Ladder"},
                                          {"heat_map", "heat", "Head to head"},
                                          {"faults", "faults", "Faults"}}) {
        if (!slots.at(slot).empty()) links += html("<a href=\"#{}\">{}</a>", id, words);
    }
    return links;
}

std::string report_html(const Report& report) {
    auto slots = overview_slots(report, {});
    slots["headline"] = escaped(report_headline(report));
    slots["faults"] = section("faults", "Faults", faults_html(report));
    slots["absent"] = section("rejected", "Did not play", rejected_html(report));
    return page_text({.title = event_title(report.plan),
                      .body = filled("overview.html", slots),
                      .navigation = overview_navigation(slots),
                      .has_standings = true});
}

}  // namespace tankyard::arena
