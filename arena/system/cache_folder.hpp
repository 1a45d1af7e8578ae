#pragma once

#include <filesystem>

namespace tankyard::arena {

/// $XDG_CACHE_HOME/tankyard or ~/.cache/tankyard, made if need be. Any number of arenas may share it.
std::filesystem::path cache_folder();

/// Whether this file or folder in the cache exists. If so it counts as used, and is kept for 30 days more.
bool use_cached(const std::filesystem::path& path);

/// Removes what has not been used for 30 days. Call it when adding to the cache.
void drop_stale_from_cache();

}  // namespace tankyard::arena
