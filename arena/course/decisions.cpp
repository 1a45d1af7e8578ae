#include "course/decisions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <functional>

#include "course/candidates.hpp"
#include "course/likeness.hpp"
#include "course/name_keys.hpp"
#include "course/owners.hpp"
#include "course/sorting.hpp"
#include "course/unpacking.hpp"
#include "course/wording.hpp"
#include "loading/bot_files.hpp"
#include "loading/naming.hpp"
#include "loading/robots/class_tree.hpp"
#include "loading/robots/robots_folder.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/cache_folder.hpp"
#include "system/installation.hpp"
#include "system/log.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

constexpr size_t max_entries = 10'000;

void add_notes(Submission& submission, const std::vector<std::string>& sentences) {
    for (const std::string& sentence : sentences)
        submission.note += (submission.note.empty() ? "" : " ") + sentence;
}

bool is_in_the_running(const Candidate& bot) {
    return bot.left_out.empty() || bot.left_out == as_doubtful;
}

/// An entry, with what is needed until it has been named and prepared.
struct Draft {
    Entry entry;
    size_t position = 0;
    /// Names it if no student does.
    BotArgument argument{};
    /// The first of its students' rows; after them all if it has none.
    size_t row = SIZE_MAX;
    /// The jar or class of the same robot, for when its source does not compile.
    const Candidate* built = nullptr;
};

/// One student, and their hand-ins, oldest first.
struct Person {
    Student student;
    std::vector<const HandIn*> hand_ins{};
    /// Why an entry may or may not be theirs, and the cure; empty if there is no such entry.
    std::string doubt{};
    /// Whether that entry's download is later than any that surely has one of theirs.
    bool is_doubt_latest = false;
};

class Decider {
public:
    Decider(const Course& course, const EntryOptions& options, std::stop_token stop)
        : course_(course),
          rows_(course.roster.rows),
          options_(options),
          stop_(std::move(stop)),
          owners_(course.roster) {}

    std::vector<Entry> decide(const std::vector<std::string>& arguments) {
        read_arguments(arguments);
        for (const RosterRow& row : rows_) people_.push_back({row.student});
        owners_.assign(downloads_);
        order_downloads();
        gather_people();
        for (size_t person = 0; person < people_.size(); ++person) decide_for(person);
        if (drafts_.size() > max_entries + rows_.size())
            throw InputError("there are more than 10,000 entries; enter fewer");
        if (unpacked_bytes_ > 0 || std::ranges::any_of(downloads_, &Download::date)) drop_stale_from_cache();
        give_names();
        return prepared();
    }

private:
    /// The BOTs are one more download, after the DIRs.
    void read_arguments(const std::vector<std::string>& arguments) {
        const IsOnRoster is_on_roster = [&](const fs::path& path) { return owners_.knows(path); };
        Download typed;
        for (size_t position = 0; position < arguments.size(); ++position) {
            BotArgument argument = parse_bot_or_robot(arguments[position], options_.robots);
            const auto [path, parameters, home] = argument.members.front();
            const bool is_bare = argument.label.empty() && argument.members.size() == 1 && parameters.empty();
            const UploadName name = is_bare && options_.expand_folders && is_folder(path)
                                        ? parse_upload_name(path.filename())
                                        : UploadName{};
            if (name.platform == Platform::moodle || name.platform == Platform::brightspace) {
                typed.hand_ins.push_back({name.owner, {{path, name}}, "", position});
                continue;
            }
            const bool is_dir =
                options_.expand_folders && is_bare && (is_zip(path) || is_folder_of_entries(path));
            std::vector<Download> found =
                is_dir ? read_downloads(path, course_.encoding, is_on_roster) : std::vector<Download>{};
            if (is_dir && !is_one_bot(path, found)) {
                // The only zip in a folder may be an entry, not a download.
                if (const fs::path zip = found.front().zip;
                    !is_zip(path) && !zip.empty() && is_one_bot(zip, found))
                    found.front().hand_ins = {{plain_name(zip), {{zip}}}};
                if (std::ranges::all_of(found, [](const Download& one) {
                        return std::ranges::all_of(one.hand_ins, &HandIn::is_optional);
                    })) {
                    throw InputError(
                        in_quotes(arguments[position]) +
                        " holds no bots: no .cpp, .c, .so, .xml, .java or .jar file, and no folder");
                }
                for (Download& download : found) {
                    for (HandIn& hand_in : download.hand_ins) hand_in.position = position;
                    downloads_.push_back(std::move(download));
                }
                continue;
            }
            HandIn hand_in{
                argument.label.empty() ? plain_name(path) : argument.label, {{path}}, "", position, argument};
            // A sample is nobody's, whatever it is called.
            if (hand_in.typed.label.empty() && path == sample_path(path.stem())) {
                add_typed(hand_in);
            } else {
                typed.hand_ins.push_back(std::move(hand_in));
            }
        }
        downloads_.push_back(std::move(typed));
    }

