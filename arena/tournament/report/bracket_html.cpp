#include <algorithm>

#include "tournament/report/overview_html.hpp"
#include "tournament/report/wording.hpp"
#include "tournament/schedule/match_names.hpp"

namespace tankyard::arena {
namespace {

/// From the last 32 on.
constexpr size_t most_stages_drawn = 5;

/// Those before it are listed, and so are all of a Swiss.
size_t first_stage_drawn(const Plan& plan) {
    const size_t stages = stage_count(plan);
    return plan.format().eliminates ? stages - std::min(stages, most_stages_drawn) : stages;
}

Html match_html(const Report& report, const SiteLinks& links, size_t stage, size_t number) {
    const Bracket& bracket = report.standings.bracket;
    if (stage >= bracket.size() || number >= bracket[stage].size())
        return html("<div class=\"match\"><p>To be decided</p><p>To be decided</p></div>");
    const BracketMatch& match = bracket[stage][number];
    const auto line = [&](size_t entrant) {
        const bool has_score = match.score && match.second;
        const double score = has_score ? (entrant == match.first ? *match.score : 100 - *match.score) : 0;
        return html(R"(<p class="{}"><span>{}</span><span>{}</span></p>)",
                    match.winner == entrant ? "winner" : "", name_html(report.plan, links, entrant),
                    has_score ? fmt::format("{:.1f}", score) : "");
    };
    Html lines = line(match.first) + (match.second ? line(*match.second) : html("<p><i>bye</i></p>"));
    const auto battle =
        match.second ? links.matches.find(pair_index(match.first, *match.second)) : links.matches.end();
    if (battle != links.matches.end()) {
        lines += html(
            R"(<a class="watch" href="{0}" aria-label="Watch: {1}" title="Watch: {1}">&#x25b6;&#xfe0e;</a>)",
            battle->second, match_name(report.plan, stage, number));
    }
    return html("<div class=\"match\">{}</div>", lines);
}

}  // namespace

Html bracket_html(const Report& report, const SiteLinks& links) {
    const Plan& plan = report.plan;
    const size_t stages = stage_count(plan);
    Html columns;
    for (size_t stage = first_stage_drawn(plan); stage < stages; ++stage) {
        Html slots;
        for (size_t match = 0; match < size_t{1} << (stages - 1 - stage); ++match)
            slots += html("<div class=\"slot\">{}</div>\n", match_html(report, links, stage, match));
        columns += html("<div><h3>{}</h3>\n{}</div>\n", stage_name(plan, stage), slots);
    }
    if (columns.empty()) return columns;
    Html whole = html("<div class=\"bracket\">\n{}</div>\n", columns);
    if (is_for_third_place(plan, stages - 1, 1)) {
        whole += html("<div class=\"third-place\"><h3>{}</h3>{}</div>\n", match_name(plan, stages - 1, 1),
                      match_html(report, links, stages - 1, 1));
    }
    return whole;
}

Html stages_html(const Report& report) {
    const Bracket& bracket = report.standings.bracket;
    Html stages;
    for (size_t stage = 0; stage < std::min(bracket.size(), first_stage_drawn(report.plan)); ++stage) {
        Html matches;
        for (const BracketMatch& match : bracket[stage])
            matches += html("<li>{}</li>\n", match_result_html(report.plan, {}, match));
        stages += html("<details><summary>{}</summary><ul>\n{}</ul></details>\n",
                       stage_name(report.plan, stage), matches);
    }
    return stages;
}

}  // namespace tankyard::arena
