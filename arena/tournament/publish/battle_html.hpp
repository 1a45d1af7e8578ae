// A site's battles: the cards that lead to them, and their own pages.
#pragma once

#include "tournament/publish/chosen_battles.hpp"
#include "tournament/report/overview_html.hpp"

namespace tankyard::arena {

/// Each link begins with `root`, the way up to the site's top: "" or "../".
class SiteBattles {
public:
    /// Both must outlive this.
    SiteBattles(const PublishedRun& published, const std::vector<ChosenBattle>& battles);

    std::string page_of(const ChosenBattle& battle) const;
    /// Those that the site has, in order.
    std::vector<const ChosenBattle*> battles_of(const DuelMatch& match) const;

    /// It lists the leaders, and `own` wherever it came.
    Html battle_card(const ChosenBattle& battle, std::string_view caption, std::string_view root,
                     std::optional<size_t> own = {}) const;
    /// It gives the result of the battle's whole match, and opens the first battle of that.
    Html match_card(const ChosenBattle& battle, std::string_view caption, std::string_view root) const;

    /// "Ann v Bob", for the page's title.
    std::string title_of(const ChosenBattle& battle) const;
    Html page_body(const ChosenBattle& battle, const SiteLinks& links) const;

private:
    Html next_link(const ChosenBattle& battle, const DuelMatch& match) const;
    Html match_panel(const ChosenBattle& battle, const DuelMatch& match, const SiteLinks& links) const;

    const PublishedRun& published_;
    const Plan& plan_;
    /// By the pair_index() of a duel's entrants, in order.
    std::map<size_t, std::vector<const ChosenBattle*>> duels_;
};

Html cards_html(const Html& cards);

}  // namespace tankyard::arena
