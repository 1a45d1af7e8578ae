#include <algorithm>
#include <csignal>

#include "cli/arguments/command_line.hpp"
#include "cli/terminal/watch.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/files.hpp"
#include "system/job_control.hpp"
#include "system/log.hpp"
#include "system/machine.hpp"

namespace tankyard::arena {
namespace {

bool asks_for_help(const std::string& word) {
    return word == "--help" || word == "-h";
}

int run_command(Command& command, const std::vector<std::string>& words) {
    const CommandLine line(command);
    if (std::any_of(words.begin(), std::ranges::find(words, "--"), asks_for_help)) {
        print(line.help_text());
        return 0;
    }
    line.parse(words);
    return command.run();
}

/// A command's name wins, and any other plain word is taken for a mistyped one unless there is such a file.
bool names_a_file(const std::string& word) {
    const auto is_named = [&](const auto& command) { return command->help().name == word; };
    if (word.starts_with('-') || std::ranges::any_of(all_commands(), is_named)) return false;
    std::error_code ignored;
    return word.find_first_of("./") != std::string::npos || std::filesystem::is_regular_file(word, ignored);
}

int run_command_line(std::vector<std::string> words) {
    if (words.empty()) {
        words = {"tournament"};
        if (can_watch()) words.emplace_back("--watch");
    }
    const std::string& first = words.front();
    if (first == "--version") {
        print("tankyard " TANKYARD_VERSION "\n");
    } else if (first == "help" || asks_for_help(first)) {
        const bool names_command = words.size() > 1 && !asks_for_help(words[1]);
        print(names_command ? CommandLine(command_named(words[1])).help_text() : overview_text());
    } else if (words.size() == 1 && names_a_file(first)) {
        watch_file(first);
    } else {
        return run_command(command_named(first), {words.begin() + 1, words.end()});
    }
    return 0;
}

}  // namespace

}  // namespace tankyard::arena

int main(int argc, char** argv) {
    using namespace tankyard::arena;
    // A write past `ulimit -f` then fails with an error that can be explained.
    std::signal(SIGXFSZ, SIG_IGN);
    stop_children_with_arena();
    try {
        return run_command_line({argv + 1, argv + argc});
    } catch (const InputError& error) {
        log_error(error.what());
        return 2;
    } catch (const Stopped&) {
        return 130;
    } catch (const std::exception& error) {
        log_error(error.what() + limits_behind(error));
        return 1;
    }
}
