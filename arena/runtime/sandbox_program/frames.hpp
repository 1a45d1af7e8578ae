// Where in its own code a bot is, for the line in its fault. All of this may run in a signal handler.
#pragma once

#include <ucontext.h>

#include <string>

#include "runtime/native/channel.hpp"

namespace tankyard::arena {

/// From now on, frames are taken from the library loaded as `plugin_name`, and those of each exception that
/// is thrown are kept in `control`.
void watch_frames_of(std::string plugin_name, channel::Control& control);

/// `interrupted` is the signal's context, if there is one.
void note_frames(channel::Frames& frames, const ucontext_t* interrupted);

/// Answers channel::where_signal, and the SIGTRAPs that follow it. False for any other signal.
bool answer_where(int signal, const siginfo_t& details, ucontext_t& interrupted);

}  // namespace tankyard::arena
