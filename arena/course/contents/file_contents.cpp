#include "course/contents/file_contents.hpp"

#include "loading/bot_files.hpp"
#include "loading/compiling/source_outline.hpp"
#include "loading/compiling/source_set.hpp"
#include "loading/tree_files.hpp"
#include "system/encoding.hpp"
#include "system/files.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

}  // namespace

bool file_holds(const fs::path& file, std::string_view text) {
    return or_nothing(
        [&] { return decoded_text(read_file(file, max_source_bytes)).find(text) != text.npos; });
}

bool may_hold_bot(const fs::path& path) {
    return is_bot_file(path) || is_folder(path) || is_zip(path);
}

bool defines_bot(const fs::path& file) {
    return or_nothing([&] { return has_bot_macro(decoded_text(read_file(file, max_source_bytes))); });
}

std::set<fs::path> trees_included_by(const fs::path& tree) {
    std::set<fs::path> included;
    for (const NamedText& file : or_nothing([&] { return gather_tree_files(tree); }))
        included.insert((tree.parent_path() / file.name).lexically_normal());
    // Groot2's project is read with each of its trees, and stands for them.
    std::erase_if(included,
                  [&](const fs::path& file) { return file == tree || extension_of(file) == ".btproj"; });
    return included;
}

}  // namespace tankyard::arena
