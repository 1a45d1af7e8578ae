#include "loading/entries/handed_in.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "loading/bot_files.hpp"
#include "loading/compiling/source_set.hpp"
#include "loading/entries/unpacking.hpp"
#include "loading/robots/robot_files.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

constexpr size_t max_files_named = 5;
constexpr const char* kinds_of_bot = "a bot is a .cpp, .c, .so, .xml, .java or .jar file";

void add_note(Submission& submission, const std::string& sentence) {
    submission.note += (submission.note.empty() ? "" : " ") + sentence;
}

std::string file_names(const std::vector<fs::path>& files) {
    std::vector<std::string> names;
    for (const fs::path& file : files) {
        if (names.size() < max_files_named) names.push_back(printable(file.filename().string()));
    }
    if (files.size() > names.size()) names.push_back(fmt::format("and {} more", files.size() - names.size()));
    return joined(names, ", ");
}

std::string why_no_bot(const std::vector<fs::path>& files) {
    if (files.empty()) return "there is no file in it";
    std::string cure = kinds_of_bot;
    for (const fs::path& file : files) {
        if (!cure_for_stray(file).empty()) cure = cure_for_stray(file);
    }
    return fmt::format("there is no bot in it, only {}; {}", file_names(files), cure);
}

/// Nothing unless these files are trees, of which one includes the rest.
std::optional<fs::path> main_tree_of(const std::vector<fs::path>& files) {
    const auto is_tree = [](const fs::path& file) { return kind_of(file) == FileKind::tree; };
    if (files.size() < 2 || !std::ranges::all_of(files, is_tree)) return std::nullopt;
    const std::vector<EntryWithParts> trees = separate_parts(files);
    return trees.size() == 1 ? std::optional(trees.front().main) : std::nullopt;
}

/// The bot's file or folder, beneath any folders that only wrap it. InputError if there is none.
fs::path bot_within(const fs::path& folder) {
    std::vector<fs::path> files = files_of_bot(folder);
    if (files.empty()) {
        // All that was handed in has a test's name, such as test.cpp.
        files = children_of(folder);
        std::erase_if(files, is_folder);
    }
    if (std::ranges::none_of(files, is_bot_file)) throw InputError(why_no_bot(files));
    std::erase_if(files, [](const fs::path& file) { return kind_of(file) == FileKind::other; });
    fs::path top = files.front().parent_path();
    for (const fs::path& file : files) {
        while (!is_within(file, top)) top = top.parent_path();
    }
    std::erase_if(files, std::not_fn(is_bot_file));
    if (files.size() == 1 && files.front().parent_path() == top) return files.front();
    return main_tree_of(files).value_or(top);
}

/// The data of a bot of several sources goes by its folder's name, which the student did not choose.
void name_data_after_folder(const fs::path& folder) {
    const fs::path wanted = folder / (name_of_bot(folder) + ".data");
    for (const fs::path& file : files_of_bot(folder)) {
        const fs::path data = fs::path(file).replace_extension(".data");
        if (kind_of(file) == FileKind::source && is_folder(data) && !fs::exists(wanted))
            fs::rename(data, wanted);
    }
}

/// Puts the entry together in the cache, from what `fill` adds.
FoundEntry unpacked(FoundEntry entry, const std::function<void(UnpackedFolder&, Submission&)>& fill) {
    UnpackedFolder folder(entry_budget);
    std::string problem;
    try {
        fill(folder, entry.submission);
        folder.unpack_inner_zips();
        const fs::path whole_path = bot_within(folder.path());
        if (is_folder(whole_path)) name_data_after_folder(whole_path);
        const fs::path bot = whole_path.lexically_relative(folder.path());
        entry.path = fs::canonical(folder.keep() / bot);
        entry.unpacked_bytes = folder.bytes();
    } catch (const InputError& error) {
        problem = error.what();
    } catch (const fs::filesystem_error& error) {
        if (error.code() != std::errc::permission_denied && error.code() != std::errc::filename_too_long)
            throw;
        problem = "it cannot be read: " + error.code().message();
    }
    if (!folder.skipped().empty()) {
        const auto& [path, why] = folder.skipped().front();
        const std::string skipped = fmt::format("{} was not unpacked, since {}", in_quotes(path), why);
        add_note(entry.submission, skipped + '.');
        if (!problem.empty()) problem = skipped;
    }
    if (!problem.empty()) entry.problem = printable_lines(problem);
    return entry;
}

void copy_with_parts(UnpackedFolder& folder, const EntryWithParts& files) {
    const fs::path beside = fs::canonical(files.main.parent_path());
    std::set<fs::path> paths(files.parts.begin(), files.parts.end());
    paths.insert(files.main);
    for (const fs::path& path : std::set(paths)) {
        if (!is_folder(path) && kind_of(path) != FileKind::source) continue;
        for (const fs::path& header : gather_sources(path, false).headers)
            paths.insert(fs::canonical(header));
    }
    for (const fs::path& path : paths) folder.copy(path, path.lexically_relative(beside));
    const fs::path data = beside / (name_of_bot(files.main) + ".data");
    if (is_folder(data)) folder.copy(data, data.filename());
}