    /// Whether a DIR is one student's, or a project.
    bool is_one_bot(const fs::path& path, const std::vector<Download>& found) const {
        const std::vector<HandIn>& hand_ins = found.front().hand_ins;
        const auto is_somebodys = [&](const HandIn& hand_in) {
            return hand_in.platform() != Platform::none || !hand_in.problem.empty() ||
                   (owners_.knows(hand_in.uploads.front().path) && owners_.fitting(path).empty());
        };
        if (found.size() > 1 || std::ranges::any_of(hand_ins, is_somebodys)) return false;
        std::vector<fs::path> files;
        for (const HandIn& hand_in : hand_ins) {
            const auto meant = std::ranges::find_if(hand_in.uploads, [](const Upload& upload) {
                const fs::path& file = upload.path;
                return !upload.is_optional && (is_bot_file(file) || is_folder(file) || is_zip(file) ||
                                               !cure_for_stray(file).empty());
            });
            if (meant != hand_in.uploads.end()) files.push_back(meant->path);
        }
        if (const std::set<size_t> own = owners_.fitting(path); !own.empty()) {
            std::erase_if(files, [&](const fs::path& file) {
                const std::set<size_t> rows = owners_.fitting(file);
                return rows.empty() || std::ranges::find_first_of(rows, own) != rows.end();
            });
            if (files.size() != 1) return files.empty();
            throw InputError(fmt::format(
                "{} has one student's name or id, and {} in it another's; rename one of them",
                in_quotes(path.filename().string()), in_quotes(files.front().filename().string())));
        }
        if (owners_.knows(path)) return true;
        if (is_zip(path) && (files.size() < 2 || is_folder(found.front().folder / "src"))) return true;

        // With no roster, so is a folder whose only bot compiles with all its sources, but not alone.
        std::erase_if(files, [](const fs::path& file) {
            return !is_bot_file(file) && !is_folder(file) && !is_zip(file);
        });
        const auto is_source = [](const fs::path& file) {
            return kind_of(file) == FileKind::source && !is_folder(file);
        };
        const auto holds_sources = [&](const fs::path& file) { return is_source(file) || is_folder(file); };
        if (!rows_.empty() || files.size() < 2 || !std::ranges::all_of(files, holds_sources)) return false;
        const auto is_main = [&](const fs::path& file) { return is_source(file) && defines_bot(file); };
        const auto main = std::ranges::find_if(files, is_main);
        const auto compiles = [&](const fs::path& bot) {
            std::vector<Entry> trial{{{"trial", {}}, {{bot, {}}}}};
            prepare_entries(trial, options_, stop_);
            return trial.front().status == EntryStatus::ready;
        };
        return main != files.end() && std::ranges::count_if(files, is_main) == 1 && !compiles(*main) &&
               compiles(found.front().folder);
    }

    /// By date, if all that hold anybody's entry are zips. Copying a folder changes its dates.
    void order_downloads() {
        const auto is_nobodys = [](const HandIn& one) {
            return one.owners.empty() && one.platform() == Platform::none;
        };
        const auto is_dated = [&](const Download& one) {
            return one.date != 0 || std::ranges::all_of(one.hand_ins, is_nobodys);
        };
        if (std::ranges::all_of(downloads_, is_dated)) sort_keeping_ties(downloads_, &Download::date);
    }

