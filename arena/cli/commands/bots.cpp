#include <fmt/format.h>

#include <array>

#include "cli/arguments/play_flags.hpp"
#include "cli/flags/class_flags.hpp"
#include "cli/terminal/interrupt.hpp"
#include "cli/terminal/json_text.hpp"
#include "loading/bot_files.hpp"
#include "support/errors.hpp"
#include "support/table.hpp"
#include "support/text.hpp"
#include "system/installation.hpp"

namespace tankyard::arena {
namespace {

constexpr std::array<const char*, 4> entry_status_names{"ready", "undecided", "rejected", "absent"};

const char* status_word(const Entry& entry) {
    return entry_status_names.at(static_cast<size_t>(entry.status));
}

std::string kind_word(const std::filesystem::path& path) {
    if (is_folder(path)) return "folder";
    if (path == sample_path(path.stem())) return "sample";
    if (kind_of(path) == FileKind::robot || is_in_jar(path)) return "robot";
    return kind_of(path) == FileKind::source ? "source" : kind_of(path) == FileKind::tree ? "tree" : "plugin";
}

/// A row for each of its students, or one for nobody.
std::vector<Student> students_or_nobody(const Entry& entry) {
    return entry.submission.students.empty() ? std::vector<Student>(1) : entry.submission.students;
}

Json text_or_null(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

std::string file_that_plays(const Entry& entry) {
    return entry.status != EntryStatus::ready ? ""
           : entry.plays.empty()              ? printable(entry.spec)
                                              : entry.plays;
}

Json decisions_json(const std::vector<Entry>& entries, const std::vector<std::string>& folders) {
    Json list = Json::array();
    for (const Entry& entry : entries) {
        const bool is_ready = entry.status == EntryStatus::ready;
        std::filesystem::path path = entry.argument < folders.size() ? folders[entry.argument] : "";
        if (!entry.submission.file.empty() && path.filename() != entry.submission.file)
            path /= entry.submission.file;
        for (const Student& student : students_or_nobody(entry)) {
            list.push_back(
                {{"name", entry.names.name},
                 {"kind", entry.members.empty() ? "none" : kind_word(entry.members.front().path)},
                 {"path", path.string()},
                 {"student", text_or_null(student.name.empty() ? student.id : student.name)},
                 {"id", text_or_null(student.id)},
                 {"status", status_word(entry)},
                 {"plays", text_or_null(file_that_plays(entry))},
                 {"reason", text_or_null(is_ready ? entry.submission.note : reason_naming_file(entry))},
                 {"candidates", entry.candidates},
                 {"note", entry.submission.note},
                 {"flags", entry.submission.flags}});
            if (!is_ready) list.back()["problem"] = entry.reason;
        }
    }
    return list;
}

/// What there is to say of an entry, and what to type if it is undecided.
std::string remarks_text(const Entry& entry) {
    const Submission& submission = entry.submission;
    std::vector<std::string> lines;
    if (entry.status == EntryStatus::undecided || entry.status == EntryStatus::rejected)
        lines = split(reason_naming_file(entry), '\n');
    if (entry.status == EntryStatus::undecided) {
        for (const std::string& file : entry.candidates) lines.push_back("  file: " + file);
    }
    // The lines after a note's first are a compiler's.
    std::string& note = lines.emplace_back(submission.note.substr(0, submission.note.find('\n')));
    if (note.ends_with(':')) note.back() = '.';
    if (!submission.flags.empty()) lines.push_back("Flagged: " + joined(submission.flags, ", "));
    std::erase(lines, "");
    return lines.empty() ? "" : fmt::format("\n{}\n  {}\n", entry.names.name, joined(lines, "\n  "));
}

std::string decisions_text(const std::vector<Entry>& entries) {
    using enum Table::Align;
    Table table({{"Bot", left}, {"Student", left}, {"Status", left}, {"File", left}});
    std::array<size_t, entry_status_names.size()> counts{};
    std::string remarks;
    for (const Entry& entry : entries) {
        const std::string plays = file_that_plays(entry);
        for (const Student& student : students_or_nobody(entry))
            table.add_row({entry.names.name, student.name, status_word(entry),
                           plays.empty() ? entry.submission.file : plays});
        remarks += remarks_text(entry);
        ++counts.at(static_cast<size_t>(entry.status));
    }
    return fmt::format("{}{}\n{} ready, {} undecided, {} rejected, {} absent\n", table.text(), remarks,
                       counts[0], counts[1], counts[2], counts[3]);
}

class BotsCommand : public Command {
public:
    Help help() const override {
        return {"bots",
                "List the samples and the bots here, or a class's entries, running none",
                {"tankyard bots", "tankyard bots download.zip --roster class.csv"}};
    }

    void declare(Arguments& arguments) override {
        arguments.positionals(
            "DIR", "Show what a tournament would decide about these folders' or zips' entries", folders_);
        arguments.flag("--json", "Print the list as JSON", json_);
        class_.declare(arguments, false);
        declare_library_flags(arguments, options_.libraries);
    }

    int run() override {
        if (folders_.empty() && class_.has_roster())
            throw InputError("--roster needs the DIR that holds the entries");
        if (folders_.empty()) return list_bots_here();
        class_.check({});
        const Interrupt interrupt;
        const std::vector<Entry> entries =
            preview_entries(folders_, options_, interrupt.token(), class_.course());
        json_ ? print_json({{"bots", decisions_json(entries, folders_)}}) : print(decisions_text(entries));
        return 0;
    }

private:
    int list_bots_here() const {
        std::vector<std::filesystem::path> paths;
        for (const std::string& name : sample_names()) paths.push_back(sample_path(name));
        // Most folders that happen to be here are no bots.
        for (const auto& path : entries_in(".")) {
            if (!is_folder(path) || !is_folder_of_entries(path)) paths.push_back(path.filename());
        }
        std::vector<BotArgument> arguments;
        arguments.reserve(paths.size());
        for (const auto& path : paths) arguments.push_back({"", {{std::filesystem::absolute(path), {}}}});
        const std::vector<EntrantNames> names = name_entrants(arguments);

        Json list = Json::array();
        Table table(
            {{"Bot", Table::Align::left}, {"Kind", Table::Align::left}, {"Path", Table::Align::left}});
        for (size_t index = 0; index < paths.size(); ++index) {
            const std::string kind = kind_word(paths[index]);
            list.push_back({{"name", names[index].name}, {"kind", kind}, {"path", paths[index].string()}});
            table.add_row({names[index].name, kind, kind == "sample" ? "" : paths[index].string()});
        }
        json_ ? print_json({{"bots", list}}) : print(table.text());
        return 0;
    }

    std::vector<std::string> folders_;
    bool json_ = false;
    ClassFlags class_;
    PlayOptions options_;
};

const Registered<BotsCommand> bots_command;

}  // namespace
}  // namespace tankyard::arena
