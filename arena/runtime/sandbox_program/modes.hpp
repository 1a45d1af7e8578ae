// The three jobs of the program tankyard-sandbox, given its arguments after the parent's id and the mode.
#pragma once

#include <span>
#include <string>

namespace tankyard::arena {

/// SLOTS MEMORY_BYTES DATA_FOLDER HEAP_KIND UNSET_BYTE: hosts bots for a BotProcess. A memory of 0 means no
/// confinement.
[[noreturn]] void serve_bots(std::span<const std::string> arguments);

/// MEMORY_BYTES DATA_FOLDER READABLE... -- JAVA ARGUMENT...: becomes a robot's Jvm. A memory of 0 means no
/// confinement.
[[noreturn]] void become_jvm(std::span<const std::string> arguments);

/// Replaces this process by a program, given its path and arguments. Throws if it cannot.
[[noreturn]] void execute(std::span<const std::string> command);

/// SECONDS MEMORY_BYTES WORK_FOLDER READABLE... -- PROGRAM ARGUMENT...: runs a tool for run_tool(). With
/// nothing readable listed, files are not confined.
int supervise_tool(std::span<const std::string> arguments);

}  // namespace tankyard::arena
