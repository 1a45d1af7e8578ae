#pragma once

#include "loading/entrant.hpp"

namespace tankyard::arena {

/// An Entrant's content_hash. Databases identify builds by it, so it must stay the same for the same content.
std::string content_hash_of(const std::vector<BotProgram>& members);

}  // namespace tankyard::arena
