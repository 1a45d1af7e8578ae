// Versions 1 and 2 of the database held battles, but not who met whom in each stage.
#pragma once

#include "tournament/store/database.hpp"

namespace tankyard::arena {

/// The last part of the step to version 3: draws the stages that each run reached as its release did, and
/// stores them.
void store_old_pairings(Database& database);

}  // namespace tankyard::arena
