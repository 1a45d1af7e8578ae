#pragma once

#include "runner/admission.hpp"

namespace tankyard::arena {

/// A gauntlet's challenger is its first argument and its first entrant. InputError if that cannot play, since
/// the next bot must not take its place.
void require_challenger(const Admitted& admitted, const std::vector<std::string>& arguments,
                        const PlayOptions& options, const std::stop_token& stop);

}  // namespace tankyard::arena
