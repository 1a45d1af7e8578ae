// What the kernel is told to refuse. Each of these binds this process and its descendants for good, and
// throws if it cannot.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace tankyard::arena {

struct FileAccess {
    /// Files, or folders with all beneath them. Those that do not exist are skipped.
    std::vector<std::string> readable;
    std::vector<std::string> writable;
    /// Whether readable files may also be run.
    bool may_execute = false;
};

/// Landlock: no other file can be opened, but for pugixml and the libraries on LD_LIBRARY_PATH, and no other
/// process inspected. Also gives up root's powers.
void confine_files(const FileAccess& access);

/// seccomp: only what computing, reading files and printing need. Anything else raises SIGSYS.
void confine_bot_calls();

/// seccomp: the same, with threads, signal handlers and the writing of files. Anything else fails, which Java
/// turns into an exception: its libraries try calls such as socket() as they start.
void confine_jvm_calls();

/// seccomp: no sockets.
void confine_tool_calls();

void set_limit(int resource, uint64_t value);

}  // namespace tankyard::arena
