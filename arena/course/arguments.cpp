#include "course/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "course/contents/file_contents.hpp"
#include "course/contents/wording.hpp"
#include "loading/bot_files.hpp"
#include "loading/robots/robots_folder.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/installation.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

/// One file or folder of each hand-in that was meant as a bot.
std::vector<fs::path> files_meant_as_bots(const Download& download) {
    std::vector<fs::path> files;
    for (const HandIn& hand_in : download.hand_ins) {
        const auto meant = std::ranges::find_if(hand_in.uploads, [](const Upload& upload) {
            return !upload.is_optional && (may_hold_bot(upload.path) || !cure_for_stray(upload.path).empty());
        });
        if (meant != hand_in.uploads.end()) files.push_back(meant->path);
    }
    return files;
}

/// Tells a DIR of many entries from one that is a single bot.
struct DirReader {
    const Course& course;
    const Owners& owners;
    const EntryOptions& options;
    const std::stop_token& stop;

    /// None if it is one bot.
    std::vector<Download> read(const fs::path& path, const std::string& argument) const {
        std::vector<Download> found = read_downloads(path, course.encoding, owners);
        if (is_one_bot(path, found)) return {};
        // The only zip in a folder may be an entry, not a download.
        if (const fs::path zip = found.front().zip; !is_zip(path) && !zip.empty() && is_one_bot(zip, found))
            found.front().hand_ins = {{plain_name(zip), {{zip}}}};
        const auto is_empty = [](const Download& one) {
            return std::ranges::all_of(one.hand_ins, &HandIn::is_optional);
        };
        if (std::ranges::all_of(found, is_empty)) {
            throw InputError(in_quotes(argument) +
                             " holds no bots: no .cpp, .c, .so, .xml, .java or .jar file, and no folder");
        }
        return found;
    }

    /// Whether a DIR is one student's, or a project.
    bool is_one_bot(const fs::path& path, const std::vector<Download>& found) const {
        const std::vector<HandIn>& hand_ins = found.front().hand_ins;
        const auto is_somebodys = [&](const HandIn& hand_in) {
            return hand_in.platform() != Platform::none || !hand_in.problem.empty() ||
                   (owners.knows(hand_in.uploads.front().path) && owners.fitting(path).empty());
        };
        if (found.size() > 1 || std::ranges::any_of(hand_ins, is_somebodys)) return false;
        std::vector<fs::path> files = files_meant_as_bots(found.front());
        if (const std::set<size_t> own = owners.fitting(path); !own.empty()) {
            std::erase_if(files, [&](const fs::path& file) {
                const std::set<size_t> rows = owners.fitting(file);
                return rows.empty() || std::ranges::find_first_of(rows, own) != rows.end();
            });
            if (files.size() != 1) return files.empty();
            throw InputError(fmt::format(
                "{} has one student's name or id, and {} in it another's; rename one of them",
                in_quotes(path.filename().string()), in_quotes(files.front().filename().string())));
        }
        if (owners.knows(path)) return true;
        if (is_zip(path) && (files.size() < 2 || is_folder(found.front().folder / "src"))) return true;
        return course.roster.rows.empty() && needs_all_sources(found.front().folder, files);
    }

    /// Whether a folder's only bot compiles with all its sources, but not alone.
    bool needs_all_sources(const fs::path& folder, std::vector<fs::path> files) const {
        std::erase_if(files, std::not_fn(may_hold_bot));
        const auto is_source = [](const fs::path& file) {
            return kind_of(file) == FileKind::source && !is_folder(file);
        };
        const auto holds_sources = [&](const fs::path& file) { return is_source(file) || is_folder(file); };
        if (files.size() < 2 || !std::ranges::all_of(files, holds_sources)) return false;
        const auto is_main = [&](const fs::path& file) { return is_source(file) && defines_bot(file); };
        const auto main = std::ranges::find_if(files, is_main);
        const auto compiles = [&](const fs::path& bot) {
            std::vector<Entry> trial{{{"trial", {}}, {{bot, {}}}}};
            prepare_entries(trial, options, stop);
            return trial.front().status == EntryStatus::ready;
        };
        return main != files.end() && std::ranges::count_if(files, is_main) == 1 && !compiles(*main) &&
               compiles(folder);
    }
};

}  // namespace

HandedIn read_arguments(const std::vector<std::string>& arguments, const Course& course, const Owners& owners,
                        const EntryOptions& options, const std::stop_token& stop) {
    const DirReader dirs{course, owners, options, stop};
    HandedIn all;
    Download typed;
    for (size_t position = 0; position < arguments.size(); ++position) {
        const BotArgument argument = parse_bot_or_robot(arguments[position], options.robots);
        const auto& [path, parameters, home] = argument.members.front();
        const bool may_be_dir = options.expand_folders && argument.label.empty() &&
                                argument.members.size() == 1 && parameters.empty();
        const UploadName name =
            may_be_dir && is_folder(path) ? parse_upload_name(path.filename()) : UploadName{};
        if (name.platform == Platform::moodle || name.platform == Platform::brightspace) {
            typed.hand_ins.push_back({name.owner, {{path, name}}, "", position});
            continue;
        }
        std::vector<Download> found;
        if (may_be_dir && (is_zip(path) || is_folder_of_entries(path)))
            found = dirs.read(path, arguments[position]);
        for (Download& download : found) {
            for (HandIn& hand_in : download.hand_ins) hand_in.position = position;
            all.downloads.push_back(std::move(download));
        }
        if (!found.empty()) continue;
        const bool is_sample = argument.label.empty() && path == sample_path(path.stem());
        (is_sample ? all.samples : typed.hand_ins)
            .push_back({argument.label.empty() ? plain_name(path) : argument.label,
                        {{path}},
                        "",
                        position,
                        argument});
    }
    all.downloads.push_back(std::move(typed));
    return all;
}

}  // namespace tankyard::arena
