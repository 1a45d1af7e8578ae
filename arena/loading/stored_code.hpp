#pragma once

#include "runtime/bot_program.hpp"

namespace tankyard::arena {

/// From a BotCode's kind() and stored_bytes(), which may be anything. InputError if they are damaged, or this
/// machine cannot run that kind. Messages call it `shown_as`.
std::shared_ptr<const BotCode> code_from_stored(std::string_view kind, std::string bytes,
                                                const std::string& shown_as);

}  // namespace tankyard::arena
