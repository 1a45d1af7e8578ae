#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>

#include "runtime/sandbox/confinement.hpp"
#include "runtime/sandbox/jvm_limits.hpp"
#include "runtime/sandbox_program/modes.hpp"
#include "system/descriptor.hpp"

namespace tankyard::arena {

void execute(std::span<const std::string> command) {
    std::vector<char*> words;
    for (const std::string& word : command) words.push_back(const_cast<char*>(word.c_str()));
    words.push_back(nullptr);
    execv(words.front(), words.data());
    throw_errno(words.front());
}

void become_jvm(std::span<const std::string> arguments) {
    const auto separator = std::ranges::find(arguments, "--");
    const uint64_t memory_bytes = std::stoull(arguments[0]);
    const std::string& data_folder = arguments[1];
    checked(chdir(data_folder.c_str()), "chdir");
    set_limit(RLIMIT_CORE, 0);
    if (memory_bytes != 0) {
        set_limit(RLIMIT_AS, memory_bytes);
        set_limit(RLIMIT_FSIZE, max_robot_file_bytes);
        set_limit(RLIMIT_NOFILE, 128);
        set_limit(RLIMIT_MEMLOCK, 0);
        set_limit(RLIMIT_SIGPENDING, 64);
        confine_files({{arguments.begin() + 2, separator}, {data_folder}, true});
        confine_jvm_calls();
    }
    execute({separator + 1, arguments.end()});
}

}  // namespace tankyard::arena
