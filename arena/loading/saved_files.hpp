// The files that Tankyard opens, other than bots.
#pragma once

#include <filesystem>

namespace tankyard::arena {

enum class SavedFile { none, replay, database, battle_file };

/// A replay or a database by its first bytes, whatever its name, and a battle file by its extension.
SavedFile kind_of_saved_file(const std::filesystem::path& file);

}  // namespace tankyard::arena
