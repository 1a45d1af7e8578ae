// The parts of the page that is both the --html report and a site's index.
#pragma once

#include <map>

#include "tournament/report/reports.hpp"
#include "web/html.hpp"

namespace tankyard::arena {

/// Where a site's index leads. A report has no links.
struct SiteLinks {
    /// By entrant.
    std::vector<std::string> bots;
    /// The first battle of a match, by the pair_index() of its entrants.
    std::map<size_t, std::string> matches;
};

/// The entrant's name, as a link if it has a page.
Html name_html(const Plan& plan, const SiteLinks& links, size_t entrant);
/// "walls beat fire, 71.20 to 28.80"
Html match_result_html(const Plan& plan, const SiteLinks& links, const BracketMatch& match);

/// All that it has met, by its share against them and then by name.
std::vector<size_t> hardest_opponents(const Report& report, size_t entrant);

Html podium_html(const Report& report, const SiteLinks& links);
Html standings_html(const Report& report, const SiteLinks& links);
Html heat_map_html(const Report& report);
/// Of a knockout's last stages; empty for another format.
Html bracket_html(const Report& report, const SiteLinks& links);
/// Lists the matches that the bracket does not show.
Html stages_html(const Report& report);

/// The title, or "Tankyard rankings".
std::string event_title(const Plan& plan);

/// The template's slots that a report and a site fill alike; the rest are empty.
std::map<std::string_view, Html> overview_slots(const Report& report, const SiteLinks& links);

/// Links to those sections that are there.
Html overview_navigation(const std::map<std::string_view, Html>& slots);

}  // namespace tankyard::arena
