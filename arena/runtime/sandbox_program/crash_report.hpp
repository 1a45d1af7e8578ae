#pragma once

#include "runtime/native/channel.hpp"

namespace tankyard::arena {

inline constexpr uintptr_t stack_bytes = uintptr_t{8} << 20U;

/// From now on a fatal signal or std::terminate is described in `control` before the process ends. Frames are
/// taken from the library loaded as `plugin_name`.
void report_crashes_in(channel::Control& control, std::string plugin_name);

[[noreturn]] void report_and_exit(channel::Control& control, channel::Ending ending, std::string_view text);

}  // namespace tankyard::arena
