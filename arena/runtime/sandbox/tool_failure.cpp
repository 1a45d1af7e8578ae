#include "runtime/sandbox/tool_failure.hpp"

#include <algorithm>
#include <cctype>
#include <csignal>
#include <cstring>

#include "support/text.hpp"
#include "system/free_space.hpp"
#include "system/machine.hpp"

namespace tankyard::arena {
namespace {

bool says_any(std::string_view text, std::initializer_list<std::string_view> phrases) {
    return std::ranges::any_of(phrases,
                               [&](std::string_view phrase) { return text.find(phrase) != text.npos; });
}

/// As in "bot.cpp:12:3: error: ".
bool has_error_at_a_line(std::string_view text) {
    for (const std::string_view label : {": error: ", ": fatal error: ", ": Error: ", ": Fatal error: "}) {
        for (size_t at = text.find(label, 1); at != text.npos; at = text.find(label, at + 1)) {
            // The compiler's own name may end in a number too: "g++-12: fatal error: ".
            const size_t before = text.find_last_not_of("0123456789", at - 1);
            if (before != text.npos && before != at - 1 && text[before] == ':') return true;
        }
    }
    return false;
}

}  // namespace

void require_no_shortage(const ToolRun& run, const ToolResult& result) {
    const std::string tool = run.program.filename();
    if (says_any(result.output, {"out of memory", "memory exhausted", "Cannot allocate memory", "bad_alloc",
                                 "failed to map segment", "Segmentation fault"}))
        require_child_memory(run.memory_bytes, 0, tool, "");
    if (run.work_folder.empty() ||
        !says_any(result.output, {"No space left", "Disk quota", "File too large", "File size limit"}))
        return;
    const int error = error_of_filling(run.work_folder, max_tool_file_bytes);
    if (!is_machine_error(error)) return;
    throw MachineError(tool + " cannot write in " + in_quotes(run.work_folder.parent_path().string()) + ": " +
                       std::strerror(error) + ". Make room there, or set XDG_CACHE_HOME to another folder");
}

std::optional<std::string> interruption_in(const ToolResult& result) {
    if (result.status == tool_was_killed_from_outside) return "it " + describe_outside_signal(SIGKILL);
    for (const std::string& line : split(result.output, '\n')) {
        for (const int signal : {SIGKILL, SIGTERM, SIGHUP, SIGINT, SIGQUIT}) {
            const std::string name = sigdescr_np(signal);
            if (says_any(line, {name + " signal terminated", '[' + name + ']', "command: " + name}))
                return "one of its processes " + describe_outside_signal(signal);
        }
        if (says_any(line, {"Resource temporarily unavailable", "Too many open files"}))
            return printable(shortened(line, 300));
    }
    return std::nullopt;
}

bool blames_its_input(const ToolResult& result) {
    return result.output.size() >= max_tool_output || has_error_at_a_line(result.output) ||
           says_any(result.output, {"ld returned", "linker command failed with exit code"});
}

}  // namespace tankyard::arena
