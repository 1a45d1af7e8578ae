// A database's history.
#pragma once

#include "tournament/store/database.hpp"

namespace tankyard::arena {

std::string runs_text(const std::vector<Run>& runs);
std::string runs_json(const std::vector<Run>& runs);

}  // namespace tankyard::arena