    /// Gives each student their hand-ins. A platform's name that the roster lacks is a student too.
    void gather_people() {
        // Moodle numbers its students anew for each assignment, so its ids only tell namesakes apart.
        std::set<std::string> namesakes;
        for (const Download& download : downloads_) {
            std::map<std::string, std::string> ids;
            for (const HandIn& hand_in : download.hand_ins) {
                if (ids.try_emplace(hand_in.name, hand_in.id()).first->second != hand_in.id())
                    namesakes.insert(hand_in.name);
                for (const Upload& upload : hand_in.uploads) {
                    if (!hand_in.owners.empty()) students_files_.insert(upload.path);
                }
            }
        }
        std::map<std::pair<std::string, std::string>, size_t> strangers;
        for (const Download& download : downloads_) {
            for (const auto& [row, doubt] : download.doubts) {
                people_[row].doubt = doubt;
                people_[row].is_doubt_latest = true;
            }
            for (const HandIn& hand_in : download.hand_ins) {
                download_of_[&hand_in] = &download;
                for (const size_t row : hand_in.owners) {
                    people_[row].hand_ins.push_back(&hand_in);
                    people_[row].is_doubt_latest = false;
                }
                if (!hand_in.owners.empty()) continue;
                if (hand_in.platform() == Platform::none) {
                    add_nobodys(hand_in);
                    continue;
                }
                const bool has_lasting_id =
                    hand_in.platform() != Platform::moodle || namesakes.contains(hand_in.name);
                const auto [known, is_new] =
                    strangers.try_emplace({hand_in.name, has_lasting_id ? hand_in.id() : ""}, people_.size());
                if (is_new) people_.push_back({{printable(hand_in.name), hand_in.id()}});
                people_[known->second].hand_ins.push_back(&hand_in);
            }
        }
        std::vector<Student> students;
        for (size_t index = rows_.size(); index < people_.size(); ++index)
            students.push_back(people_[index].student);
        give_keys(students);
        for (size_t index = 0; index < students.size(); ++index)
            people_[rows_.size() + index].student.key = (rows_.empty() ? "" : "?") + students[index].key;
    }

    const std::vector<Attempt>& attempts(const HandIn& hand_in) {
        const auto [known, is_new] = attempts_.try_emplace(&hand_in);
        if (stop_.stop_requested()) throw Stopped();
        if (is_new) known->second = attempts_of(hand_in, course_.encoding, unpacked_bytes_);
        if (unpacked_bytes_ > download_budget.max_bytes)
            throw InputError(
                "the entries unpack to more than 2 GiB together; leave out what is no part of a bot");
        return known->second;
    }

    /// A folder with no C or C++ in it, or a zip, stands for the one bot that it holds.
    Draft& add_typed(const HandIn& hand_in) {
        Draft& draft = drafts_.emplace_back(Draft{
            {{}, hand_in.typed.members, portable_text(hand_in.typed)}, hand_in.position, hand_in.typed});
        for (NamedBot& member : draft.entry.members) {
            const fs::path path = member.path;
            if (!is_zip(path) && !(is_folder(path) && is_folder_of_entries(path))) continue;
            const Attempt& attempt =
                attempts(pieces_.emplace_back(HandIn{plain_name(path), {{path}}})).back();
            if (is_folder(path) && std::ranges::any_of(attempt.files, [](const HandedFile& file) {
                    return kind_of(file.path) == FileKind::source;
                }))
                continue;
            Draft inner;
            choose(inner, attempt, "", true);
            if (inner.entry.status != EntryStatus::ready) {
                draft.entry.status = inner.entry.status;
                draft.entry.reason = fmt::format("'{}': {}", attempt.shown, inner.entry.reason);
            } else if (inner.entry.members.size() == 1) {
                member = {inner.entry.members.front().path, member.parameters,
                          inner.entry.members.front().home};
            } else if (draft.entry.members.size() == 1) {
                draft.entry.members = inner.entry.members;
                break;
            }
        }
        return draft;
    }

