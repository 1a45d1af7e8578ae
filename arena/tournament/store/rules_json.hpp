#pragma once

#include "core/referee/setup.hpp"
#include "tournament/store/json.hpp"

namespace tankyard::arena {

/// A field that was added later is left out while it has its value in first_rules(), so that equal rules have
/// equal text in files of every version.
Json rules_object(const BattleRules& rules);

/// Throws Json::exception for a missing key or a wrong type. The ranges are not checked.
BattleRules rules_in(const Json& object);

}  // namespace tankyard::arena
