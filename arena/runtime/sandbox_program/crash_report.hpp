#pragma once

#include "runtime/native/channel.hpp"

namespace tankyard::arena {

/// From now on a fatal signal or std::terminate is described in `control` before the process ends. Frames are
/// taken from the library loaded as `plugin_name`. Signals that other processes send are ignored. Those that
/// cannot be, the process can no longer send itself: trying is reported in the same way. So an end by SIGKILL
/// or SIGXCPU is the machine's doing, and so is being stopped.
void report_crashes_in(channel::Control& control, std::string plugin_name);

[[noreturn]] void report_and_exit(channel::Control& control, channel::Ending ending, std::string_view text);

}  // namespace tankyard::arena
