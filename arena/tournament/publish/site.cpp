#include "tournament/publish/site.hpp"

#include <algorithm>
#include <numeric>

#include "tournament/publish/entrant_html.hpp"
#include "tournament/publish/ladder_html.hpp"
#include "tournament/report/wording.hpp"
#include "tournament/schedule/match_names.hpp"
#include "web/page.hpp"

namespace tankyard::arena {
namespace {

constexpr size_t sides_on_a_card = 3;
constexpr size_t most_cards_of_a_bot = 12;

std::string page_of(const ChosenBattle& battle) {
    return fmt::format("battles/{}.html", battle.summary.id);
}

Html cards_html(const Html& cards) {
    return cards.empty() ? cards : html("<ul class=\"cards\">\n{}</ul>\n", cards);
}

Html absent_html(const Plan& plan) {
    Html rows;
    for (const Rejection& rejection : plan.rejected)
        rows += html("<tr><td class=\"words\"><b>{}</b></td><td class=\"words muted\">{}</td></tr>\n",
                     rejection.name, public_reason(rejection));
    return rows.empty() ? rows : html("<table><tbody>\n{}</tbody></table>\n", rows);
}

class Site {
public:
    Site(const PublishedRun& published, const std::vector<ChosenBattle>& battles)
        : published_(published),
          plan_(published.plan()),
          battles_(battles),
          battles_of_(plan_.entrants.size()) {
        PageNames names(true);
        for (const StoredEntrant& entrant : plan_.entrants) {
            from_index_.bots.push_back("bots/" + names.file_for(entrant.name));
            from_below_.bots.push_back("../" + from_index_.bots.back());
        }
        for (const ChosenBattle& battle : battles) {
            const std::vector<size_t>& lineup = battle.summary.scheduled.lineup;
            from_index_.matches.try_emplace(pair_index(lineup[0], lineup[1]), page_of(battle));
            for (const size_t entrant : lineup) battles_of_[entrant].push_back(&battle);
        }
    }

    PublishedFiles files() const {
        PublishedFiles all = site_assets();
        all["index.html"] = index_page();
        for (const Standing& row : published_.report().standings.rows)
            all[from_index_.bots[row.entrant]] = bot_page(row);
        for (const ChosenBattle& battle : battles_) all[page_of(battle)] = battle_page(battle);
        return all;
    }

private:
    /// It lists the leaders, and `own` wherever it came.
    Html card(const ChosenBattle& battle, std::string_view caption, std::string_view root,
              std::optional<size_t> own) const {
        const BattleSummary& summary = battle.summary;
        std::vector<size_t> sides(summary.scores.size());
        std::iota(sides.begin(), sides.end(), 0);
        std::ranges::sort(sides, {}, [&](size_t side) { return std::pair(-summary.scores[side], side); });
        Html lines;
        for (size_t place = 0; place < sides.size(); ++place) {
            const size_t entrant = summary.scheduled.lineup[sides[place]];
            if (place >= sides_on_a_card && entrant != own) continue;
            lines +=
                html(R"(<span class="{0}">{1}{2}</span><span class="{0}">{3:.0f}</span>)",
                     place == 0 ? "ahead" : "muted", sides.size() > 2 ? fmt::format("{}. ", place + 1) : "",
                     plan_.entrants[entrant].name, summary.scores[sides[place]]);
        }
        return html(
            "<li><a href=\"{}{}\"><small>{}</small><small>Watch &#x25b6;&#xfe0e;</small>{}</a></li>\n", root,
            page_of(battle), caption, lines);
    }

    std::string index_page() const {
        Html cards;
        for (const ChosenBattle& battle : battles_) {
            if (!battle.headline.empty()) cards += card(battle, battle.headline, "", std::nullopt);
        }
        if (!battles_.empty())
            cards = cards_html(cards) +
                    html("<p class=\"muted\">There are more on the bots' own pages: choose a name.</p>\n");
        auto slots = overview_slots(published_.report(), from_index_);
        if (const std::string date = date_in_words(published_.run); !date.empty())
            slots["date"] = html("<time datetime=\"{}\">{}</time> · ",
                                 published_.run.date.substr(0, published_.run.date.find('T')), date);
        slots["battles"] = section("battles", "Battles to watch", cards);
        slots["history"] = section("history", "Ranks over the runs", ladder_html(published_, from_index_));
        slots["absent"] = section("absent", "Did not play", absent_html(plan_));
        return page_text({.title = event_title(plan_),
                          .body = filled("overview.html", slots),
                          .navigation = overview_navigation(slots),
                          .has_standings = true,
                          .site_root = ""});
    }

