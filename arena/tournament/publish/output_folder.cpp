#include "tournament/publish/output_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "course/name_keys.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/files.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

constexpr const char* list_name = ".tankyard-files";
constexpr const char* list_heading = "tankyard publish 1";
constexpr size_t max_list_bytes = size_t{16} << 20U;
constexpr size_t max_page_name_bytes = 60;

void write_list(const fs::path& folder, const std::set<std::string>& names) {
    write_file(folder / list_name,
               fmt::format("{}\n{}\n", list_heading, joined({names.begin(), names.end()}, "\n")));
}

void create_folder(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error)
        throw InputError(
            fmt::format("cannot make the folder {}: {}", in_quotes(folder.string()), error.message()));
}

bool is_reserved_on_windows(const std::string& stem) {
    const bool is_port = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt"));
    return is_port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

}  // namespace

OutputFolder::OutputFolder(fs::path path) : path_(std::move(path)) {
    std::error_code ignored;
    if (path_.empty() || (fs::exists(path_, ignored) && !fs::is_directory(path_, ignored)))
        throw InputError(in_quotes(path_.string()) + " is not a folder; name a new one");
    if (!fs::exists(path_ / list_name, ignored)) return;
    for (const std::string& name : split(read_file(path_ / list_name, max_list_bytes), '\n')) {
        if (!name.empty() && name != list_heading && !name.starts_with('/') && name.find("..") == name.npos)
            own_.insert(name);
    }
}

void OutputFolder::require_free(const std::string& name) const {
    std::error_code ignored;
    if (own_.contains(name) || !fs::exists(fs::symlink_status(path_ / name, ignored))) return;
    throw InputError(in_quotes((path_ / name).string()) +
                     " was not made by `publish`, and would be lost; move it, or name another folder");
}

void OutputFolder::write(const PublishedFiles& files) const {
    std::set<std::string> names;
    for (const auto& [name, content] : files) {
        require_free(name);
        names.insert(name);
    }
    create_folder(path_);
    // Listed first, so that a run that is cut short leaves nothing that looks like someone else's.
    std::set<std::string> both = own_;
    both.insert(names.begin(), names.end());
    write_list(path_, both);
    for (const auto& [name, content] : files) {
        create_folder((path_ / name).parent_path());
        write_file(path_ / name, content);
    }
    for (const std::string& name : own_) {
        if (!names.contains(name)) fs::remove(path_ / name);
    }
    write_list(path_, names);
}

std::string PageNames::file_for(const std::string& name) {
    std::string spaced = name;
    std::ranges::replace_if(
        spaced, [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0; }, ' ');
    std::vector<std::string> words;
    for (const std::string& word : split(spaced, ' ')) {
        if (std::string key = ascii_ ? only_ascii(name_key(word)) : name_key(word); !key.empty())
            words.push_back(std::move(key));
    }
    std::string stem = words.empty() ? "entrant" : shortened(joined(words, "-"), max_page_name_bytes);
    std::erase(stem, '.');
    if (is_reserved_on_windows(stem) || stem == "index") stem += "-bot";
    std::string unique = stem;
    for (int number = 2; !taken_.insert(unique).second; ++number) unique = fmt::format("{}-{}", stem, number);
    return unique + ".html";
}

}  // namespace tankyard::arena
