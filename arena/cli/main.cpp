#include <CLI/CLI.hpp>
#include <tankyard/detail/spelling.hpp>

#include "cli/command.hpp"
#include "cli/watch.hpp"
#include "support/errors.hpp"
#include "support/log.hpp"
#include "support/text.hpp"

namespace tankyard::arena {
namespace {

class ParserArguments : public Arguments {
public:
    explicit ParserArguments(CLI::App& parser) : parser_(parser) {}

    void flag(const std::string& name, const std::string& help, bool& value) override {
        parser_.add_flag(name, value, help);
    }
    void option(const std::string& name, const std::string& value_name, const std::string& help,
                Setter set) override {
        parser_.add_option_function<std::string>(name, set, help)->type_name(value_name);
    }
    void list(const std::string& name, const std::string& value_name, const std::string& help,
              std::vector<std::string>& values) override {
        parser_.add_option(name, values, help)->type_name(value_name);
    }
    void positional(const std::string& name, const std::string& help, std::string& value) override {
        parser_.add_option(name, value, help)->type_name("")->required();
    }
    void positionals(const std::string& name, const std::string& help,
                     std::vector<std::string>& values) override {
        parser_.add_option(name, values, help)->type_name("");
    }

private:
    CLI::App& parser_;
};

/// The parser's own message for a misspelt command or flag would not say what was meant.
void refuse_unknown_words(CLI::App& app, const std::vector<std::string>& words) {
    if (words.empty() || words.front().starts_with('-')) return;
    std::vector<std::string> known;
    const CLI::App* chosen = nullptr;
    for (const CLI::App* command : app.get_subcommands({})) {
        known.push_back(command->get_name());
        if (known.back() == words.front()) chosen = command;
    }
    if (!chosen) {
        throw InputError(in_quotes(words.front()) + " is not a command; did you mean '" +
                         detail::nearest_name(words.front(), known) + "'? `tankyard --help` lists them");
    }
    known.clear();
    for (const CLI::Option* option : chosen->get_options()) {
        for (const std::string& name : option->get_lnames()) known.push_back("--" + name);
    }
    for (const std::string& word : words) {
        if (word == "--") return;
        const std::string flag = word.substr(0, word.find('='));
        if (!flag.starts_with("--") || std::ranges::find(known, flag) != known.end()) continue;
        throw InputError(words.front() + " has no flag " + in_quotes(flag) + "; did you mean '" +
                         detail::nearest_name(flag, known) + "'? `tankyard " + words.front() +
                         " --help` lists them");
    }
}

int run_command_line(std::vector<std::string> words) {
    CLI::App app("A tank arena for bots written in C++. With no command, it shows the samples fighting.",
                 "tankyard");
    app.set_version_flag("--version", "tankyard " TANKYARD_VERSION);
    app.require_subcommand(1);
    app.footer("Example:\n  tankyard battle walls spin_bot --watch\n\n`tankyard COMMAND --help` says more.");
    app.get_formatter()->column_width(28);

    auto& commands = all_commands();
    std::ranges::sort(commands, {}, [](const auto& command) { return command->help().name; });
    for (const auto& command : commands) {
        const Command::Help help = command->help();
        CLI::App* parser = app.add_subcommand(help.name, help.summary);
        parser->footer("Examples:\n  " + joined(help.examples, "\n  "));
        ParserArguments arguments(*parser);
        command->declare(arguments);
    }

    if (words.empty()) {
        words = {"tournament"};
        if (can_watch()) words.emplace_back("--watch");
    }
    refuse_unknown_words(app, words);
    try {
        app.parse(std::vector<std::string>(words.rbegin(), words.rend()));
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        const auto chosen = app.get_subcommands();
        const std::string name = chosen.empty() ? "" : chosen.front()->get_name() + " ";
        throw InputError(printable(error.what()) + "; see `tankyard " + name + "--help`");
    }
    const auto is_chosen = [&](const auto& command) { return app.got_subcommand(command->help().name); };
    return (*std::ranges::find_if(commands, is_chosen))->run();
}

}  // namespace

std::vector<std::unique_ptr<Command>>& all_commands() {
    static std::vector<std::unique_ptr<Command>> commands;
    return commands;
}

}  // namespace tankyard::arena

int main(int argc, char** argv) {
    using namespace tankyard::arena;
    try {
        return run_command_line({argv + 1, argv + argc});
    } catch (const InputError& error) {
        log_error(error.what());
        return 2;
    } catch (const Stopped&) {
        return 130;
    } catch (const std::exception& error) {
        log_error(error.what());
        return 1;
    }
}
