// Runs the compiler, or another of the system's programs, on files that may be hostile.
#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

namespace tankyard::arena {

/// For running past a limit of ours, or crashing.
inline constexpr int tool_was_killed = 124;
inline constexpr int tool_was_killed_from_outside = 125;
inline constexpr int tool_could_not_start = 126;
inline constexpr size_t max_tool_output = size_t{8} << 20U;
inline constexpr uint64_t max_tool_file_bytes = uint64_t{256} << 20U;

struct ToolRun {
    std::filesystem::path program;
    std::vector<std::string> arguments;
    /// What it may read beside the system's files, where the kernel can enforce that.
    std::vector<std::filesystem::path> readable;
    /// The one place where it may write, if any. Removed if the run is cut short.
    std::filesystem::path work_folder;
    /// Offered as /proc/self/fd/3, unless it is -1.
    int input = -1;
    int cpu_seconds = 0;
    uint64_t memory_bytes = 0;
    /// Whether the output includes its standard error.
    bool shows_errors = true;
    /// Its $LC_ALL.
    std::string locale = "C";
};

struct ToolResult {
    int status = 0;
    /// The start of what it printed.
    std::string output;
};

/// A failure that comes back is its input's. If the machine caused it, the tool is run again or MachineError
/// is thrown. Throws Stopped.
ToolResult run_tool(const ToolRun& run, const std::stop_token& stop = {});

/// On the PATH, unless `name` has a slash.
std::optional<std::filesystem::path> find_program(const std::string& name);

}  // namespace tankyard::arena
