#pragma once

#include <cstdint>
#include <filesystem>

namespace tankyard::arena {

/// The errno of making a file of this size in `folder`; 0 if there is room. Unlike a count of free blocks,
/// this also finds a quota, or a lack of inodes.
int error_of_filling(const std::filesystem::path& folder, uint64_t bytes);

}  // namespace tankyard::arena
