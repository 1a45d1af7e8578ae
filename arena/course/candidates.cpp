#include "course/candidates.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "course/likeness.hpp"
#include "course/name_keys.hpp"
#include "course/unpacking.hpp"
#include "course/wording.hpp"
#include "loading/bot_files.hpp"
#include "loading/compiling/source_outline.hpp"
#include "loading/compiling/source_set.hpp"
#include "loading/robots/class_tree.hpp"
#include "loading/robots/jar.hpp"
#include "loading/tree_files.hpp"
#include "robocode/robot_names.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/encoding.hpp"
#include "system/files.hpp"
#include "system/machine.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

/// Whatever cannot be read holds nothing; if that is all there is, preparing it says why.
template <class Read>
auto or_nothing(const Read& read) -> decltype(read()) {
    try {
        return read();
    } catch (const InputError&) {
        return {};
    }
}

bool file_holds(const fs::path& file, std::string_view text) {
    return or_nothing(
        [&] { return decoded_text(read_file(file, max_source_bytes)).find(text) != text.npos; });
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

std::vector<Candidate> robots_in_jar(const HandedFile& file) {
    const JarContents contents = read_robot_jar(file.path);
    const std::string stem = file.path.stem().string() + '_';
    std::vector<Candidate> robots;
    if (const RobotTeam* team = or_nothing([&] { return main_team_of(contents, file.path); }))
        return {{file, team->name}};
    const auto add = [&](const std::string& name) {
        robots.push_back(
            {{file.path / name, file.root, file.shown + '/' + printable(name), file.order, file.is_unpacked},
             name});
    };
    for (const PackagedRobot& robot : contents.robots) {
        const std::string& name = robot.identity.class_name;
        if (stem.starts_with(name + '_')) return {{file, name}};
        add(name);
    }
    for (const RobotTeam& team : contents.teams) add(team.name);
    return robots.size() == 1 ? std::vector<Candidate>{{file, robots.front().robot}} : robots;
}

std::vector<Candidate> bots_in(const HandedFile& file) {
    const fs::path& path = file.path;
    const FileKind kind = kind_of(path);
    if (kind == FileKind::plugin || (kind == FileKind::source && defines_bot(path)) ||
        (kind == FileKind::tree && (file_holds(path, "<BehaviorTree") || file_holds(path, "<include path"))))
        return {{file}};
    if (extension_of(path) == ".jar") return robots_in_jar(file);
    if (extension_of(path) == ".team") {
        Candidate team{file, path.parent_path().filename().string() + '.' + path.stem().string()};
        for (const std::string& member : read_team(read_file(path, max_source_bytes), team.robot).members)
            team.members.emplace_back(full_class_name(member));
        return {team};
    }
    if (!is_java_class(path)) return {};
    ClassTree tree(path);
    return tree.is_robot() ? std::vector<Candidate>{{file, tree.main_name()}} : std::vector<Candidate>{};
}

bool is_sample(const Candidate& bot) {
    const auto is_stock_member = [&](const std::string& name) {
        return is_robocodes_sample(name) ||
               (is_robocodes_sample(bot.robot) && name.starts_with("sampleteam."));
    };
    if (!bot.members.empty()) return std::ranges::all_of(bot.members, is_stock_member);
    return is_robocodes_sample(bot.robot) || or_nothing([&] { return !stock_kind_of(bot.path).empty(); });
}

/// A source is 0, a jar 1 and a class 2.
int distance_from_source(const Candidate& bot) {
    return extension_of(bot.path) == ".class"                        ? 2
           : is_in_jar(bot.path) || extension_of(bot.path) == ".jar" ? 1
                                                                     : 0;
}

/// Applies the rules in order. None leaves out the last of the candidates.
void leave_out_others(std::vector<Candidate>& candidates) {
    const auto leave_out = [&](const char* why, const auto& applies) {
        std::vector<Candidate*> remaining;
        for (Candidate& bot : candidates) {
            if (bot.left_out.empty()) remaining.push_back(&bot);
        }
        if (remaining.size() < 2) return;
        const size_t count = remaining.size();
        std::erase_if(remaining, [&](const Candidate* bot) { return !applies(*bot); });
        for (Candidate* bot : remaining) bot->left_out = remaining.size() < count ? why : "";
    };
    std::set<fs::path> included;
    std::set<std::string> members;
    std::map<std::string, int> nearest;
    for (const Candidate& bot : candidates) {
        if (kind_of(bot.path) == FileKind::tree && candidates.size() > 1)
            included.merge(trees_included_by(bot.path));
        members.insert(bot.members.begin(), bot.members.end());
        int& distance = nearest.try_emplace(bot.robot, 2).first->second;
        distance = std::min(distance, distance_from_source(bot));
    }
    leave_out(as_part, [&](const Candidate& bot) { return included.contains(bot.path); });
    leave_out(as_part,
              [&](const Candidate& bot) { return bot.members.empty() && members.contains(bot.robot); });
    leave_out("samples or templates", is_sample);
    const bool has_source = std::ranges::any_of(candidates, [](const Candidate& bot) {
        return bot.left_out.empty() && kind_of(bot.path) == FileKind::source;
    });
    leave_out(as_built, [&](const Candidate& bot) {
        return kind_of(bot.path) == FileKind::plugin ? has_source
                                                     : distance_from_source(bot) > nearest[bot.robot];
    });
    leave_out("tests or builds", [](const Candidate& bot) {
        return std::ranges::any_of(bot.path.lexically_relative(bot.root),
                                   [](const fs::path& part) { return part == "build" || is_test(part); });
    });
    // Only where the copies are whole bots: the same main file may have other parts beside it.
    std::set<std::set<std::string>> seen;
    leave_out("copies", [&](const Candidate& bot) {
        return or_nothing([&] {
            std::set<std::string> prints{bot.robot, joined(bot.members, ",")};
            if (!bot.members.empty()) return !seen.insert(prints).second;
            prints.insert(fingerprint_of(is_in_jar(bot.path) ? bot.path.parent_path() : bot.path));
            for (const fs::path& file : bot.root == bot.path || is_in_jar(bot.path)
                                            ? std::vector<fs::path>{}
                                            : children_of(bot.path.parent_path())) {
                if (kind_of(file) != FileKind::other && !is_folder(file) && extension_of(file) != ".class")
                    prints.insert('+' + fingerprint_of(file));
            }
            return !seen.insert(prints).second;
        });
    });
    uint64_t latest = 0;
    for (const Candidate& bot : candidates) latest = std::max(latest, bot.left_out.empty() ? bot.order : 0);
    leave_out("older uploads", [&](const Candidate& bot) { return bot.order < latest; });
}

class AttemptReader {
public:
    AttemptReader(const HandIn& hand_in, const std::string& encoding)
        : hand_in_(hand_in), encoding_(encoding) {}

    Attempt read(const std::vector<Upload>& uploads) {
        std::vector<std::string> names(uploads.size());
        std::ranges::transform(uploads, names.begin(),
                               [](const Upload& upload) { return shown_name_of(upload.path); });
        attempt_.shown = some_of(names);
        try {
            if (!hand_in_.problem.empty()) throw InputError(hand_in_.problem);
            if (hand_in_.platform() != Platform::none) put_together(uploads);
            for (const Upload& upload :
                 hand_in_.platform() == Platform::none ? uploads : std::vector<Upload>{}) {
                // A link that the user names is theirs to follow.
                const fs::path path = is_folder(upload.path) ? fs::canonical(upload.path) : upload.path;
                add({path, path, shown_name_of(upload.path)}, 0);
            }
        } catch (const InputError& error) {
            return {attempt_.shown, {}, {}, {printable_lines(error.what())}};
        } catch (const fs::filesystem_error& error) {
            if (is_machine_error(error.code().value())) throw;
            return {attempt_.shown, {}, {}, {"it cannot be read: " + error.code().message()}};
        }
        find_candidates();
        return std::move(attempt_);
    }

    ArchiveBudget budget = entry_budget;

private:
    static std::string shown_name_of(const fs::path& path) { return printable(path.filename().string()); }

    fs::path keep(UnpackedFolder& folder) {
        for (const auto& [path, why] : folder.skipped())
            attempt_.problems.push_back(fmt::format("{} was not unpacked, since {}", in_quotes(path), why));
        return folder.keep();
    }

    /// Gives each upload the name that the others know it by, which a later upload of that name takes over.
    void put_together(const std::vector<Upload>& uploads) {
        const bool is_canvas = hand_in_.platform() == Platform::canvas;
        const Upload& first = uploads.front();
        UnpackedFolder folder(fmt::format("{} {} {}", first.path.parent_path().string(), first.name.id,
                                          is_canvas ? 0 : first.name.order),
                              hand_in_.name, budget);
        std::map<fs::path, HandedFile> newest;
        std::vector<std::string> replaced;
        const auto place = [&](const fs::path& from, const fs::path& name, const std::string& shown,
                               const UploadName& upload) {
            if (newest.contains(name)) replaced.push_back(newest[name].shown);
            newest[name] = {from, {}, shown, upload.order, true};
        };
        for (const auto& [path, name, is_optional] : uploads) {
            const std::string shown = shown_name_of(path);
            const std::string own = is_canvas ? without_resubmission_mark(name.file) : name.file;
            if (!is_folder(path) || !own.empty()) {
                place(path, own.empty() ? path.filename().string() : own, shown, name);
                // The number may be the student's own, as in r2-2.hpp.
                if (own != name.file && !is_bot_file(own) && !is_zip(own)) folder.copy(path, name.file);
                continue;
            }
            for (const fs::path& child : fs::directory_iterator(path)) {
                if (!is_hidden(child))
                    place(child, child.filename(), shown + '/' + shown_name_of(child), name);
            }
        }
        for (const auto& [name, file] : newest) folder.copy(file.path, name);
        const fs::path root = keep(folder);
        for (const auto& [name, file] : newest) add({root / name, root, file.shown, file.order, true}, 0);
        if (std::ranges::any_of(uploads, [](const Upload& upload) { return upload.name.late; }))
            attempt_.notes.emplace_back("Late.");
        if (!replaced.empty())
            attempt_.notes.push_back("Replaced by a newer upload: " + some_of(replaced) + '.');
    }

    /// A file, or all in a folder or a zip. `zips` is the number that it lies within.
    void add(const HandedFile& file, int zips) {
        const fs::path& path = file.path;
        if (++listed_ > entry_budget.max_files)
            throw InputError("it holds more than 20,000 files; hand in the bot alone");
        const std::string name = path.filename();
        if (path != file.root &&
            (is_hidden(path) || fs::is_symlink(path) || name.ends_with(".data") || name == "CMakeFiles"))
            return;
        if (is_folder(path)) {
            for (const fs::path& child : std::set<fs::path>(fs::directory_iterator(path), {}))
                add({child, file.root, file.shown + '/' + shown_name_of(child), file.order, file.is_unpacked},
                    zips);
            return;
        }
        attempt_.files.push_back(file);
        if (!is_zip(path)) return;
        try {
            if (zips == max_zip_depth) {
                throw InputError(
                    fmt::format("{} lies within {} other zips, which is too deep; zip the files once",
                                in_quotes(name), zips));
            }
            UnpackedFolder folder(path, plain_name(path), budget);
            folder.unpack(path, encoding_);
            const fs::path root = keep(folder);
            add({root, root, file.shown, file.order, true}, zips + 1);
        } catch (const InputError& error) {
            attempt_.problems.push_back(printable_lines(error.what()));
        }
    }

    void find_candidates() {
        std::vector<Candidate>& candidates = attempt_.candidates;
        for (const HandedFile& file : attempt_.files) {
            for (Candidate& bot : or_nothing([&] { return bots_in(file); }))
                candidates.push_back(std::move(bot));
        }
        leave_out_others(candidates);
        if (!candidates.empty() || !other_game_in(attempt_).empty()) return;
        // Preparing it tells what it lacks. A source may also have its TANKYARD_BOT in a header.
        const auto bot_files = std::ranges::count_if(attempt_.files, is_bot_file, &HandedFile::path);
        const auto nearest = std::ranges::find_if(attempt_.files, [&](const HandedFile& file) {
            return kind_of(file.path) == FileKind::source || (is_bot_file(file.path) && bot_files == 1);
        });
        if (nearest != attempt_.files.end()) candidates.push_back({*nearest, "", {}, as_doubtful});
    }

    const HandIn& hand_in_;
    const std::string& encoding_;
    Attempt attempt_;
    size_t listed_ = 0;
};

/// A C or C++ bot is the widest folder around its main file that holds no other bot's.
fs::path sources_around(const Candidate& main, const Attempt& attempt) {
    std::set<fs::path> others;
    for (const Candidate& bot : attempt.candidates) {
        if (bot.path != main.path && kind_of(bot.path) == FileKind::source) others.insert(bot.path);
    }
    const auto is_other = [&](const fs::path& file) { return others.contains(file); };
    fs::path widest = main.path;
    size_t most = 1;
    for (fs::path folder = main.path.parent_path(); is_within(folder, main.root);
         folder = folder.parent_path()) {
        std::vector<fs::path> files = files_of_bot(folder);
        std::erase_if(files, [](const fs::path& file) {
            return kind_of(file) != FileKind::source && kind_of(file) != FileKind::header;
        });
        const bool is_whole =
            std::ranges::find(files, main.path) != files.end() && std::ranges::none_of(files, is_other);
        if (is_whole) {
            // A folder that only wraps it is no part of it.
            if (files.size() > most || !main.is_unpacked) widest = folder;
            most = files.size();
            continue;
        }
        std::erase_if(files, [&](const fs::path& file) { return is_other(file) || file == main.path; });
        if (folder != main.path.parent_path() ||
            std::ranges::find(files, FileKind::source, kind_of) == files.end())
            break;
        // It shares its own folder with another bot, and has parts there.
        ArchiveBudget budget = entry_budget;
        UnpackedFolder alone(main.path, main.path.stem(), budget);
        files.push_back(main.path);
        if (const fs::path data = fs::path(main.path).replace_extension(".data"); is_folder(data))
            files.push_back(data);
        for (const fs::path& file : files) alone.copy(file, file.lexically_relative(folder));
        return alone.keep();
    }
    return widest;
}

}  // namespace

