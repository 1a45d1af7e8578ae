// What an entrant's public page and its private feedback both show.
#pragma once

#include "tournament/publish/published_run.hpp"
#include "tournament/report/overview_html.hpp"

namespace tankyard::arena {

/// "Rank 3 of 17 in Winter Cup"
Html place_html(const PublishedRun& published, const Standing& row);

/// Its main figures and its record of battles, with what they mean.
Html tiles_html(const PublishedRun& published, const Standing& row);

/// Its share against each, or in a large field against the hardest and the easiest.
Html opponents_html(const PublishedRun& published, const Standing& row, const SiteLinks& links);

/// Its results in a Swiss or a knockout.
Html matches_html(const PublishedRun& published, size_t entrant, const SiteLinks& links);

/// Averages for a round, beside the whole field's. Empty for battles that were stored without statistics.
Html statistics_html(const PublishedRun& published, const Standing& row);

/// The sum of every entrant's, and the rounds that it covers.
std::pair<Stats, double> field_stats(const PublishedRun& published);

}  // namespace tankyard::arena
