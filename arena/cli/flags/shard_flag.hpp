#pragma once

#include "tournament/tournament.hpp"

namespace tankyard::arena {

/// The value of --shard.
Shard parse_shard(const std::string& text);

}  // namespace tankyard::arena
