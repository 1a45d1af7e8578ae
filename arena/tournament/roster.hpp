#pragma once

#include "runner/admission.hpp"
#include "tournament/schedule/plan.hpp"

namespace tankyard::arena {

/// As admit_entries(). A gauntlet's challenger is the first argument and the first entrant; InputError if it
/// cannot play, since the next bot must not take its place.
Roster admit_roster(const std::vector<std::string>& entries, Format format, const PlayOptions& options,
                    const std::stop_token& stop);

}  // namespace tankyard::arena
