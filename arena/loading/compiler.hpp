#pragma once

#include <stop_token>

#include "loading/source_set.hpp"

namespace tankyard::arena {

struct CompileOptions {
    /// Unoptimised, with full debug information.
    bool debug = false;
    /// With AddressSanitizer.
    bool sanitize = false;
};

struct Compiled {
    /// In the cache.
    std::filesystem::path plugin;
    /// The compiler's warnings; empty if the cache had it.
    std::string warnings;
};

/// Compiles with $CXX, or else g++ or clang++, within limits and able to read nothing of the user's but
/// `set`. InputError with the compiler's message if the sources are at fault.
Compiled compile_bot(const SourceSet& set, const CompileOptions& options, const std::stop_token& stop = {});

}  // namespace tankyard::arena
