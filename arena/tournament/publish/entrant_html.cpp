#include "tournament/publish/entrant_html.hpp"

#include "tournament/schedule/match_names.hpp"

namespace tankyard::arena {
namespace {

/// At each end of the list, since a page with a row for each of 1,200 would make the site huge.
constexpr size_t opponents_at_each_end = 25;

Html tile(std::string_view title, const Html& value) {
    return html("<div><dt>{}</dt><dd>{}</dd></div>\n", title, value);
}

}  // namespace

Html place_html(const PublishedRun& published, const Standing& row) {
    const Html title =
        published.plan().title.empty() ? Html{} : html(" in {}", isolated(published.plan().title));
    if (row.figures.battles == 0) return html("No battles yet{}", title);
    return html("Rank {} of {}{}", row.rank, published.plan().entrants.size(), title);
}

Html tiles_html(const PublishedRun& published, const Standing& row) {
    const Figures& figures = row.figures;
    if (figures.battles == 0) return {};
    const EntrantHistory& history = published.histories[row.entrant];
    const Html interval = figures.aps.ci ? html(" <small>± {:.1f}</small>", *figures.aps.ci) : Html{};
    Html tiles =
        tile("Rank", html("{}", row.rank)) +
        tile("Score (APS)", html("{:.2f}{}", figures.aps.value, interval)) +
        tile("Rating", html("{:.0f}", figures.rating.value)) +
        tile("Battles won", html("{} <small>of {}{}</small>", history.wins, figures.battles,
                                 history.draws > 0 ? fmt::format(", {} drawn", history.draws) : "")) +
        tile("Rounds won", html("{:.0f}%", figures.survival));
    if (history.stats.shots > 0) tiles += tile("Hit rate", html("{:.1f}%", 100 * history.stats.hit_rate()));
    if (!row.repeats) tiles += tile("Repeats", html("No"));
    const Html doubt = figures.aps.ci
                           ? html(
                                 " The figure after ± says how far luck may have moved it: the true score is "
                                 "that close, 19 times in 20.")
                           : Html{};
    return html(
        "<dl class=\"tiles\">\n{}</dl>\n<p class=\"explanation\">APS, the average percentage score, is its "
        "share "
        "of the points against each opponent, averaged; 50 is even.{} A rating 400 higher means ten times "
        "the points.{}</p>\n",
        tiles, doubt,
        row.repeats ? ""
                    : " It plays differently each time that a battle is played, so "
                      "another run may rank it otherwise.");
}

Html opponents_html(const PublishedRun& published, const Standing& row, const SiteLinks& links) {
    const Tally& tally = published.report().tally;
    const std::vector<size_t> opponents = hardest_opponents(published.report(), row.entrant);
    // Most rounds of a melee are won by neither of two.
    const bool counts_rounds = !published.plan().format().has_melees;
    Html rows;
    for (size_t index = 0; index < opponents.size(); ++index) {
        if (index >= opponents_at_each_end && index + opponents_at_each_end < opponents.size()) {
            if (index == opponents_at_each_end)
                rows +=
                    html("<tr><td class=\"words muted\" colspan=\"4\">and {} more between these</td></tr>\n",
                         opponents.size() - 2 * index);
            continue;
        }
        const HeadToHead met = tally.between(row.entrant, opponents[index]);
        const double share = met.shares.mean();
        rows += html(
            R"(<tr><td class="name">{}</td><td><div class="bar{}"><b style="width:{:.0f}%"></b></div></td>)",
            name_html(published.plan(), links, opponents[index]), share < 50 ? " behind" : "", share);
        rows += html(
            "<td>{:.1f}%</td><td>{}</td></tr>\n", share,
            counts_rounds ? html("{}–{}", met.firsts, met.opponent_firsts) : html("{}", met.shares.count()));
    }
    if (rows.empty()) return rows;
    return html(
        "<table><thead><tr><th class=\"name\">Hardest first</th><th colspan=\"2\">Share of the "
        "points</th><th>{}</th></tr></thead>\n"
        "<tbody>\n{}</tbody></table>\n",
        counts_rounds ? "Rounds" : "Battles", rows);
}

Html matches_html(const PublishedRun& published, size_t entrant, const SiteLinks& links) {
    const Bracket& bracket = published.report().standings.bracket;
    Html rows;
    for (size_t stage = 0; stage < bracket.size(); ++stage) {
        for (size_t number = 0; number < bracket[stage].size(); ++number) {
            const BracketMatch& match = bracket[stage][number];
            if (match.first != entrant && match.second != entrant) continue;
            rows += html("<p><span class=\"muted\">{}:</span> {}</p>\n",
                         match_name(published.plan(), stage, number),
                         match_result_html(published.plan(), links, match));
        }
    }
    return rows;
}

std::pair<Stats, double> field_stats(const PublishedRun& published) {
    std::pair<Stats, double> sum;
    for (const EntrantHistory& history : published.histories) {
        sum.first += history.stats;
        sum.second += history.rounds;
    }
    return sum;
}

Html statistics_html(const PublishedRun& published, const Standing& row) {
    const EntrantHistory& history = published.histories[row.entrant];
    if (!history.stats.known()) return {};
    const auto [field, field_rounds] = field_stats(published);
    Html rows =
        html("<tr><td class=\"words\">Hit rate</td><td>{:.1f}%</td><td class=\"muted\">{:.1f}%</td></tr>\n",
             100 * history.stats.hit_rate(), 100 * field.hit_rate());
    for (const StatField& stat : stat_fields) {
        if (field.*stat.value == 0) continue;
        rows +=
            html("<tr><td class=\"words\">{}</td><td>{:.1f}</td><td class=\"muted\">{:.1f}</td></tr>\n",
                 stat.label, history.stats.*stat.value / history.rounds, field.*stat.value / field_rounds);
    }
    return html(
        "<table><thead><tr><th class=\"words\">In an average round</th><th>This "
        "bot</th><th>Everyone</th></tr></thead>\n"
        "<tbody>\n{}</tbody></table>\n",
        rows);
}

}  // namespace tankyard::arena
