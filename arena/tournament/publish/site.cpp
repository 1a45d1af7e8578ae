#include "tournament/publish/site.hpp"

#include <set>

#include "tournament/publish/battle_html.hpp"
#include "tournament/publish/entrant_html.hpp"
#include "tournament/publish/ladder_html.hpp"
#include "web/page.hpp"

namespace tankyard::arena {
namespace {

constexpr size_t most_matches_of_a_bot = 10;

Html rejected_students_html(const Plan& plan) {
    Html rows;
    for (const Rejection& rejection : plan.rejected)
        rows += html("<tr><td class=\"words\"><b>{}</b></td><td class=\"words muted\">{}</td></tr>\n",
                     isolated(rejection.name), rejection.reason);
    return rows.empty() ? rows : html("<table><tbody>\n{}</tbody></table>\n", rows);
}

size_t pair_in(const ChosenBattle& duel) {
    const std::vector<size_t>& lineup = duel.summary.scheduled.lineup;
    return pair_index(lineup[0], lineup[1]);
}

class Site {
public:
    Site(const PublishedRun& published, const std::vector<ChosenBattle>& battles)
        : published_(published),
          plan_(published.plan()),
          chosen_(battles),
          battles_(published, battles),
          battles_of_(plan_.entrants.size()) {
        for (size_t entrant = 0; entrant < plan_.entrants.size(); ++entrant) {
            from_index_.bots.push_back("bots/" + published.page_of(entrant));
            from_below_.bots.push_back("../" + from_index_.bots.back());
        }
        for (const ChosenBattle& battle : battles) {
            for (const size_t entrant : battle.summary.scheduled.lineup)
                battles_of_[entrant].push_back(&battle);
            if (const auto match = published.match_of(battle.summary))
                from_index_.matches[pair_in(battle)] = battles_.page_of(*battles_.battles_of(*match).front());
        }
    }

    PublishedFiles files() const {
        PublishedFiles all = site_assets();
        all["index.html"] = index_page();
        for (const Standing& row : published_.report().standings.rows)
            all[from_index_.bots[row.entrant]] = bot_page(row);
        for (const ChosenBattle& battle : chosen_) {
            Page page = page_below(battles_.title_of(battle), battles_.page_body(battle, from_below_));
            page.has_viewer = true;
            all[battles_.page_of(battle)] = page_text(page);
        }
        return all;
    }

private:
    Html headline_cards() const {
        Html cards;
        std::set<std::string> matches;
        for (const ChosenBattle& battle : chosen_) {
            if (battle.headline.empty()) continue;
            if (!battle.stands_for_match) {
                cards += battles_.battle_card(battle, battle.headline, "");
            } else if (matches.insert(battle.headline).second) {
                cards += battles_.match_card(battle, battle.headline, "");
            }
        }
        if (chosen_.empty()) return cards;
        return cards_html(cards) +
               html("<p class=\"muted\">There are more on the bots' own pages: choose a name.</p>\n");
    }

    std::string index_page() const {
        auto slots = overview_slots(published_.report(), from_index_);
        if (const std::string date = date_in_words(published_.run); !date.empty())
            slots["date"] = html("<time datetime=\"{}\">{}</time> · ",
                                 published_.run.date.substr(0, published_.run.date.find('T')), date);
        if (published_.hides_names())
            slots["headline"] +=
                html("<br>Students without a display name have an alias, which their feedback gives.");
        slots["notice"] = notice(escaped(published_.unfinished()));
        slots["battles"] = section("battles", "Battles to watch", headline_cards());
        slots["history"] = section("history", "Ranks over the runs", ladder_html(published_, from_index_));
        slots["absent"] = section("absent", "Did not play", rejected_students_html(plan_));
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
        std::set<std::pair<size_t, uint64_t>> shown;
        for (const ChosenBattle* battle : battles_of_[entrant]) {
            const uint64_t id = battle->summary.id;
            const bool is_extreme = id == history.best->id || id == history.worst->id;
            if (id == history.best->id) {
                best = battles_.battle_card(*battle, "Its best battle", "../", entrant);
            } else if (id == history.worst->id) {
                worst = battles_.battle_card(*battle, "Its worst battle", "../", entrant);
            }
            const std::optional<DuelMatch> match = published_.match_of(battle->summary);
            if (shown.size() == most_matches_of_a_bot ||
                (is_extreme && (!match || plan_.pairings.battles == 1)))
                continue;
            if (!shown.emplace(pair_in(*battle), match ? match->stage : id).second) continue;
            others += match
                          ? battles_.match_card(*battle, match->name.empty() ? "A match" : match->name, "../")
                          : battles_.battle_card(*battle, "A melee", "../", entrant);
        }
        return cards_html(best + worst + others);
    }

    Page page_below(const std::string& title, Html body) const {
        return {.title = title + " · " + event_title(plan_),
                .body = std::move(body),
                .navigation = html("<a href=\"../index.html\">← {}</a>", isolated(event_title(plan_))),
                .site_root = "../"};
    }

    std::string bot_page(const Standing& row) const {
        Html notices = notice(escaped(published_.unfinished()));
        if (plan_.entrants[row.entrant].submission.fell_back)
            notices += notice(html("An earlier version played, since the latest could not."));
        return page_text(page_below(
            row.name,
            filled(
                "bot.html",
                {{"name", isolated(row.name)},
                 {"place", place_html(published_, row)},
                 {"notice", notices},
                 {"tiles", tiles_html(published_, row)},
                 {"battles", section("battles", "Battles to watch", cards_of(row.entrant))},
                 {"matches",
                  section("matches", "Matches", matches_html(published_, row.entrant, from_below_))},
                 {"opponents", section("opponents", "Against each opponent",
                                       opponents_html(published_, row, from_below_))},
                 {"history", section("history", "Rank over the runs", ladder_html(published_, row.entrant))},
                 {"statistics", section("statistics", "Statistics", statistics_html(published_, row))}})));
    }

    const PublishedRun& published_;
    const Plan& plan_;
    const std::vector<ChosenBattle>& chosen_;
    SiteBattles battles_;
    /// By entrant.
    std::vector<std::vector<const ChosenBattle*>> battles_of_;
    SiteLinks from_index_;
    SiteLinks from_below_;
};

}  // namespace

PublishedFiles site_files(const PublishedRun& published, const std::vector<ChosenBattle>& battles) {
    return Site(published, battles).files();
}

}  // namespace tankyard::arena
