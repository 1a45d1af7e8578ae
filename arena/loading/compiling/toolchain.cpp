#include "loading/compiling/toolchain.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "loading/compiling/source_set.hpp"
#include "runtime/sandbox/tool.hpp"
#include "support/sha256.hpp"
#include "system/files.hpp"
#include "system/installation.hpp"

namespace tankyard::arena {

namespace fs = std::filesystem;

fs::path find_compiler() {
    if (const char* chosen = std::getenv("CXX"); chosen && *chosen) {
        if (const auto program = find_program(chosen)) return *program;
    }
    for (const char* name : {"g++", "clang++", "c++"}) {
        if (const auto program = find_program(name)) return *program;
    }
    throw std::runtime_error("there is no C++ compiler to build bots with; install g++, or set CXX to one");
}

bool compiler_is_clang() {
    return fs::canonical(find_compiler()).filename().string().find("clang") != std::string::npos;
}

const std::string& toolchain_key() {
    static const std::string key = [] {
        const fs::path compiler = fs::canonical(find_compiler());
        std::string text = fmt::format("{} {} {}\n", compiler.string(), fs::file_size(compiler),
                                       fs::last_write_time(compiler).time_since_epoch().count());
        std::vector<fs::path> headers;
        for (const auto& entry : fs::recursive_directory_iterator(sdk_include_folder() / "tankyard")) {
            if (entry.is_regular_file()) headers.push_back(entry.path());
        }
        std::ranges::sort(headers);
        for (const fs::path& header : headers) text += read_file(header, max_source_bytes);
        return sha256_hex(text);
    }();
    return key;
}

std::vector<std::string> common_compiler_flags() {
    const std::string sdk = sdk_include_folder();
    return {"-fPIC",
            "-pipe",
            "-Wall",
            "-ffp-contract=off",
            "-fvisibility=hidden",
            "-fstack-clash-protection",
            "-fmacro-prefix-map=" + sdk + "/=",
            "-I" + sdk};
}

}  // namespace tankyard::arena
