#include <fmt/format.h>

#include "cli/arguments/play_flags.hpp"
#include "cli/terminal/interrupt.hpp"
#include "cli/terminal/json_text.hpp"
#include "cli/terminal/mission_check.hpp"
#include "cli/terminal/watch.hpp"
#include "loading/missions/student_folder.hpp"
#include "support/errors.hpp"
#include "support/shell_word.hpp"
#include "support/table.hpp"
#include "support/text.hpp"
#include "system/files.hpp"

namespace tankyard::arena {
namespace {

class LearnCommand final : public Command {
public:
    Help help() const override {
        return {"learn",
                "Learn to write a bot, a mission at a time: from driving to wave surfing",
                {"tankyard learn", "tankyard learn --hint", "tankyard learn my_missions --mission 7",
                 "tankyard learn --list"}};
    }

    void declare(Arguments& arguments) override {
        arguments.positionals(
            "DIR", "Your folder of missions (default: the one that you are in, or else missions/)", folders_);
        arguments.flag("--watch", "Check the mission, and show its worst round in the window", watch_);
        arguments.flag("--hint", "Give one more hint", hint_);
        arguments.flag("--lesson", "Show the lesson again", lesson_);
        arguments.flag("--solution", "Print a solution; your own file is kept", solution_);
        arguments.option("--mission", "NAME", "Go to this mission, by its name or number",
                         Arguments::store(chosen_));
        arguments.flag("--list", "List the missions, and your progress", list_);
        arguments.flag("--json", "Print the list, or what a check found, as JSON", json_);
        declare_limit_flags(arguments, play_);
    }

    int run() override {
        check_flags();
        StudentFolder student(folders_.empty() ? StudentFolder::nearest()
                                               : std::filesystem::path(folders_[0]));
        if (list_) {
            list(student);
            return 0;
        }
        const Mission* mission = chosen_.empty() ? student.present() : find_mission(chosen_);
        if (!mission && !chosen_.empty())
            throw InputError("there is no mission " + in_quotes(chosen_) +
                             "; `tankyard learn --list` names them");
        if (!mission) {
            report(nullptr, {}, nullptr, farewell());
            return 0;
        }
        const bool is_new = !student.has_begun(*mission);
        student.begin(*mission);
        if (solution_) {
            print(read_file(mission->solution, max_challenge_bytes));
        } else if (hint_) {
            print(hints(student, *mission));
        } else if (lesson_ || (is_new && !watch_)) {
            report(nullptr, {}, mission, lesson(student, *mission));
        } else {
            check(student, *mission);
        }
        return 0;
    }

private:
    void check_flags() const {
        if (!folders_.empty() && !std::filesystem::is_directory(folders_[0]))
            refuse_flag_as_folder(folders_[0]);
        if (folders_.size() > 1) throw InputError("name one folder; to choose a mission, use --mission");
        const auto count = [](std::initializer_list<bool> flags) { return std::ranges::count(flags, true); };
        if (count({watch_, hint_, lesson_, solution_, list_}) > 1)
            throw InputError("give one of --watch, --hint, --lesson, --solution and --list");
        if (json_ && (hint_ || lesson_ || solution_))
            throw InputError("--json goes with a check, or with --list");
        if (watch_) require_window();
        if (folders_.empty() || std::filesystem::is_directory(folders_[0])) return;
        if (const Mission* meant = find_mission(std::filesystem::path(folders_[0]).stem().string())) {
            throw InputError(
                fmt::format("{} names a mission, where a folder is wanted; did you mean `tankyard "
                            "learn --mission {}`?",
                            in_quotes(folders_[0]), meant->name));
        }
    }

    /// `tankyard learn hint` would otherwise start from the first mission, in a new folder of that name.
    static void refuse_flag_as_folder(const std::string& word) {
        for (const std::string flag : {"watch", "hint", "lesson", "solution", "mission", "list", "help"}) {
            if (word == flag || (word == flag + 's' && flag != "mission"))
                throw InputError(fmt::format(
                    "did you mean `--{}`? To start a folder of this name, write ./{}", flag, word));
        }
        if (word == "check" || word == "next")
            throw InputError(
                "`tankyard learn` by itself checks your bot and moves on. To start a folder of this name, "
                "write ./" +
                word);
    }