std::vector<Attempt> attempts_of(const HandIn& hand_in, const std::string& encoding,
                                 uint64_t& unpacked_bytes) {
    // Canvas numbers each file of an attempt, and the others the attempt.
    std::map<uint64_t, std::vector<Upload>> by_time;
    for (const Upload& upload : hand_in.uploads)
        by_time[hand_in.platform() == Platform::canvas ? 0 : upload.name.order].push_back(upload);
    std::vector<Attempt> attempts;
    for (const auto& [time, uploads] : by_time) {
        AttemptReader reader(hand_in, encoding);
        attempts.push_back(reader.read(uploads));
        unpacked_bytes += reader.budget.bytes;
    }
    return attempts;
}

std::vector<const Candidate*> candidates_named(const Attempt& attempt, const std::string& file) {
    std::string wanted = '/' + case_folded(file.starts_with("./") ? file.substr(2) : file);
    if (wanted.ends_with('/')) wanted.pop_back();
    const auto those = [&](const auto& is_named) {
        std::vector<const Candidate*> named;
        for (const Candidate& bot : attempt.candidates) {
            if (is_named('/' + case_folded(bot.shown), bot)) named.push_back(&bot);
        }
        const auto is_left_out = [](const Candidate* bot) { return !bot->left_out.empty(); };
        if (!std::ranges::all_of(named, is_left_out)) std::erase_if(named, is_left_out);
        return named;
    };
    const auto exact =
        those([&](const std::string& shown, const Candidate&) { return wanted.ends_with(shown); });
    return !exact.empty() ? exact : those([&](const std::string& shown, const Candidate& bot) {
        const std::string own = case_folded(without_resubmission_mark(parse_upload_name(bot.shown).file));
        // The path may begin above the entry.
        const size_t entry = wanted.find(shown.substr(0, shown.find('/', 1) + 1));
        const std::string below = entry == wanted.npos ? wanted : wanted.substr(entry);
        return (shown + '/').find(below + '/') != shown.npos || wanted == '/' + own ||
               ('.' + case_folded(bot.robot)).ends_with('.' + wanted.substr(1));
    });
}

