// What the set-up page finds out about a bot before it may be entered.
#pragma once

#include "runner/trial.hpp"

namespace tankyard::arena::window {

struct CheckedBot {
    std::string name;
    /// Finds it again from any folder, with its label.
    std::string argument;
    std::string description;
    /// Whether it is a folder or an archive of entries.
    bool is_group = false;
    /// For each member, what it can be given.
    std::vector<std::vector<DeclaredParameter>> parameters;
};

/// Compiles and loads a BOT or DIR. InputError, with the reason, if nothing in it can play.
CheckedBot check_bot(const std::string& argument, const PlayOptions& options, const std::stop_token& stop);

/// The comment at the top of a sample's source; empty for any other name.
std::string sample_description(std::string_view name);

/// "replay", "results database", "battle file", or nothing for any other file.
std::string_view describe_saved_file(const std::filesystem::path& file);

/// "source", "plugin" and so on, or nothing for a file that is no bot.
std::string_view describe_bot_file(const std::filesystem::path& file);

}  // namespace tankyard::arena::window
