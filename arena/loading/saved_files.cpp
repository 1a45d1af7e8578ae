#include "loading/saved_files.hpp"

#include <fstream>

#include "core/replay/file.hpp"
#include "robocode/robot_names.hpp"

namespace tankyard::arena {

SavedFile kind_of_saved_file(const std::filesystem::path& file) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(file, ignored)) return SavedFile::none;
    std::string start(replay_signature.size(), '\0');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    if (start.starts_with("SQLite format 3")) return SavedFile::database;
    if (start == replay_signature) return SavedFile::replay;
    const std::string extension = std::filesystem::canonical(file, ignored).extension();
    return folded(extension) == ".battle" ? SavedFile::battle_file : SavedFile::none;
}

}  // namespace tankyard::arena
