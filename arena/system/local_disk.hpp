#pragma once

#include <filesystem>

namespace tankyard::arena {

/// Whether only this machine can have the file open. Any kind of file system that is not known to be local is
/// taken to be remote.
bool is_on_local_disk(const std::filesystem::path& path);

}  // namespace tankyard::arena
