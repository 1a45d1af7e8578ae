#include <CLI/CLI.hpp>

#include "cli/terminal/watch.hpp"
#include "cli/usage.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/files.hpp"
#include "system/log.hpp"

namespace tankyard::arena {
namespace {

class ParserArguments : public Arguments {
public:
    explicit ParserArguments(CLI::App& parser) : parser_(parser) {}

    void section(const std::string& /*title*/) override {}
    void flag(const std::string& name, const std::string& help, bool& value) override {
        parser_.add_flag(name, value, help);
    }
    void option(const std::string& name, const std::string& /*value_name*/, const std::string& help,
                Setter set) override {
        parser_.add_option_function<std::string>(name, set, help);
    }
    void list(const std::string& name, const std::string& /*value_name*/, const std::string& help,
              std::vector<std::string>& values) override {
        parser_.add_option(name, values, help);
    }
    void positional(const std::string& name, const std::string& help, std::string& value) override {
        parser_.add_option(name, value, help)->required();
    }
    void positionals(const std::string& name, const std::string& help,
                     std::vector<std::string>& values) override {
        parser_.add_option(name, values, help);
    }

private:
    CLI::App& parser_;
};

bool asks_for_help(const std::string& word) {
    return word == "--help" || word == "-h";
}

int run_command(Command& command, const std::vector<std::string>& words) {
    const Usage usage(command);
    if (std::any_of(words.begin(), std::ranges::find(words, "--"), asks_for_help)) {
        print(usage.help_text());
        return 0;
    }
    usage.check_flags(words);
    CLI::App parser;
    ParserArguments arguments(parser);
    command.declare(arguments);
    try {
        parser.parse(std::vector<std::string>(words.rbegin(), words.rend()));
    } catch (const CLI::ExtrasError&) {
        throw InputError("there are too many arguments for `" + usage.synopsis() + '`');
    } catch (const CLI::ParseError& error) {
        throw InputError(printable(error.what()) + " in `" + usage.synopsis() + '`');
    }
    return command.run();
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
        print(names_command ? Usage(command_named(words[1])).help_text() : overview_text());
    } else {
        return run_command(command_named(first), {words.begin() + 1, words.end()});
    }
    return 0;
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
