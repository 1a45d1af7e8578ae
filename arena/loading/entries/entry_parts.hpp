// Tells the entries in a folder from the files that are only parts of them.
#pragma once

#include <filesystem>
#include <vector>

namespace tankyard::arena {

struct EntryWithParts {
    std::filesystem::path main;
    /// False for sources with no TANKYARD_BOT, and folders with nothing to play.
    bool is_bot = true;
    /// The neighbours that it includes or calls, and that are no bots themselves.
    std::vector<std::filesystem::path> parts;
    /// Whether any part holds a source, so that `main` cannot be compiled alone.
    bool has_source_parts = false;
};

/// For files and folders that lie side by side. What nobody uses stays an entry, however broken.
std::vector<EntryWithParts> separate_parts(const std::vector<std::filesystem::path>& neighbours);

}  // namespace tankyard::arena