std::vector<NamedBot> bots_of(const Candidate& candidate, const Attempt& attempt) {
    const fs::path home = candidate.root == candidate.path || candidate.is_unpacked ? "" : candidate.root;
    if (kind_of(candidate.path) == FileKind::source) return {{sources_around(candidate, attempt), {}, home}};
    std::vector<NamedBot> members;
    for (const std::string& name : candidate.members) {
        const Candidate* best = nullptr;
        for (const Candidate& bot : attempt.candidates) {
            if (bot.robot == name && bot.members.empty() &&
                (!best || distance_from_source(bot) < distance_from_source(*best)))
                best = &bot;
        }
        if (best) members.push_back({best->path, {}});
    }
    // The members that it lacks are looked for as those of any team are.
    const bool is_whole_team = !members.empty() && members.size() == candidate.members.size();
    return is_whole_team ? members : std::vector<NamedBot>{{candidate.path, {}, home}};
}

std::set<fs::path> parts_among(const std::vector<fs::path>& paths) {
    std::set<fs::path> parts;
    std::set<fs::path> robots;
    for (const fs::path& path : paths) {
        if (kind_of(path) == FileKind::tree && file_holds(path, "<include")) {
            for (const fs::path& tree : trees_included_by(path)) {
                const fs::path top =
                    path.parent_path() / *tree.lexically_relative(path.parent_path()).begin();
                if (extension_of(path) == ".btproj" || !file_holds(tree, "main_tree_to_execute"))
                    parts.insert(top);
            }
        } else if (kind_of(path) == FileKind::source && !is_folder(path) && file_holds(path, "#include \"")) {
            for (const fs::path& header : or_nothing([&] { return gather_sources(path, false).headers; }))
                parts.insert(path.parent_path() /
                             *header.lexically_normal().lexically_relative(path.parent_path()).begin());
        } else if (is_java_class(path)) {
            or_nothing([&] {
                ClassTree tree(path);
                if (!tree.is_robot()) return false;
                robots.insert(path);
                for (const auto& [name, file] : tree.needed_files()) {
                    if (name.ends_with(file.path.stem().string()))
                        parts.insert({file.path, fs::path(file.path).replace_extension(".class")});
                }
                return true;
            });
        }
        if (kind_of(path) == FileKind::header && !is_folder(path) && !defines_bot(path)) parts.insert(path);
    }
    std::erase_if(parts, [&](const fs::path& path) { return robots.contains(path); });
    return parts;
}

bool defines_bot(const fs::path& file) {
    return or_nothing([&] { return has_bot_macro(decoded_text(read_file(file, max_source_bytes))); });
}

}  // namespace tankyard::arena
