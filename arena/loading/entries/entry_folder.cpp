#include "loading/entries/entry_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "loading/bot_files.hpp"
#include "loading/compiling/source_outline.hpp"
#include "loading/compiling/source_set.hpp"
#include "loading/entries/unpacking.hpp"
#include "loading/robots/robots_folder.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/files.hpp"
#include "system/log.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

constexpr size_t max_children = 30'000;

FoundEntry left_out(const fs::path& file, const std::string& why) {
    const std::string name = file.filename();
    FoundEntry entry{file, name.substr(0, name.find('.', 1)), {}, why};
    entry.submission.file = printable(name);
    return entry;
}

/// A header with TANKYARD_BOT that no entry includes.
bool is_bot_saved_as_header(const fs::path& file, const std::vector<FoundEntry>& entries) {
    try {
        SourceOutline outline;
        outline.read(read_file(file, max_source_bytes));
        return outline.defines_bot && std::ranges::none_of(entries, [&](const FoundEntry& entry) {
                   if (entry.problem || (!is_folder(entry.path) && kind_of(entry.path) != FileKind::source))
                       return false;
                   const std::vector<fs::path> headers = gather_sources(entry.path, false).headers;
                   return std::ranges::find(headers, file.filename(), &fs::path::filename) != headers.end();
               });
    } catch (const InputError&) {
        return false;
    }
}

/// A row for each file that was meant as an entry, unless its owner has another.
void add_strays(const std::vector<fs::path>& children, std::vector<FoundEntry>& entries) {
    std::set<std::string> names;
    for (const FoundEntry& entry : entries)
        names.insert(entry.name.empty() ? name_of_bot(entry.path) : entry.name);
    for (const fs::path& file : children) {
        if (is_folder(file)) continue;
        std::string cure = cure_for_stray(file);
        if (kind_of(file) == FileKind::header && is_bot_saved_as_header(file, entries))
            cure = "rename this header to .cpp";
        if (cure.empty()) continue;
        log_warning(fmt::format("{} is left out; {}", in_quotes(file.filename().string()), cure));
        FoundEntry stray = left_out(file, "it is no bot; " + cure);
        if (names.insert(stray.name).second) entries.push_back(std::move(stray));
    }
}

/// Nothing if the folder is one bot whose sources lie side by side.
std::optional<std::vector<FoundEntry>> entries_among(const fs::path& folder, bool from_zip) {
    std::vector<fs::path> children = children_of(folder);
    if (children.size() > max_children) throw InputError("there are more than 10,000 entries; enter fewer");
    const std::vector<StudentFiles> students = take_students_files(children, from_zip);
    const std::vector<LooseRobot> robots = take_loose_robots(children);
    const std::vector<fs::path> bots = entries_in(folder);
    std::vector<fs::path> candidates = children;
    std::erase_if(candidates, [&](const fs::path& path) {
        return !is_zip(path) && !std::ranges::binary_search(bots, path);
    });
    const std::vector<EntryWithParts> others = separate_parts(candidates);
    if (students.empty() && robots.empty() && others.size() == 1 && others.front().has_source_parts)
        return std::nullopt;

    std::vector<FoundEntry> entries;
    uint64_t unpacked_bytes = 0;
    const auto add = [&](FoundEntry entry) {
        unpacked_bytes += entry.unpacked_bytes;
        if (unpacked_bytes > download_budget.max_bytes)
            throw InputError(
                "the entries unpack to more than 2 GiB together; leave out what is no part of a bot");
        entries.push_back(std::move(entry));
    };
    for (const EntryWithParts& files : others) {
        for (const fs::path& part : files.parts)
            log_info(fmt::format("{} is a part of {}", in_quotes(part.filename().string()),
                                 in_quotes(files.main.filename().string())));
        add(entry_of(files));
    }
    for (const auto& [path, name] : robots) {
        entries.push_back({path, name, {}});
        entries.back().submission.file = printable(path.filename().string());
    }
    for (const StudentFiles& student : students) add(entry_of(student));
    add_strays(children, entries);
    return entries;
}

/// The one folder or zip that a folder holds, unless that is a student's or a bot's.
std::optional<fs::path> wrapped_in(const fs::path& folder) {
    std::vector<fs::path> children = children_of(folder);
    if (!take_students_files(children, true).empty()) return std::nullopt;
    std::erase_if(children, [](const fs::path& path) {
        return !is_folder(path) && !is_zip(path) && kind_of(path) == FileKind::other &&
               cure_for_stray(path).empty();
    });
    return children.size() == 1 && may_hold_entries(children.front()) ? std::optional(children.front())
                                                                      : std::nullopt;
}

std::vector<FoundEntry> entries_of_zip(const fs::path& zip) {
    fs::path folder = zip;
    std::vector<SkippedFile> skipped;
    ArchiveBudget budget = download_budget;
    for (int depth = 0;;) {
        if (is_zip(folder)) {
            if (++depth > max_zip_depth) return {entry_of({zip, true, {}})};
            UnpackedFolder unpacked(budget);
            unpacked.unpack(folder, "");
            budget.bytes = unpacked.bytes();
            skipped.insert(skipped.end(), unpacked.skipped().begin(), unpacked.skipped().end());
            folder = unpacked.keep();
        }
        const auto inner = wrapped_in(folder);
        if (!inner) break;
        folder = *inner;
    }
    auto entries = is_folder(folder / "src") ? std::nullopt : entries_among(folder, true);
    const auto is_students = [](const FoundEntry& entry) { return !entry.submission.students.empty(); };
    if (!entries || (entries->size() == 1 && !is_students(entries->front()) && skipped.empty()))
        return {entry_of({zip, true, {}})};

    std::set<fs::path> present;
    for (const fs::path& child : children_of(folder)) present.insert(child.filename());
    for (const auto& [name, problem] : skipped) {
        const fs::path path = name;
        log_warning(fmt::format("{} in {} was not unpacked, since {}", in_quotes(name),
                                in_quotes(zip.filename().string()), problem));
        if (std::ranges::any_of(path, [&](const fs::path& part) { return present.contains(part); })) continue;
        entries->push_back(left_out(folder / (name.empty() ? "unnamed" : path.filename()),
                                    "it was not unpacked, since " + problem));
    }
    return *entries;
}

}  // namespace

bool may_hold_entries(const fs::path& path) {
    return is_zip(path) || is_folder_of_entries(path);
}

std::vector<FoundEntry> find_entries(const fs::path& folder_or_zip) {
    if (is_zip(folder_or_zip)) return entries_of_zip(folder_or_zip);
    if (const auto children = children_of(folder_or_zip); children.size() == 1 && is_zip(children.front()))
        return entries_of_zip(children.front());
    std::error_code error;
    const fs::path folder = fs::canonical(folder_or_zip, error);
    return entries_among(error ? folder_or_zip : folder, false)
        .value_or(std::vector{FoundEntry{folder_or_zip, "", {}}});
}

}  // namespace tankyard::arena
