#include "loading/bot_files.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "support/errors.hpp"
#include "support/text.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

constexpr size_t max_files_in_bot = 5000;
constexpr size_t max_files_in_folder = 100'000;

bool is_clutter(const fs::path& path) {
    const std::string name = path.filename();
    if (is_hidden(path) || name == "CMakeFiles") return true;
    std::error_code ignored;
    const auto holds = [&](const char* file) { return fs::exists(path / file, ignored); };
    // With CMakeLists.txt too, it is a project that was built in place.
    const bool is_build = name == "build" || (holds("CMakeCache.txt") && !holds("CMakeLists.txt"));
    return is_folder_of_entries(path) && (is_build || name.ends_with(".data"));
}

}  // namespace

bool is_hidden(const fs::path& path) {
    // Moodle writes a dot for a student's missing first name.
    const std::string name = path.filename();
    return (name.starts_with('.') && !name.starts_with(". ")) || name == "__MACOSX";
}

bool is_test(const fs::path& path) {
    const std::string stem = path.stem();
    return stem == "test" || stem == "tests" || stem.starts_with("test_") || stem.ends_with("_test") ||
           stem.ends_with("_tests");
}

bool is_test_of_a_neighbour(const fs::path& file) {
    const std::string stem = file.stem();
    if (!stem.ends_with("_test")) return false;
    std::error_code ignored;
    return fs::exists(file.parent_path() / (stem.substr(0, stem.rfind('_')) + file.extension().string()),
                      ignored);
}

std::vector<fs::path> children_of(const fs::path& folder) {
    std::vector<fs::path> children;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        if (children.size() == max_files_in_folder) {
            throw InputError(in_quotes(folder.string()) +
                             " holds more than 100,000 files; put the bots in a folder of their own");
        }
        if (!is_clutter(entry.path())) children.push_back(entry.path());
    }
    if (error) throw InputError("cannot list " + in_quotes(folder.string()) + ": " + error.message());
    std::ranges::sort(children);
    return children;
}

bool is_folder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

FileKind kind_of(const fs::path& file) {
    using enum FileKind;
    static const std::map<std::string, FileKind> kinds{
        {".cpp", source}, {".cc", source},   {".cxx", source}, {".c", source},    {".hpp", header},
        {".h", header},   {".hh", header},   {".hxx", header}, {".inc", header},  {".inl", header},
        {".ipp", header}, {".so", plugin},   {".xml", tree},   {".btproj", tree}, {".jar", robot},
        {".java", robot}, {".class", robot}, {".team", robot}};
    const auto found = kinds.find(extension_of(file));
    return found == kinds.end() ? other : found->second;
}

std::string extension_of(const fs::path& file) {
    std::string extension = file.extension();
    for (char& letter : extension)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return extension;
}

bool is_bot_file(const fs::path& file) {
    return kind_of(file) != FileKind::header && kind_of(file) != FileKind::other;
}

bool is_java_class(const fs::path& file) {
    return (extension_of(file) == ".java" || extension_of(file) == ".class") && !is_folder(file);
}

bool is_in_jar(const fs::path& path) {
    std::error_code ignored;
    return extension_of(path.parent_path()) == ".jar" && fs::is_regular_file(path.parent_path(), ignored) &&
           path.has_filename() && path.filename().string().find_first_of(":+") == std::string::npos;
}

bool is_zip(const fs::path& path) {
    return extension_of(path) == ".zip" && !is_folder(path);
}

bool is_within(const fs::path& path, const fs::path& folder) {
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

std::string name_of_bot(const fs::path& path) {
    if (!is_folder(path)) return is_in_jar(path) ? path.filename() : path.stem();
    const fs::path whole = fs::absolute(path).lexically_normal();
    return (whole.has_filename() ? whole : whole.parent_path()).filename();
}

std::vector<fs::path> files_of_bot(const fs::path& folder) {
    const std::string name = name_of_bot(folder);
    std::vector<fs::path> files;
    std::vector<fs::path> unlisted{folder};
    for (size_t seen = 0; !unlisted.empty();) {
        const std::vector<fs::path> children = children_of(unlisted.back());
        unlisted.pop_back();
        seen += children.size();
        if (seen > max_files_in_bot) {
            throw InputError(in_quotes(folder.string()) +
                             " holds more than 5,000 files; name the bot's own folder");
        }
        for (const fs::path& child : children) {
            if (is_test(child) && child.stem() != name && kind_of(child) != FileKind::header) continue;
            if (!is_folder(child)) files.push_back(child);
            if (is_folder(child) && !fs::is_symlink(child)) unlisted.push_back(child);
        }
    }
    std::ranges::sort(files);
    return files;
}

bool is_folder_of_entries(const fs::path& path) {
    const auto has_main_source = [&](const char* extension) {
        std::error_code ignored;
        return fs::exists(path / (name_of_bot(path) + extension), ignored);
    };
    return is_folder(path) && std::ranges::none_of(std::array{".cpp", ".cc", ".cxx", ".c"}, has_main_source);
}

std::vector<fs::path> entries_in(const fs::path& folder) {
    std::vector<fs::path> entries = children_of(folder);
    std::erase_if(entries, [](const fs::path& path) {
        return !is_folder(path) && (!is_bot_file(path) || is_test_of_a_neighbour(path));
    });
    return entries;
}

}  // namespace tankyard::arena
