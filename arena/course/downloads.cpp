#include "course/downloads.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <map>
#include <set>

#include "course/bot_parts.hpp"
#include "course/contents/file_contents.hpp"
#include "course/owners.hpp"
#include "course/roster/name_keys.hpp"
#include "course/sorting.hpp"
#include "course/unpacking.hpp"
#include "loading/bot_files.hpp"
#include "loading/saved_files.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/encoding.hpp"
#include "system/files.hpp"
#include "system/log.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

constexpr size_t max_uploads = 30'000;

/// A sweep's bot_10_20_fast.so reads as Canvas's, so such names count only if they are as a class's are: one
/// name for each id, and zipped, late or under several names.
std::vector<Upload> as_uploads(const std::vector<fs::path>& paths, bool from_zip) {
    std::vector<Upload> uploads;
    std::map<std::string, std::string> owner_by_id;
    std::set<std::string> owners;
    bool is_consistent = true;
    bool any_late = false;
    for (const fs::path& path : paths) {
        const UploadName& name = uploads.emplace_back(Upload{path, parse_upload_name(path.filename())}).name;
        if (name.platform != Platform::canvas) continue;
        is_consistent &=
            name.id.empty() || owner_by_id.try_emplace(name.id, name.owner).first->second == name.owner;
        owners.insert(name.owner);
        any_late |= name.late;
    }
    if (is_consistent && (from_zip || any_late || owners.size() > 1)) return uploads;
    for (Upload& upload : uploads) {
        if (upload.name.platform == Platform::canvas) upload.name = {};
    }
    return uploads;
}

/// What lies beside the entries of a project, a robots folder or a download.
bool is_furniture(const fs::path& path) {
    static const std::set<std::string> names{"cmakelists.txt", "makefile",    "index.html", "robot.database",
                                             "thumbs.db",      "desktop.ini", "build",      "license"};
    static const std::set<std::string> extensions{".properties", ".db-wal", ".db-shm", ".db-journal"};
    const std::string name = case_folded(path.filename().string());
    if (names.contains(name) || name.starts_with("readme") || is_test_of_a_neighbour(path)) return true;
    return !is_folder(path) && !is_bot_file(path) &&
           (extensions.contains(extension_of(path)) || kind_of_saved_file(path) != SavedFile::none);
}

/// Blackboard puts the assignment's name before every login.
void drop_assignment_names(std::vector<HandIn>& hand_ins) {
    std::vector<std::string*> names;
    for (HandIn& hand_in : hand_ins) {
        if (hand_in.platform() == Platform::blackboard) names.push_back(&hand_in.name);
    }
    if (names.empty()) return;
    std::string shared = *names.front();
    for (const std::string* name : names)
        shared.erase(std::ranges::mismatch(shared, *name).in1, shared.end());
    for (std::string* name : names) name->erase(0, shared.rfind('_') + 1);
}

std::vector<HandIn> hand_ins_of(std::vector<Upload> uploads, const Owners& owners) {
    std::vector<fs::path> plain;
    for (const Upload& upload : uploads) {
        if (upload.name.platform == Platform::none) plain.push_back(upload.path);
    }
    const std::set<fs::path> parts = parts_among(plain);
    sort_keeping_ties(uploads, [](const Upload& upload) { return upload.name.order; });
    std::map<std::tuple<Platform, std::string, std::string>, HandIn> by_name;
    for (const Upload& upload : uploads) {
        const fs::path& path = upload.path;
        const UploadName& parsed = upload.name;
        const bool is_plain = parsed.platform == Platform::none;
        // In john.smith, nothing but the roster tells that "smith" is no extension.
        const bool is_whole = is_plain && kind_of(path) == FileKind::other && !is_zip(path) &&
                              owners.knows(path.filename().string() + ".txt");
        const std::string name = !is_plain  ? parsed.owner
                                 : is_whole ? path.filename().string()
                                            : plain_name(path);
        HandIn& hand_in = by_name
                              .try_emplace({parsed.platform, is_plain ? case_folded(name) : name, parsed.id},
                                           HandIn{name, {}})
                              .first->second;
        hand_in.uploads.push_back({path, parsed, is_plain && (parts.contains(path) || is_furniture(path))});
    }
    std::vector<HandIn> hand_ins;
    hand_ins.reserve(by_name.size());
    for (auto& [key, hand_in] : by_name) hand_ins.push_back(std::move(hand_in));
    drop_assignment_names(hand_ins);
    return hand_ins;
}

