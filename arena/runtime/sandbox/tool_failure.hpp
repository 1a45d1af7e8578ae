// Whether a tool failed through its input or through the machine. Its output alone cannot decide that, since
// a source can make the compiler print anything.
#pragma once

#include "runtime/sandbox/tool.hpp"

namespace tankyard::arena {

/// MachineError if the tool says that it was short of memory or disk space, and it was.
void require_no_shortage(const ToolRun& run, const ToolResult& result);

/// What says that the tool, or a process of its own, was killed or could not be started.
std::optional<std::string> interruption_in(const ToolResult& result);

/// Whether its output has, or may have had, an error in the input.
bool blames_its_input(const ToolResult& result);

}  // namespace tankyard::arena