    /// This command, for the same folder.
    std::string again(const std::string& flag = "") const {
        return "tankyard learn" + (folders_.empty() ? "" : ' ' + shell_word(folders_[0])) +
               (play_.trusted ? " --trusted" : "") + (flag.empty() ? "" : ' ' + flag);
    }

    void list(const StudentFolder& student) const {
        Json missions = Json::array();
        Table table({{"#"},
                     {"Mission", Table::Align::left},
                     {"Title", Table::Align::left},
                     {"", Table::Align::left}});
        for (const Mission& mission : all_missions()) {
            missions.push_back({{"name", mission.name},
                                {"title", mission.title},
                                {"starter", mission.starter.string()},
                                {"solution", mission.solution.string()},
                                {"passed", student.has_passed(mission)}});
            const char* state = student.has_passed(mission)     ? "passed"
                                : &mission == student.present() ? "<- next"
                                                                : "";
            table.add_row({std::to_string(mission.number), mission.name, mission.title, state});
        }
        json_ ? print_json({{"missions", missions}}) : print(table.text());
    }

    std::string lesson(const StudentFolder& student, const Mission& mission) const {
        const std::string heading =
            fmt::format("Mission {} of {}: {}", mission.number, all_missions().size(), mission.title);
        return fmt::format("{}\n{}\n\n{}\n\nEdit {}, and then check it: {}\n", heading,
                           std::string(heading.size(), '='), mission.lesson,
                           printable(student.bot_for(mission).string()), again());
    }

    std::string hints(StudentFolder& student, const Mission& mission) const {
        const size_t count = student.take_hint(mission);
        std::string text;
        for (size_t hint = 0; hint < count; ++hint)
            text += fmt::format("Hint {} of {}: {}\n\n", hint + 1, mission.hints.size(), mission.hints[hint]);
        return text +
               (count < mission.hints.size() ? "For another: " + again("--hint")
                                             : "Still stuck? Read an answer: " + again("--solution")) +
               '\n';
    }

    std::string farewell() const {
        return fmt::format(
            "You have passed all {} missions. Now write a bot of your own, and take on the champion:\n\n"
            "  tankyard new my_bot\n  tankyard battle my_bot champion --watch\n",
            all_missions().size());
    }

    void check(StudentFolder& student, const Mission& mission) {
        play_.compile_quickly = true;
        const MissionCheck found =
            check_mission(mission, student.bot_for(mission), play_, Interrupt().token());
        std::string text = found.text;
        const Mission* next = &mission;
        if (found.passed) {
            student.pass(mission);
            next = student.present();
            text += fmt::format("\nPassed!\n\n{}\n\n\n", mission.afterwards);
            if (next) student.begin(*next);
            text += next ? lesson(student, *next) : farewell();
        } else {
            text += fmt::format("\nNot yet.\n  Watch round {} of \"{}\":  {}\n  Get a hint:  {}\n",
                                found.worst_round, found.worst_goal, again("--watch"), again("--hint"));
        }
        report(&mission, found, next, text);
        if (watch_) watch_battle(found.worst_battle, play_, {}, Moment{found.worst_round, 0});
    }

    void report(const Mission* checked, const MissionCheck& found, const Mission* present,
                const std::string& text) const {
        if (!json_) return print(text);
        const auto name = [](const Mission* mission) { return mission ? Json(mission->name) : Json(); };
        print_json({{"checked", name(checked)},
                    {"passed", found.passed},
                    {"challenge", found.marks},
                    {"present", name(present)}});
    }

    std::vector<std::string> folders_;
    std::string chosen_;
    PlayOptions play_;
    bool watch_ = false;
    bool hint_ = false;
    bool lesson_ = false;
    bool solution_ = false;
    bool list_ = false;
    bool json_ = false;
};

const Registered<LearnCommand> learn_command;

}  // namespace
}  // namespace tankyard::arena
