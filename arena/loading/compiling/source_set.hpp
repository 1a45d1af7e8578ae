#pragma once

#include <filesystem>
#include <vector>

namespace tankyard::arena {

inline constexpr size_t max_source_bytes = size_t{32} << 20U;

/// All the user's files that compiling a bot may read, and so all that its cache key must cover.
struct SourceSet {
    /// Of the file or the folder, for messages.
    std::string name;
    /// Searched for includes.
    std::filesystem::path folder;
    std::vector<std::filesystem::path> sources;
    std::vector<std::filesystem::path> headers;
};

/// For a source file or a bot's folder. Unless it is `trusted`, it may include its
/// own files, and headers under the folder that holds it which belong to no other entry. Throws InputError.
SourceSet gather_sources(const std::filesystem::path& bot, bool trusted);

}  // namespace tankyard::arena
