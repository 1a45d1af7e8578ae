#pragma once

#include "tournament/publish/published_run.hpp"
#include "web/html.hpp"

namespace tankyard::arena {

/// What it does worse than the field, each with a way to mend it.
Html weaknesses_html(const PublishedRun& published, const Standing& row);

}  // namespace tankyard::arena
