// What a command declares. cli/arguments/command_line.hpp makes the parser and --help from it.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace tankyard::arena {

/// A command's arguments. Variables and callbacks must last as long as the command.
class Arguments {
public:
    using Setter = std::function<void(const std::string&)>;

    virtual ~Arguments() = default;

    /// The heading in --help of the flags that follow. A command declares its own before those that it
    /// shares.
    virtual void section(const std::string& title) = 0;

    /// `--name`
    virtual void flag(const std::string& name, const std::string& help, bool& value) = 0;

    /// `--name VALUE`, at most once and never empty. `set` may throw InputError.
    virtual void option(const std::string& name, const std::string& value_name, const std::string& help,
                        Setter set) = 0;

    /// `--name VALUE`, any number of times.
    virtual void repeated(const std::string& name, const std::string& value_name, const std::string& help,
                          Setter set) = 0;

    /// `--name VALUE...`
    virtual void list(const std::string& name, const std::string& value_name, const std::string& help,
                      std::vector<std::string>& values) = 0;

    /// One required positional argument.
    virtual void positional(const std::string& name, const std::string& help, std::string& value) = 0;

    /// Any number of positional arguments.
    virtual void positionals(const std::string& name, const std::string& help,
                             std::vector<std::string>& values) = 0;

    /// The setter that keeps the text as it is.
    template <class Text>
    static Setter store(Text& variable) {
        return [&variable](const std::string& text) { variable = text; };
    }

    template <class Text>
    static Setter append_to(std::vector<Text>& values) {
        return [&values](const std::string& text) { values.emplace_back(text); };
    }
};

class Command {
public:
    struct Help {
        std::string name;
        std::string summary;
        /// Whole command lines.
        std::vector<std::string> examples;
    };

    virtual ~Command() = default;
    virtual Help help() const = 0;
    virtual void declare(Arguments& arguments) = 0;

    /// Gives the exit status. InputError makes that 2, Stopped 130, and any other exception 1.
    virtual int run() = 0;

    struct GivenFlag {
        std::string name;
        /// Its heading in --help; "Flags" for the command's own.
        std::string section;
    };
    /// Filled in before run(), for a command in which some flags rule out others.
    std::vector<GivenFlag> given_flags;
};

std::vector<std::unique_ptr<Command>>& all_commands();

/// Each command's file holds one of these.
template <class CommandType>
struct Registered {
    Registered() { all_commands().push_back(std::make_unique<CommandType>()); }
};

}  // namespace tankyard::arena
