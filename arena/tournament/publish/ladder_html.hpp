// Ranks over a ladder's runs, as charts. Each is empty with fewer than two runs.
#pragma once

#include "tournament/publish/published_run.hpp"
#include "tournament/report/overview_html.hpp"

namespace tankyard::arena {

/// A line for each of the present leaders.
Html ladder_html(const PublishedRun& published, const SiteLinks& links);

Html ladder_html(const PublishedRun& published, size_t entrant);

/// "31 January 2026", or nothing for a run without a date.
std::string date_in_words(const Run& run);

}  // namespace tankyard::arena