    /// Each of its files and folders is an entry, and in a Java package each robot, as in Robocode.
    void add_nobodys(const HandIn& hand_in) {
        if (!hand_in.typed.members.empty()) {
            add_typed(hand_in);
            return;
        }
        std::vector<Upload> uploads = hand_in.uploads;
        std::error_code ignored;
        std::erase_if(uploads, [&](const Upload& upload) {
            return upload.is_optional || fs::equivalent(upload.path, course_.roster.path, ignored);
        });
        std::vector<std::vector<Upload>> pieces;
        std::vector<Upload> classes;
        std::vector<Upload> strays;
        for (const Upload& upload : uploads) {
            const fs::path& path = upload.path;
            const bool may_play = is_bot_file(path) || is_folder(path) || is_zip(path);
            (is_java_class(path) ? classes : may_play ? pieces.emplace_back() : strays).push_back(upload);
            if (const std::string cure = may_play ? "" : cure_for_stray(path); !cure.empty())
                log_warning(fmt::format("{} is left out; {}", in_quotes(path.filename().string()), cure));
        }
        if (!classes.empty()) pieces.push_back(classes);
        const bool has_bot = !pieces.empty();
        for (const Upload& stray : strays)
            (has_bot ? pieces.front() : pieces.emplace_back()).push_back(stray);

        for (const std::vector<Upload>& piece : pieces) {
            const fs::path& path = piece.front().path;
            // A file that is plainly one bot is read only once, when it is prepared.
            const bool is_plain = piece.size() == 1 && is_bot_file(path) && !is_java_class(path) &&
                                  !is_folder(path) && hand_in.problem.empty();
            const std::string shown = printable(path.filename().string());
            const Attempt plain{shown, {}, {{{path, path, shown}}}};
            const Attempt& attempt =
                is_plain
                    ? plain
                    : attempts(pieces_.emplace_back(HandIn{hand_in.name, piece, hand_in.problem})).back();
            if (add_package(path, attempt, hand_in.position)) continue;
            Draft& draft = drafts_.emplace_back(
                Draft{{}, hand_in.position, {has_bot ? "" : hand_in.name, {{path, {}}}}});
            choose(draft, attempt, "", false);
            keep_apart(draft, piece, false);
            if (!rows_.empty()) disown(draft);
        }
    }

    /// False unless the folder is a package in a robots folder.
    bool add_package(const fs::path& folder, const Attempt& attempt, size_t position) {
        const auto is_in_package = [&](const HandedFile& file) {
            try {
                return is_java_class(file.path) && ClassTree(file.path).root() == folder.parent_path();
            } catch (const InputError&) {
                return false;
            }
        };
        if (!is_folder(folder) || std::ranges::none_of(attempt.files, is_in_package)) return false;
        const size_t before = drafts_.size();
        for (const Candidate& bot : attempt.candidates) {
            const bool has_source = extension_of(bot.path) == ".class" &&
                                    fs::exists(fs::path(bot.path).replace_extension(".java"));
            if (bot.robot.empty() || has_source) continue;
            const bool is_loose = is_java_class(bot.path);
            std::string name = bot.path.lexically_relative(folder.parent_path()).replace_extension();
            std::ranges::replace(name, '/', '.');
            Draft& draft =
                drafts_.emplace_back(Draft{{}, position, {is_loose ? bot.robot : name, {{bot.path, {}}}}});
            play(draft, bot, attempt);
            draft.entry.submission.file = bot.shown;
            keep_apart(draft, {{folder}}, false);
            if (!rows_.empty()) disown(draft);
        }
        // Compiled classes with no robot among them are a library.
        return drafts_.size() > before || std::ranges::none_of(attempt.files, [](const HandedFile& file) {
                   return extension_of(file.path) == ".java";
               });
    }

    static void disown(Draft& draft) {
        log_warning(fmt::format(
            "no row of the roster is left for {}; if it is a student's, name it in the column \"file\"",
            in_quotes(draft.entry.submission.file)));
        draft.entry.submission.note = trimmed("Not on the roster. " + draft.entry.submission.note);
    }

    /// The roster's `file` for a student, or else for another member of their group.
    std::string file_named_for(size_t person) const {
        if (person >= rows_.size()) return "";
        for (const size_t row : people_[person].hand_ins.back()->owners) {
            if (rows_[person].file.empty() && !rows_[row].file.empty()) return rows_[row].file;
        }
        return rows_[person].file;
    }

    /// For a student who has no entry, or whose latest may be somebody else's.
    void add_without_entry(size_t person) {
        const Person& one = people_[person];
        Draft& draft = drafts_.emplace_back(
            Draft{{}, SIZE_MAX, {fmt::format("Row {} of the roster", rows_[person].number), {}}, person});
        draft.entry.submission.students = {one.student};
        draft.entry.status = one.doubt.empty() ? EntryStatus::absent : EntryStatus::undecided;
        draft.entry.reason = one.doubt.empty() ? "handed in nothing" : one.doubt;
        if (!one.hand_ins.empty())
            draft.entry.reason +=
                fmt::format(", or else their earlier {}",
                            in_quotes(one.hand_ins.back()->uploads.back().path.filename().string()));
    }

