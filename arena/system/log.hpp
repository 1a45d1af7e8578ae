// Messages for the user, on standard error. Control characters in them are shown as escapes.
#pragma once

#include <string_view>

namespace tankyard::arena {

void log_info(std::string_view message);
void log_warning(std::string_view message);
void log_error(std::string_view message);

}  // namespace tankyard::arena