class DownloadReader {
public:
    DownloadReader(const std::string& encoding, const Owners& owners)
        : encoding_(encoding), owners_(owners) {}

    /// `zips` is the number that it lies within.
    void read(const fs::path& place, int zips, Download download = {},
              std::vector<SkippedFile> skipped = {}) {
        download.folder = place;
        if (is_zip(place)) {
            UnpackedFolder unpacked(place, plain_name(place), budget_);
            download.date = std::max(download.date, unpacked.unpack(place, encoding_));
            for (const SkippedFile& file : unpacked.skipped()) {
                log_warning(fmt::format("{} in {} was not unpacked, since {}", in_quotes(file.path),
                                        in_quotes(place.filename().string()), file.problem));
                skipped.push_back(file);
            }
            download.folder = unpacked.keep();
            if (download.zip.empty()) download.zip = place;
            ++zips;
        }
        std::vector<fs::path> children = children_of(download.folder);
        if (is_folder(download.folder / "build") && is_folder_of_entries(download.folder / "build"))
            children.push_back(download.folder / "build");
        if (children.size() > max_uploads)
            throw InputError("there are more than 10,000 entries; enter fewer");
        std::vector<Upload> uploads = as_uploads(children, zips > 0);
        if (const fs::path inner = wrapped_among(uploads, zips); !inner.empty())
            return read(inner, zips, download, skipped);

        std::vector<fs::path> inner = take_downloads(uploads, zips);
        download.hand_ins = hand_ins_of(uploads, owners_);
        for (const HandIn& hand_in : download.hand_ins) {
            if (zips == 0 || is_utf8(hand_in.name)) continue;
            throw InputError(
                fmt::format("the names in a zip are not Unicode, as {} shows; name their encoding, as in "
                            "--encoding cp850 "
                            "(Windows in Western Europe), cp437 (America), cp852, cp866, cp932 or gbk",
                            in_quotes(hand_in.name)));
        }
        add_skipped(download, skipped, children);
        downloads.push_back(std::move(download));
        std::ranges::sort(
            inner, [](const fs::path& a, const fs::path& b) { return strverscmp(a.c_str(), b.c_str()) < 0; });
        for (const fs::path& path : inner) read(path, zips);
    }

    std::vector<Download> downloads;

private:
    bool is_somebodys(const Upload& upload) const {
        return upload.name.platform != Platform::none || owners_.knows(upload.path);
    }

    /// The one zip, or in a zip the one folder, that holds everything and is nobody's. Otherwise empty.
    fs::path wrapped_among(std::vector<Upload> uploads, int zips) const {
        std::erase_if(uploads, [&](const Upload& upload) {
            return !is_somebodys(upload) && is_furniture(upload.path);
        });
        if (uploads.size() != 1 || is_somebodys(uploads.front())) return {};
        const fs::path& path = uploads.front().path;
        return (is_zip(path) ? zips < max_zip_depth : zips > 0 && is_folder_of_entries(path)) ? path : "";
    }

    /// What lies at the top of a zip or folder that may be a download. Nothing if it cannot be read: its row
    /// will say why.
    std::vector<Upload> uploads_in(const Upload& upload, int zips) const {
        const fs::path& path = upload.path;
        if (upload.name.platform != Platform::none || owners_.is_named_as_file(path) ||
            (is_zip(path) ? zips >= max_zip_depth : !is_folder(path) || fs::is_symlink(path)))
            return {};
        return or_nothing([&] {
            return as_uploads(is_zip(path) ? top_names_in(path, encoding_) : children_of(path), is_zip(path));
        });
    }

    bool are_mostly_somebodys(const std::vector<Upload>& inner) const {
        const auto count = std::ranges::count_if(inner, [&](const Upload& one) { return is_somebodys(one); });
        const bool is_plain =
            std::ranges::all_of(inner, [](const Upload& one) { return one.name.platform == Platform::none; });
        // One file with a student's name may well be a stranger's.
        return 2 * count > std::ssize(inner) && (count > 1 || !is_plain);
    }

