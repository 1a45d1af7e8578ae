// The best of one tournament go on to a knockout.
#pragma once

#include "runner/admission.hpp"

namespace tankyard::arena {

/// The first `top` of a database's table, or all, best first and with the names and programs that they had
/// there. The table is the latest run's, but seeded knockouts are passed over, so that one may be kept in the
/// same file. InputError if it is unfinished or too short.
Admitted qualified_entrants(const std::filesystem::path& database, std::optional<size_t> top,
                            const PlayOptions& options);

}  // namespace tankyard::arena
