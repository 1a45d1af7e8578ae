#pragma once

#include <filesystem>

#include "runner/admission.hpp"

namespace tankyard::arena {

/// Replaces each rejected entry by the latest version of it that played in a run of the database, marked as
/// having fallen back. An entry is known by its students, or else by its name. One that is undecided or
/// absent stays out.
void fall_back_to_stored(Admitted& admitted, const std::filesystem::path& database_file,
                         const PlayOptions& options);

}  // namespace tankyard::arena