    /// Whether what has a student's name holds several students' uploads, not all of them its own or its
    /// group's.
    bool holds_several_students(const fs::path& path, const std::vector<Upload>& inner) const {
        std::set<std::pair<std::string, std::string>> named;
        std::set<std::set<size_t>> fitted;
        for (const Upload& one : inner) {
            if (one.name.platform != Platform::none)
                named.emplace(one.name.owner, one.name.id);
            else if (is_somebodys(one))
                fitted.insert(owners_.fitting(one.path));
        }
        fitted.erase(std::set<size_t>{});
        const std::set<size_t> own = owners_.fitting(path);
        const auto is_anothers = [&](const std::set<size_t>& rows) {
            return std::ranges::find_first_of(rows, own) == rows.end();
        };
        return named.size() > 1 ||
               (fitted.size() > 1 && are_mostly_somebodys(inner) && std::ranges::any_of(fitted, is_anothers));
    }

    /// Removes those that are downloads themselves. One such as 1.zip may have a student's id or login for
    /// its name, but among students' entries it could also be theirs, with their friends' bots to spar
    /// against.
    std::vector<fs::path> take_downloads(std::vector<Upload>& uploads, int zips) const {
        std::vector<fs::path> found;
        std::vector<fs::path> unclear;
        std::set<fs::path> sparring;
        bool has_entries = false;
        for (const Upload& upload : uploads) {
            const std::vector<Upload> inner = uploads_in(upload, zips);
            const auto is_namesake = [&](const Upload& one) {
                return name_key(plain_name(one.path)) == name_key(plain_name(upload.path));
            };
            if (!is_somebodys(upload)) {
                if (are_mostly_somebodys(inner)) found.push_back(upload.path);
            } else if (!holds_several_students(upload.path, inner)) {
                has_entries = true;
            } else {
                unclear.push_back(upload.path);
                if (!is_zip(upload.path) && std::ranges::any_of(inner, is_namesake))
                    sparring.insert(upload.path);
            }
        }
        for (const fs::path& path : unclear) {
            if (!has_entries) {
                found.push_back(path);
            } else if (!sparring.contains(path)) {
                throw InputError(
                    in_quotes(path.filename().string()) +
                    " has a student's name or id, but holds several students' uploads; if it is a download, "
                    "rename it, and if it is their entry, name it in the roster's column \"file\"");
            }
        }
        std::erase_if(uploads, [&](const Upload& upload) {
            return std::ranges::find(found, upload.path) != found.end();
        });
        return found;
    }

    /// What was not unpacked has a row of its own, unless it lay in an entry.
    static void add_skipped(Download& download, const std::vector<SkippedFile>& skipped,
                            const std::vector<fs::path>& children) {
        std::set<fs::path> present;
        for (const fs::path& child : children) present.insert(child.filename());
        for (const auto& [name, problem] : skipped) {
            const fs::path path = name.empty() ? "unnamed" : name;
            if (std::ranges::any_of(path, [&](const fs::path& part) { return present.contains(part); }))
                continue;
            const fs::path file = download.folder / path.filename();
            download.hand_ins.push_back(
                {plain_name(file), {{file}}, "it was not unpacked, since " + problem});
        }
    }

    const std::string& encoding_;
    const Owners& owners_;
    ArchiveBudget budget_ = download_budget;
};

}  // namespace

std::string plain_name(const fs::path& path) {
    if (is_folder(path) || is_in_jar(path)) return name_of_bot(path);
    const fs::path stem = path.stem();
    const std::string name =
        (kind_of(stem) != FileKind::other && !is_bot_file(path)) || extension_of(stem) == ".tar" ? stem.stem()
                                                                                                 : stem;
    return extension_of(path) == ".class" ? name.substr(0, name.find('$', 1)) : name;
}

std::vector<Download> read_downloads(const fs::path& folder_or_zip, const std::string& encoding,
                                     const Owners& owners) {
    DownloadReader reader(encoding, owners);
    reader.read(fs::canonical(folder_or_zip), 0);
    return std::move(reader.downloads);
}

}  // namespace tankyard::arena
