// The flags that say how bots are hosted, shared by every command that plays.
#pragma once

#include "cli/arguments/command.hpp"
#include "loading/compiling/libraries.hpp"
#include "runner/play.hpp"

namespace tankyard::arena {

/// -I and -l.
void declare_library_flags(Arguments& arguments, Libraries& libraries);

/// Those, --trusted and the limits.
void declare_limit_flags(Arguments& arguments, PlayOptions& options);

/// Those, --save-data and --logs.
void declare_play_flags(Arguments& arguments, PlayOptions& options);

/// --jobs and --batch, for commands that play many battles.
void declare_parallel_flags(Arguments& arguments, PlayOptions& options);

}  // namespace tankyard::arena