    /// Whether a `file` that names a bot of `attempt` only chose among several, and a later download has a
    /// bot.
    bool is_outdated(const HandIn& hand_in, const Attempt& attempt, const Person& person) {
        const auto holds_bot = [](const Attempt& one) { return !one.candidates.empty(); };
        return std::ranges::count_if(attempt.candidates, is_in_the_running) > 1 &&
               std::any_of(std::ranges::find(person.hand_ins, &hand_in), person.hand_ins.end(),
                           [&](const HandIn* later) {
                               return download_of_.at(later) != download_of_.at(&hand_in) &&
                                      std::ranges::any_of(attempts(*later), holds_bot);
                           });
    }

    /// The latest attempt that holds a bot counts, unless the roster names another's file.
    void decide_for(size_t person) {
        auto& [student, hand_ins, doubt, is_doubt_latest] = people_[person];
        if (hand_ins.empty() || (is_doubt_latest && rows_[person].file.empty()))
            return add_without_entry(person);
        const auto time_of = [](const HandIn* hand_in) { return hand_in->uploads.back().name.order; };
        const Platform platform = hand_ins.front()->platform();
        if (std::ranges::all_of(hand_ins, [&](const HandIn* one) {
                return time_of(one) != 0 && one->platform() == platform;
            }))
            sort_keeping_ties(hand_ins, time_of);

        // A `file` that names a whole entry says only whose it is.
        std::string file = file_named_for(person);
        for (const HandIn* hand_in : hand_ins) {
            const std::string last = case_folded(
                fs::path(file.ends_with('/') ? file.substr(0, file.size() - 1) : file).filename().string());
            const fs::path& path = hand_in->uploads.back().path;
            const bool is_whole = hand_in->uploads.size() == 1 || hand_in->platform() != Platform::none;
            if (last == case_folded(hand_in->name) ||
                (is_whole && last == case_folded(path.filename().string())))
                file.clear();
        }
        std::pair<const HandIn*, const Attempt*> chosen;
        std::vector<const Attempt*> newer;
        const auto find_latest = [&](const auto& counts) {
            newer.clear();
            for (auto hand_in = hand_ins.rbegin(); hand_in != hand_ins.rend(); ++hand_in) {
                const std::vector<Attempt>& all = attempts(**hand_in);
                for (auto attempt = all.rbegin(); attempt != all.rend(); ++attempt) {
                    chosen = {*hand_in, &*attempt};
                    if (counts(*attempt)) return true;
                    newer.push_back(&*attempt);
                }
            }
            return false;
        };
        const bool is_named = !file.empty() && find_latest([&](const Attempt& one) {
            return !candidates_named(one, file).empty();
        });
        const bool is_old_choice = is_named && is_outdated(*chosen.first, *chosen.second, people_[person]);
        if (is_old_choice) file.clear();
        if ((!is_named || is_old_choice) &&
            !find_latest([](const Attempt& one) { return !one.candidates.empty(); }))
            find_latest([](const Attempt&) { return true; });

        const auto [hand_in, attempt] = chosen;
        const auto [shared, is_new] = drafts_by_choice_.try_emplace({attempt, file}, drafts_.size());
        if (is_new) {
            const BotArgument& typed = hand_in->typed;
            const bool is_exact = !typed.members.empty() &&
                                  (typed.members.size() > 1 || !typed.members.front().parameters.empty() ||
                                   !typed.label.empty() || is_in_jar(typed.members.front().path));
            Draft& draft =
                is_exact ? add_typed(*hand_in) : drafts_.emplace_back(Draft{{}, hand_in->position});
            draft.argument = {printable(hand_in->group.empty() ? hand_in->name : hand_in->group), {}};
            if (person < rows_.size()) draft.row = person;
            if (!is_exact) choose(draft, *attempt, file, false);
            if (!typed.members.empty()) draft.entry.spec = portable_text(typed);
            keep_apart(draft, hand_in->uploads, true);
            for (const Attempt* later : newer) {
                add_notes(draft.entry.submission,
                          {fmt::format("{} is newer, but {}, so {} counts.", later->shown,
                                       later->candidates.empty() ? why_no_bot(*later)
                                                                 : "the roster names another file",
                                       attempt->shown)});
            }
            if (const size_t older = hand_ins.size() + attempts(*hand_in).size() - 2;
                older > 0 && newer.empty())
                add_notes(draft.entry.submission,
                          {"The latest upload counts, not " + counted(older, "older one") + '.'});
            if (is_old_choice)
                add_notes(draft.entry.submission,
                          {"The roster's file chose among an older download's bots."});
            if (!doubt.empty())
                add_notes(draft.entry.submission,
                          {"Another download has an entry that may be theirs, and is undecided."});
            if (person >= rows_.size() && !rows_.empty()) disown(draft);
        }
        drafts_[shared->second].entry.submission.students.push_back(student);
    }

