#include "course/unpacking.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "course/platforms.hpp"
#include "loading/bot_files.hpp"
#include "support/errors.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"
#include "system/cache_folder.hpp"
#include "system/encoding.hpp"
#include "system/files.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

/// The part of a path in a zip before its first hidden name.
fs::path visible_part(const fs::path& path) {
    fs::path visible;
    for (const fs::path& part : path) {
        if (part != ".." && is_hidden(part)) break;
        visible /= part;
    }
    return visible;
}

}  // namespace

UnpackedFolder::UnpackedFolder(const std::string& origin, const std::string& name, ArchiveBudget& budget)
    : work_(cache_folder()),
      root_(work_.path() / "new" /
            (name.empty() || is_hidden(name) || name.find('/') != name.npos ? "bot" : name)),
      kept_(cache_folder() / ("unpacked-" + sha256_hex(origin + '\0' + name).substr(0, 32))),
      budget_(budget) {
    fs::create_directories(root_);
}

void UnpackedFolder::make_folder(const fs::path& place) {
    listing_.try_emplace(place);
    std::error_code error;
    fs::create_directories(root_ / place, error);
    if (error == std::errc::not_a_directory || error == std::errc::file_exists)
        throw InputError(in_quotes(place.string()) + " is both a file and a folder; rename one");
    if (error) throw std::system_error(error, "cannot unpack into " + in_quotes(root_.string()));
}

void UnpackedFolder::add(const fs::path& place, std::string bytes) {
    const bool is_text = kind_of(place) == FileKind::source || kind_of(place) == FileKind::header;
    if (is_text && is_utf16(bytes)) bytes = decoded_text(bytes);
    make_folder(place.parent_path());
    if (is_folder(root_ / place))
        throw InputError(in_quotes(place.string()) + " is both a file and a folder; rename one");
    write_file(root_ / place, bytes);
    listing_[place] = sha256_hex(bytes);
}

void UnpackedFolder::copy(const fs::path& from, const fs::path& place) {
    std::vector<std::pair<fs::path, fs::path>> waiting{{from, place}};
    while (!waiting.empty()) {
        const auto [source, target] = waiting.back();
        waiting.pop_back();
        const fs::file_status status = fs::symlink_status(source);
        if (fs::is_regular_file(status)) budget_.bytes += fs::file_size(source);
        if (++budget_.files > budget_.max_files || budget_.bytes > budget_.max_bytes) {
            throw InputError(fmt::format("{} is too large; an entry may have {} files and {} MiB",
                                         in_quotes(from.filename().string()), budget_.max_files,
                                         budget_.max_bytes >> 20U));
        }
        if (fs::is_regular_file(status)) {
            add(target, read_file(source, budget_.max_bytes));
        } else if (fs::is_directory(status)) {
            for (const fs::path& child : fs::directory_iterator(source)) {
                if (!is_hidden(child)) waiting.emplace_back(child, target / child.filename());
            }
        } else {
            skipped_.push_back({source.filename(), "it is a link"});
        }
    }
}

int64_t UnpackedFolder::unpack(const fs::path& zip, const std::string& encoding) {
    int64_t newest = 0;
    const auto take = [&](ArchivedFile file) {
        newest = std::max(newest, file.time);
        if (!file.problem.empty()) {
            skipped_.push_back({file.path, file.problem});
        } else if (file.is_folder) {
            make_folder(file.path);
        } else {
            add(file.path, std::move(file.bytes));
        }
    };
    const auto is_left_out = [&](const ArchivedFile& file) {
        const fs::path visible = visible_part(file.path);
        // A folder that holds only .gitkeep is an entry too.
        if (visible != file.path && file.problem.empty()) make_folder(visible);
        return visible != file.path;
    };
    for_each_archived_file(read_file(zip, max_archive_bytes), zip.filename().string(), budget_, take,
                           is_left_out, encoding);
    return newest;
}

fs::path UnpackedFolder::keep() {
    std::string listing;
    for (const auto& [path, hash] : listing_) listing += path.string() + '\0' + hash;
    const std::string stamp = '.' + sha256_hex(listing);
    write_file(root_.parent_path() / stamp, "");
    // Another arena may be doing the same, and either's folder will do.
    std::error_code error;
    if (use_cached(kept_) && !fs::exists(kept_ / stamp)) fs::rename(kept_, work_.path() / "old", error);
    fs::rename(root_.parent_path(), kept_, error);
    if (!is_folder(kept_)) throw std::system_error(error, "cannot unpack into " + in_quotes(kept_.string()));
    return fs::canonical(kept_) / root_.filename();
}

std::vector<fs::path> top_names_in(const fs::path& zip, const std::string& encoding) {
    std::array<std::set<fs::path>, 2> names;
    ArchiveBudget budget = download_budget;
    const auto note_name = [&](const ArchivedFile& file) {
        const fs::path visible = visible_part(file.path);
        auto part = visible.begin();
        for (size_t depth = 0; depth < names.size() && part != visible.end(); ++depth)
            names[depth].insert(zip / *part++);
        return true;
    };
    for_each_archived_file(read_file(zip, max_archive_bytes), zip.filename().string(), budget, {}, note_name,
                           encoding);
    const bool is_wrapped = names[0].size() == 1 && names[1].size() > 1 &&
                            parse_upload_name(names[0].begin()->filename()).platform == Platform::none;
    return {names[is_wrapped ? 1 : 0].begin(), names[is_wrapped ? 1 : 0].end()};
}

}  // namespace tankyard::arena