    Html cards_of(size_t entrant) const {
        const EntrantHistory& history = published_.histories[entrant];
        Html best;
        Html worst;
        Html others;
        size_t count = 0;
        for (const ChosenBattle* battle : battles_of_[entrant]) {
            const bool is_best = battle->summary.id == history.best->id;
            if (is_best || battle->summary.id == history.worst->id) {
                (is_best ? best : worst) =
                    card(*battle, is_best ? "Its best battle" : "Its worst battle", "../", entrant);
            } else if (++count <= most_cards_of_a_bot - 2) {
                others += card(*battle,
                               battle->headline.empty() ? fmt::format("Battle {}", battle->summary.id)
                                                        : battle->headline,
                               "../", entrant);
            }
        }
        return cards_html(best + worst + others);
    }

    Html matches_of(size_t entrant) const {
        const Bracket& bracket = published_.report().standings.bracket;
        Html rows;
        for (size_t stage = 0; stage < bracket.size(); ++stage) {
            for (size_t number = 0; number < bracket[stage].size(); ++number) {
                const BracketMatch& match = bracket[stage][number];
                if (match.first != entrant && match.second != entrant) continue;
                rows += html("<p><span class=\"muted\">{}:</span> {}</p>\n", match_name(plan_, stage, number),
                             match_text(plan_, match));
            }
        }
        return rows;
    }

    Page page_below(const std::string& title, Html body) const {
        return {.title = title + " · " + event_title(plan_),
                .body = std::move(body),
                .navigation = html("<a href=\"../index.html\">← {}</a>", event_title(plan_)),
                .site_root = "../"};
    }

    std::string bot_page(const Standing& row) const {
        const bool fell_back = plan_.entrants[row.entrant].submission.fell_back;
        return page_text(page_below(
            row.name,
            filled(
                "bot.html",
                {{"name", escaped(row.name)},
                 {"place", escaped(place_text(published_, row))},
                 {"notice", fell_back ? html("<p class=\"notice\">An earlier version played, since the "
                                             "latest could not.</p>\n")
                                      : Html{}},
                 {"tiles", tiles_html(published_, row)},
                 {"battles", section("battles", "Battles to watch", cards_of(row.entrant))},
                 {"matches", section("matches", "Matches", matches_of(row.entrant))},
                 {"opponents", section("opponents", "Against each opponent",
                                       opponents_html(published_, row, from_below_))},
                 {"history", section("history", "Rank over the runs", ladder_html(published_, row.entrant))},
                 {"statistics", section("statistics", "Statistics", statistics_html(published_, row))}})));
    }

    std::string battle_page(const ChosenBattle& battle) const {
        const std::vector<size_t>& lineup = battle.summary.scheduled.lineup;
        std::string title = fmt::format("Melee of {}", lineup.size());
        Html heading = escaped(title);
        if (lineup.size() == 2) {
            title = plan_.entrants[lineup[0]].name + " v " + plan_.entrants[lineup[1]].name;
            heading = html("{} v {}", name_html(plan_, from_below_, lineup[0]),
                           name_html(plan_, from_below_, lineup[1]));
        }
        const std::string details =
            (battle.headline.empty() ? "" : battle.headline + " · ") + battle.conditions;
        Page page = page_below(
            title, filled("battle.html",
                          {{"title", heading}, {"details", escaped(details)}, {"viewer", battle.viewer}}));
        page.has_viewer = true;
        return page_text(page);
    }

    const PublishedRun& published_;
    const Plan& plan_;
    const std::vector<ChosenBattle>& battles_;
    /// By entrant.
    std::vector<std::vector<const ChosenBattle*>> battles_of_;
    SiteLinks from_index_;
    SiteLinks from_below_;
};

}  // namespace

PublishedFiles site_files(const PublishedRun& published, const std::vector<ChosenBattle>& battles) {
    return Site(published, battles).files();
}

std::string_view public_reason(const Rejection& rejection) {
    const std::string first_line = rejection.reason.substr(0, rejection.reason.find('\n'));
    const auto says = [&](std::string_view phrase) { return first_line.find(phrase) != first_line.npos; };
    if (rejection.is_absent()) return "Handed in nothing";
    if (says("does not compile") || says("UTF-16")) return "Did not compile";
    if (says("does not load")) return "Did not load";
    if (says("no bot") || says("no file")) return "Held no bot";
    return "Could not be entered";
}

}  // namespace tankyard::arena
