#include "tournament/publish/battle_html.hpp"

#include <algorithm>
#include <numeric>

#include "support/text.hpp"
#include "tournament/schedule/match_names.hpp"
#include "web/page.hpp"

namespace tankyard::arena {
namespace {

constexpr size_t sides_on_a_card = 3;

Html card_line(bool is_ahead, const Html& name, const std::string& score) {
    return html(R"(<span class="{0}">{1}</span><span class="{0}">{2}</span>)", is_ahead ? "ahead" : "muted",
                name, score);
}

Html card_html(const std::string& address, std::string_view caption, const Html& lines) {
    return html("<li><a href=\"{}\"><small>{}</small><small>Watch &#x25b6;&#xfe0e;</small>{}</a></li>\n",
                address, caption, lines);
}

Html score_lines(const Plan& plan, const BattleSummary& battle, std::optional<size_t> own) {
    std::vector<size_t> sides(battle.scores.size());
    std::iota(sides.begin(), sides.end(), 0);
    std::ranges::sort(sides, {}, [&](size_t side) { return std::pair(-battle.scores[side], side); });
    Html lines;
    for (size_t place = 0; place < sides.size(); ++place) {
        const size_t entrant = battle.scheduled.lineup[sides[place]];
        if (place >= sides_on_a_card && entrant != own) continue;
        const Html number = sides.size() > 2 ? html("{}. ", place + 1) : Html{};
        const double score = battle.scores[sides[place]];
        lines += card_line(score == battle.scores[sides[0]], number + name_html(plan, {}, entrant),
                           fmt::format("{:.0f}", score));
    }
    return lines;
}

}  // namespace

Html cards_html(const Html& cards) {
    return cards.empty() ? cards : html("<ul class=\"cards\">\n{}</ul>\n", cards);
}

SiteBattles::SiteBattles(const PublishedRun& published, const std::vector<ChosenBattle>& battles)
    : published_(published), plan_(published.plan()) {
    for (const ChosenBattle& battle : battles) {
        const std::vector<size_t>& lineup = battle.summary.scheduled.lineup;
        if (lineup.size() == 2) duels_[pair_index(lineup[0], lineup[1])].push_back(&battle);
    }
    for (auto& [pair, duels] : duels_)
        std::ranges::sort(duels, {}, [](const ChosenBattle* duel) { return duel->summary.scheduled.repeat; });
}

std::string SiteBattles::page_of(const ChosenBattle& battle) const {
    return "battles/" + published_.battle_name(battle.summary.id) + ".html";
}

std::vector<const ChosenBattle*> SiteBattles::battles_of(const DuelMatch& match) const {
    if (!match.result.second) return {};
    const auto found = duels_.find(pair_index(match.result.first, *match.result.second));
    if (found == duels_.end()) return {};
    std::vector<const ChosenBattle*> battles = found->second;
    std::erase_if(battles, [&](const ChosenBattle* battle) { return !match.has(battle->summary, plan_); });
    return battles;
}

Html SiteBattles::battle_card(const ChosenBattle& battle, std::string_view caption, std::string_view root,
                              std::optional<size_t> own) const {
    return card_html(std::string(root) + page_of(battle), caption, score_lines(plan_, battle.summary, own));
}

Html SiteBattles::match_card(const ChosenBattle& battle, std::string_view caption,
                             std::string_view root) const {
    const std::optional<DuelMatch> match = published_.match_of(battle.summary);
    if (!match || !match->result.score || plan_.pairings.battles == 1)
        return battle_card(battle, caption, root);
    const BracketMatch& result = match->result;
    const auto line = [&](size_t entrant, double share) {
        return card_line(result.winner == entrant, name_html(plan_, {}, entrant),
                         fmt::format("{:.1f}%", share));
    };
    const Html first = line(result.first, *result.score);
    const Html second = line(*result.second, 100 - *result.score);
    return card_html(std::string(root) + page_of(*battles_of(*match).front()),
                     fmt::format("{} · {} battles", caption, plan_.pairings.battles),
                     result.winner == result.second ? second + first : first + second);
}

/// After a knockout match's last battle comes its winner's next match.
Html SiteBattles::next_link(const ChosenBattle& battle, const DuelMatch& match) const {
    const auto link = [&](const ChosenBattle& next, const std::string& words) {
        return html(R"(<a rel="next" href="../{}">{} →</a>)", page_of(next), words);
    };
    const std::vector<const ChosenBattle*> battles = battles_of(match);
    if (&battle != battles.back()) {
        const ChosenBattle& next = **std::next(std::ranges::find(battles, &battle));
        return link(next, fmt::format("Next: battle {}", match.number_of(next.summary)));
    }
    const Bracket& bracket = published_.report().standings.bracket;
    if (!plan_.format().eliminates || match.stage + 1 >= bracket.size()) return {};
    const std::vector<BracketMatch>& later = bracket[match.stage + 1];
    for (size_t number = 0; number < later.size(); ++number) {
        if (match.result.winner != later[number].first && match.result.winner != later[number].second)
            continue;
        const std::vector<const ChosenBattle*> next = battles_of({"", match.stage + 1, later[number]});
        if (!next.empty()) return link(*next.front(), "Next: " + match_name(plan_, match.stage + 1, number));
    }
    return {};
}

Html SiteBattles::match_panel(const ChosenBattle& battle, const DuelMatch& match,
                              const SiteLinks& links) const {
    const std::vector<const ChosenBattle*> battles = battles_of(match);
    Html cards;
    for (const ChosenBattle* other : battles) {
        const std::string caption = fmt::format("Battle {}", match.number_of(other->summary));
        cards += other != &battle ? battle_card(*other, caption, "../")
                                  : html(
                                        "<li><div aria-current=\"page\"><small>{}</small><small>This "
                                        "one</small>{}</div></li>\n",
                                        caption, score_lines(plan_, battle.summary, {}));
    }
    const auto count = static_cast<size_t>(plan_.pairings.battles);
    return html(
        "<p><b>{}.</b> <span class=\"muted\">A match goes by the share of the points, averaged over "
        "its {}{}. {}.</span></p>\n{}",
        match_result_html(plan_, links, match.result), counted(count, "battle"),
        battles.size() < count ? fmt::format(", of which this site has {}", battles.size()) : "",
        "Each has " + battle.conditions, cards_html(cards));
}

std::string SiteBattles::title_of(const ChosenBattle& battle) const {
    const std::vector<size_t>& lineup = battle.summary.scheduled.lineup;
    if (lineup.size() > 2) return fmt::format("Melee of {}", lineup.size());
    return plan_.entrants[lineup[0]].name + " v " + plan_.entrants[lineup[1]].name;
}

Html SiteBattles::page_body(const ChosenBattle& battle, const SiteLinks& links) const {
    const std::vector<size_t>& lineup = battle.summary.scheduled.lineup;
    const Html title = lineup.size() > 2 ? escaped(title_of(battle))
                                         : html("{} v {}", name_html(plan_, links, lineup[0]),
                                                name_html(plan_, links, lineup[1]));
    const std::optional<DuelMatch> match = published_.match_of(battle.summary);
    if (!match) {
        const Html details =
            html("{}{}", battle.headline.empty() ? "" : battle.headline + " · ", battle.conditions);
        return filled("battle.html", {{"title", title}, {"details", details}, {"viewer", battle.viewer}});
    }
    const Html next = next_link(battle, *match);
    const Html details =
        html(R"(<b>{} {} of {}</b><span class="if-roomy"> · Match: {}</span> · {})",
             match->name.empty() ? "Battle" : match->name + ", battle", match->number_of(battle.summary),
             plan_.pairings.battles, match_result_html(plan_, {}, match->result),
             next.empty() ? html(R"(<a href="#match">The result ↓</a>)") : next);
    const Html panel =
        section("match", match->name.empty() ? "The match" : match->name, match_panel(battle, *match, links));
    return filled("battle.html", {{"title", title}, {"details", details}, {"viewer", battle.viewer + panel}});
}

}  // namespace tankyard::arena
