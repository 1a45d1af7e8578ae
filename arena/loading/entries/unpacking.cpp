#include "loading/entries/unpacking.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "loading/bot_files.hpp"
#include "support/errors.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"
#include "system/encoding.hpp"
#include "system/files.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

bool is_hidden(const std::string& path) {
    return std::ranges::any_of(split(path, '/'), [](const std::string& part) {
        return (part.starts_with('.') && part != "..") || part == "__MACOSX";
    });
}

}  // namespace

UnpackedFolder::UnpackedFolder(ArchiveBudget budget)
    : work_(PluginCache().make_work_folder()), root_(work_.path() / "kept" / "entry"), budget_(budget) {
    fs::create_directories(root_);
}

void UnpackedFolder::make_folder(const fs::path& place) const {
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
                if (!is_hidden(child.filename())) waiting.emplace_back(child, target / child.filename());
            }
        } else {
            skipped_.push_back({source.filename(), "it is a link"});
        }
    }
}

void UnpackedFolder::unpack(const fs::path& zip, const fs::path& place) {
    const auto take = [&](ArchivedFile file) {
        if (!file.problem.empty()) {
            skipped_.push_back({file.path, file.problem});
        } else if (file.is_folder) {
            make_folder(place / file.path);
        } else {
            add(place / file.path, std::move(file.bytes));
        }
    };
    for_each_archived_file(read_file(zip, max_archive_bytes), zip.filename().string(), budget_, take,
                           is_hidden);
}

void UnpackedFolder::unpack_inner_zips() {
    for (int depth = 0;; ++depth) {
        std::vector<fs::path> files = files_of_bot(root_);
        if (std::ranges::any_of(files, is_bot_file)) return;
        std::erase_if(files, [](const fs::path& file) { return !is_zip(file); });
        if (files.empty()) return;
        if (depth == max_zip_depth) {
            throw InputError(
                fmt::format("{} lies within {} other zips, which is too deep; zip the files once",
                            in_quotes(files.front().filename().string()), depth));
        }
        for (const fs::path& zip : files) {
            // Moved away first, since it may hold a zip of its own name.
            const fs::path aside = work_.path() / "zips" / zip.filename();
            fs::create_directories(aside.parent_path());
            fs::rename(zip, aside);
            unpack(aside, zip.lexically_relative(root_).parent_path() / (files.size() > 1 ? zip.stem() : ""));
        }
    }
}

fs::path UnpackedFolder::keep() {
    std::string listing;
    const std::set<fs::path> paths(fs::recursive_directory_iterator(root_), {});
    for (const fs::path& path : paths) {
        listing += path.lexically_relative(root_).string() + '\0';
        if (!is_folder(path)) listing += sha256_hex(read_file(path, max_archive_bytes));
    }
    const fs::path kept = work_.path().parent_path() / ("unpacked-" + sha256_hex(listing).substr(0, 32));
    std::error_code error;
    fs::rename(root_.parent_path(), kept, error);
    if (!is_folder(kept)) throw std::system_error(error, "cannot unpack into " + in_quotes(kept.string()));
    // The cache drops what has not been used for a while.
    fs::last_write_time(kept, fs::file_time_type::clock::now(), error);
    return fs::canonical(kept) / root_.filename();
}

}  // namespace tankyard::arena
