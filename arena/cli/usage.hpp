// What a command takes, in words: its --help, and the messages for a command line that does not fit.
#pragma once

#include "cli/flags/command.hpp"

namespace tankyard::arena {

class Usage final : private Arguments {
public:
    explicit Usage(Command& command);

    /// As in "tankyard compare NEW OLD [FLAGS]".
    std::string synopsis() const;
    std::string help_text() const;

    /// Throws InputError for a flag that is unknown, lacks its value or is given two.
    void check_flags(const std::vector<std::string>& words) const;

private:
    struct Item {
        std::string section;
        /// "-j" and "--jobs"; none for a positional argument.
        std::vector<std::string> names;
        /// Empty for a flag that takes no value.
        std::string value_name;
        std::string help;
        bool may_repeat = false;
    };

    void section(const std::string& title) override { section_ = title; }
    void flag(const std::string& name, const std::string& help, bool& value) override;
    void option(const std::string& name, const std::string& value_name, const std::string& help,
                Setter set) override;
    void list(const std::string& name, const std::string& value_name, const std::string& help,
              std::vector<std::string>& values) override;
    void positional(const std::string& name, const std::string& help, std::string& value) override;
    void positionals(const std::string& name, const std::string& help,
                     std::vector<std::string>& values) override;

    const Item& flag_named(const std::string& name) const;

    Command::Help about_;
    std::string section_ = "Flags";
    std::vector<Item> items_;
};

/// What `tankyard --help` prints.
std::string overview_text();

/// Throws InputError if there is none.
Command& command_named(const std::string& name);

}  // namespace tankyard::arena