/// Gives each file the name that the others know it by, which a later upload of that name takes over. Of
/// several bots, it keeps the one uploaded last. Gives the uploads that count.
std::vector<DownloadedFile> copy_newest_uploads(UnpackedFolder& folder,
                                                const std::vector<DownloadedFile>& uploads) {
    std::map<fs::path, DownloadedFile> newest;
    for (const DownloadedFile& file : uploads)
        newest[folder.path() / without_resubmission_number(file.own_name)] = file;
    std::vector<fs::path> candidates;
    for (const auto& [place, file] : newest) {
        folder.copy(file.path, place.filename());
        const bool is_java_helper = is_java_class(place) && robots_among({place}).empty();
        if ((is_bot_file(place) && !is_java_helper) || is_zip(place)) {
            candidates.push_back(place);
        } else if (place.filename() != file.own_name) {
            // The number may be the student's own, as in r2-2.hpp.
            folder.copy(file.path, file.own_name);
        }
    }
    const std::vector<EntryWithParts> bots = separate_parts(candidates);
    const auto chosen = std::ranges::max_element(bots, {}, [&](const EntryWithParts& bot) {
        return std::pair(bot.is_bot, newest.at(bot.main).upload);
    });
    for (const fs::path& place : candidates) {
        // Two bots may need the same part, and a part may be needed in a way that cannot be seen.
        const bool is_older_bot = std::ranges::any_of(bots, [&](const EntryWithParts& bot) {
            return bot.main == place &&
                   (bot.is_bot || newest.at(place).upload < newest.at(chosen->main).upload);
        });
        if (place == chosen->main || !is_older_bot || !chosen->is_bot) continue;
        fs::remove(place);
        newest.erase(place);
    }
    std::vector<DownloadedFile> counting;
    counting.reserve(newest.size());
    for (const auto& [place, file] : newest) counting.push_back(file);
    return counting;
}

std::vector<fs::path> paths_of(const std::vector<DownloadedFile>& files) {
    std::vector<fs::path> paths(files.size());
    std::ranges::transform(files, paths.begin(), &DownloadedFile::path);
    return paths;
}

}  // namespace

FoundEntry entry_of(const EntryWithParts& files) {
    const fs::path& main = files.main;
    FoundEntry entry{main, "", {}};
    entry.submission.file = printable(main.filename().string());
    if (!files.parts.empty()) add_note(entry.submission, "Entered with " + file_names(files.parts) + '.');
    std::vector<fs::path> contents{main};
    try {
        if (is_folder(main)) contents = files_of_bot(main);
    } catch (const InputError&) {
        return entry;  // It is refused again when it is prepared.
    }
    const bool is_packed = std::ranges::none_of(contents, is_bot_file);
    if (!is_packed && !files.has_source_parts) {
        std::erase_if(contents, std::not_fn(is_bot_file));
        if (const auto tree = main_tree_of(contents)) return {*tree, name_of_bot(main), entry.submission};
        return entry;
    }
    entry.name = name_of_bot(main);
    if (is_packed && std::ranges::none_of(contents, is_zip)) {
        entry.problem = why_no_bot(contents);
        return entry;
    }
    return unpacked(entry, [&](UnpackedFolder& folder, Submission&) {
        if (files.has_source_parts) return copy_with_parts(folder, files);
        // A link that the user names is theirs to follow.
        folder.copy(fs::canonical(main), main.filename());
    });
}

FoundEntry entry_of(const StudentFiles& student) {
    FoundEntry entry{student.files.front().path, student.name, {}};
    entry.submission = {
        {{printable(student.name), student.course_id, "", "", printable(student.name) + student.course_id}},
        file_names(paths_of(student.files)),
        ""};
    return unpacked(entry, [&](UnpackedFolder& folder, Submission& submission) {
        if (student.files.back().upload == 0) {
            for (const DownloadedFile& file : student.files) folder.copy(file.path, file.own_name);
            const std::vector<fs::path> contents = children_of(folder.path());
            if (student.files.size() == 1 && student.files.front().own_name.empty() && !contents.empty())
                submission.file += '/' + file_names(contents);
            return;
        }
        const std::vector<DownloadedFile> counting = copy_newest_uploads(folder, student.files);
        submission.file = file_names(paths_of(counting));
        if (std::ranges::any_of(counting, &DownloadedFile::late)) add_note(submission, "Late.");
        if (const size_t replaced = student.files.size() - counting.size())
            add_note(submission, "The newest upload counts, not " + counted(replaced, "older file") + '.');
    });
}

fs::path unzipped(const fs::path& bot) {
    if (!is_zip(bot)) return bot;
    const FoundEntry entry = entry_of({bot, true, {}});
    if (entry.problem) throw InputError(naming_file(entry.submission, *entry.problem));
    return entry.path;
}

std::string naming_file(const Submission& submission, const std::string& reason) {
    if (reason.substr(0, reason.find('\n')).find(submission.file) != reason.npos) return reason;
    return fmt::format("'{}': {}", submission.file, reason);
}

std::string cure_for_stray(const fs::path& file) {
    static const std::set<std::string> archives{".7z", ".rar", ".tar", ".gz", ".tgz", ".xz", ".bz2"};
    static const std::set<std::string> foreign{".py",  ".cs",  ".js",   ".dll", ".dylib", ".exe",
                                               ".pdf", ".doc", ".docx", ".odt", ".rtf",   ".pages"};
    const std::string extension = extension_of(file);
    if (is_bot_file(file)) return "";
    if (archives.contains(extension)) return "unpack it first, or make it a .zip";
    if (foreign.contains(extension)) return kinds_of_bot;
    if (extension == ".txt" && kind_of(file.stem()) != FileKind::other) return "take .txt off its name";
    return "";
}

}  // namespace tankyard::arena
