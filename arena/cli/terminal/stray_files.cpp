#include "cli/terminal/stray_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "loading/bot_files.hpp"
#include "robocode/robot_names.hpp"
#include "support/text.hpp"
#include "system/log.hpp"

namespace tankyard::arena {
namespace {

/// Empty for a file that nobody would take for an entry.
std::string_view cure_for_stray(const std::filesystem::path& file) {
    static const std::set<std::string> archives{"zip", "7z", "rar", "tar", "gz", "tgz", "xz", "bz2"};
    static const std::set<std::string> foreign{"java", "jar", "class", "py", "dll", "dylib", "exe"};
    if (file.filename().string().starts_with('.') || !file.has_extension()) return {};
    const std::string extension = folded(file.extension().string().substr(1));
    if (archives.contains(extension)) return "unpack it first";
    if (foreign.contains(extension)) return "a bot is a .cpp, .c, .so or .xml file";
    if (extension == "txt" && kind_of(file.stem()) != FileKind::other) return "take .txt off its name";
    return {};
}

}  // namespace

void warn_of_stray_files(const std::vector<std::string>& arguments) {
    for (const std::string& folder : arguments) {
        if (!is_folder_of_entries(folder)) continue;
        std::set<std::filesystem::path> files;
        std::error_code ignored;
        for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
            if (entry.is_regular_file(ignored) && !cure_for_stray(entry).empty()) files.insert(entry);
        }
        for (const auto& file : files)
            log_warning(fmt::format("{} is left out; {}", in_quotes(file.string()), cure_for_stray(file)));
    }
}

}  // namespace tankyard::arena