    static void play(Draft& draft, const Candidate& bot, const Attempt& attempt) try {
        draft.entry.members = bots_of(bot, attempt);
        draft.entry.plays = bot.shown;
        for (const Candidate& other : attempt.candidates) {
            if (bot.robot.empty() || other.robot != bot.robot || &other == &bot) continue;
            draft.entry.has_source |= extension_of(other.path) == ".java";
            const bool is_better = !draft.built || extension_of(draft.built->path) == ".class";
            if (extension_of(bot.path) == ".java" && extension_of(other.path) != ".java" && is_better)
                draft.built = &other;
        }
    } catch (const InputError& error) {
        draft.entry.status = EntryStatus::rejected;
        draft.entry.reason = printable_lines(error.what());
    }

    /// `file` is the roster's, and may be empty.
    void choose(Draft& draft, const Attempt& attempt, const std::string& file, bool is_typed) const {
        Entry& entry = draft.entry;
        entry.submission.file = attempt.shown;
        add_notes(entry.submission, attempt.notes);
        if (attempt.candidates.empty()) {
            entry.status = EntryStatus::rejected;
            entry.reason = why_no_bot(attempt);
            return;
        }
        std::vector<const Candidate*> remaining;
        for (const Candidate& bot : attempt.candidates) {
            if (is_in_the_running(bot)) remaining.push_back(&bot);
        }
        // NAME/NAME.cpp is a bot wherever it lies. Students call a draft after their project, though.
        const auto is_namesake = [&](const Candidate* bot) {
            return bot->root != bot->path &&
                   (is_typed ||
                    (bot->robot.empty() && bot->path.parent_path() == bot->root && !bot->is_unpacked)) &&
                   name_key(bot->path.stem().string()) == name_key(bot->root.filename().string());
        };
        for (const Candidate* bot : remaining) entry.candidates.push_back(bot->shown);
        if (std::ranges::count_if(remaining, is_namesake) == 1)
            std::erase_if(remaining, std::not_fn(is_namesake));
        if (!file.empty()) remaining = candidates_named(attempt, file);
        if (remaining.size() == 1) {
            play(draft, *remaining.front(), attempt);
            if (draft.built) entry.candidates.push_back(draft.built->shown);
            add_notes(entry.submission, notes_on_choice(*remaining.front(), attempt));
            return;
        }
        const std::string names = some_of(short_names(entry.candidates));
        entry.status = EntryStatus::undecided;
        entry.reason = remaining.empty()
                           ? fmt::format("the roster's file {} is none of its bots, which are {}",
                                         in_quotes(file), names)
                       : is_typed ? fmt::format("it holds several bots: {}; name the file of one", names)
                                  : fmt::format("it holds several bots: {}; name one in {} column \"file\"",
                                                names, rows_.empty() ? "a --roster's" : "the roster's");
    }

    /// Java finds classes by their names, in all the folders around. So a robot that would find another
    /// student's is copied out, with only the files that are its own or are there for all.
    void keep_apart(Draft& draft, const std::vector<Upload>& own, bool is_students) const {
        for (NamedBot& member : draft.entry.members) {
            const auto is_own = [&](const fs::path& path) {
                return std::ranges::any_of(
                    own, [&](const Upload& upload) { return is_within(path, upload.path); });
            };
            if (!is_java_class(member.path) || !is_own(member.path)) continue;
            try {
                ClassTree tree(member.path);
                std::map<std::string, ClassTree::File> files = tree.needed_files();
                const fs::path top = own.front().path.parent_path();
                const auto is_foreign = [&](const auto& needed) {
                    const fs::path& path = needed.second.path;
                    if (is_own(path)) return false;
                    const bool is_misnamed = !needed.first.ends_with(path.stem().string());
                    return is_misnamed ||
                           students_files_.contains(top / *path.lexically_relative(top).begin()) ||
                           (is_students && ClassTree(path).is_robot());
                };
                if (std::erase_if(files, is_foreign) == 0) continue;
                ArchiveBudget budget = entry_budget;
                UnpackedFolder alone(member.path, member.path.stem(), budget);
                const fs::path base = tree.root().empty() ? member.path.parent_path() : tree.root();
                for (const auto& [name, file] : files)
                    alone.copy(file.path, file.path.lexically_relative(base));
                for (const char* extension : {".data", ".properties"}) {
                    const fs::path beside = fs::path(member.path).replace_extension(extension);
                    if (fs::exists(beside)) alone.copy(beside, beside.lexically_relative(base));
                }
                member.path = alone.keep() / member.path.lexically_relative(base);
            } catch (const InputError& error) {
                draft.entry.status = EntryStatus::rejected;
                draft.entry.reason = printable_lines(error.what());
            }
        }
    }

