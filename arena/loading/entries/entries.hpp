// From a bot's files to an entrant: compiled and read, with none of its code run.
#pragma once

#include <stop_token>

#include "loading/compiling/libraries.hpp"
#include "loading/naming.hpp"

namespace tankyard::arena {

/// Something that was handed in or typed, and all that has been decided about it.
struct Entry {
    /// Its tanks are named anew unless there is a name for each.
    EntrantNames names;
    /// A bot, or a team's members. Empty if nothing was found to play.
    std::vector<NamedBot> members;
    /// As in Entrant. If it is empty, the members give it.
    std::string spec{};
    Submission submission{};
    EntryStatus status = EntryStatus::ready;
    /// Why it is not ready, and the cure.
    std::string reason{};
    /// The chosen file and those that could be, as a roster's `file` names them. Empty for a typed BOT.
    std::string plays{};
    std::vector<std::string> candidates{};
    /// Whether the robot's source was handed in too, though another of its files plays.
    bool has_source = false;
    /// The place of its BOT or DIR among the arguments; past them all if nothing was handed in.
    size_t argument = 0;
    /// Null until it has been prepared. Its submission is left to the caller.
    std::shared_ptr<Entrant> entrant{};
};

struct EntryOptions {
    /// Whether a folder or a zip may be a DIR of many entries.
    bool expand_folders = false;
    bool trusted = false;
    int jobs = 0;
    Libraries libraries{};
    bool compile_quickly = false;
    std::filesystem::path robots{};
    bool compile_checked = false;
};

/// Gives each entry that is ready its entrant, or rejects it.
void prepare_entries(std::vector<Entry>& entries, const EntryOptions& options,
                     const std::stop_token& stop = {});

EntrantPtr sample_entrant(const std::string& name);

}  // namespace tankyard::arena
