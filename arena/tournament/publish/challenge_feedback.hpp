// What `publish` makes of a challenge.
#pragma once

#include "tournament/marking/mark_sheet.hpp"
#include "tournament/publish/output_folder.hpp"
#include "web/html.hpp"

namespace tankyard::arena {

/// By candidate: the viewer of its worst battle in the first goal that it missed, or else in the first goal.
/// Empty for one that passes the `budget` of bytes, or, with a warning, cannot be played again. Throws
/// Stopped.
std::vector<Html> film_worst_battles(const MarkSheet& sheet, const Database& database, uint64_t budget,
                                     PlayOptions options, const std::stop_token& stop);

/// The grades, and a page for each participant. None gives away the seed.
PublishedFiles challenge_feedback(const MarkSheet& sheet, const std::vector<Html>& viewers);

/// One page, with the goals and how many entries met each. It names nobody.
PublishedFiles challenge_site(const MarkSheet& sheet);

}  // namespace tankyard::arena