    /// Namesakes are numbered in the roster's order, so that each keeps a name from run to run.
    void give_names() {
        sort_keeping_ties(drafts_, &Draft::position);
        std::vector<Draft*> by_row(drafts_.size());
        std::ranges::transform(drafts_, by_row.begin(), [](Draft& draft) { return &draft; });
        sort_keeping_ties(by_row, &Draft::row);
        std::vector<BotArgument> arguments;
        for (const Draft* draft : by_row) {
            const std::vector<Student>& students = draft->entry.submission.students;
            const auto shares_display_name = [&](const Student& one) {
                return one.display_name == students.front().display_name;
            };
            std::string& label = arguments.emplace_back(draft->argument).label;
            if (students.size() == 1 && !students.front().name.empty()) label = students.front().name;
            if (!students.empty() && !students.front().display_name.empty() &&
                std::ranges::all_of(students, shares_display_name))
                label = students.front().display_name;
        }
        const std::vector<EntrantNames> names = name_entrants(arguments);
        for (size_t index = 0; index < names.size(); ++index) by_row[index]->entry.names = names[index];
    }

    std::vector<Entry> prepared() {
        std::vector<Entry> entries;
        entries.reserve(drafts_.size());
        for (Draft& draft : drafts_) entries.emplace_back(std::move(draft.entry)).argument = draft.position;
        // Before any is compiled or examined, which would take minutes.
        const auto count =
            static_cast<size_t>(std::ranges::count(entries, EntryStatus::ready, &Entry::status));
        if (options_.expand_folders && count > max_entrants)
            throw InputError(fmt::format("{} entrants are too many; the limit is {}, so enter fewer", count,
                                         max_entrants));
        prepare_entries(entries, options_, stop_);
        for (size_t index = 0; index < entries.size(); ++index) {
            Entry& entry = entries[index];
            const Candidate* built = drafts_[index].built;
            if (entry.status != EntryStatus::rejected || !built) continue;
            add_notes(entry.submission, {fmt::format("{} plays, which may be older than {}, since {}",
                                                     built->shown, entry.plays, entry.reason)});
            entry = {entry.names,  {{built->path, {}}}, "",   entry.submission, EntryStatus::ready, "",
                     built->shown, entry.candidates,    true, entry.argument};
        }
        prepare_entries(entries, options_, stop_);
        flag_entries(entries);
        return entries;
    }

    const Course& course_;
    const std::vector<RosterRow>& rows_;
    const EntryOptions& options_;
    std::stop_token stop_;
    Owners owners_;
    std::vector<Download> downloads_;
    /// The roster's rows, then whoever else a platform names.
    std::vector<Person> people_;
    std::map<const HandIn*, const Download*> download_of_;
    std::set<fs::path> students_files_;
    /// Hand-ins that are parts of others, kept for their addresses.
    std::deque<HandIn> pieces_;
    std::map<const HandIn*, std::vector<Attempt>> attempts_;
    uint64_t unpacked_bytes_ = 0;
    std::deque<Draft> drafts_;
    std::map<std::pair<const Attempt*, std::string>, size_t> drafts_by_choice_;
};

}  // namespace

std::vector<Entry> decide_entries(const std::vector<std::string>& arguments, const Course& course,
                                  const EntryOptions& options, const std::stop_token& stop) {
    return Decider(course, options, stop).decide(arguments);
}

std::string reason_naming_file(const Entry& entry) {
    const std::string& file = entry.submission.file;
    const bool is_named = entry.reason.substr(0, entry.reason.find('\n')).find(file) != std::string::npos;
    return is_named ? entry.reason : fmt::format("'{}': {}", file, entry.reason);
}

}  // namespace tankyard::arena
