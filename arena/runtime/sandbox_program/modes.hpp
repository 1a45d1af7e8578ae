// The two jobs of the program tankyard-sandbox, given its arguments after the parent's id and the mode.
#pragma once

#include <span>
#include <string>

namespace tankyard::arena {

/// SLOTS MEMORY_BYTES DATA_FOLDER: hosts bots for a BotProcess. A memory of 0 means no confinement.
[[noreturn]] void serve_bots(std::span<const std::string> arguments);

/// SECONDS MEMORY_BYTES WORK_FOLDER READABLE... -- PROGRAM ARGUMENT...: runs a tool for run_tool(). With
/// nothing readable listed, files are not confined.
int supervise_tool(std::span<const std::string> arguments);

}  // namespace tankyard::arena
