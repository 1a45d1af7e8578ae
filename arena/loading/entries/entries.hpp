// From arguments to entrants: found, named, compiled and read, with none of their code run.
#pragma once

#include <optional>
#include <stop_token>

#include "loading/compiling/libraries.hpp"
#include "loading/entrant.hpp"

namespace tankyard::arena {

struct Entry {
    /// With a problem, it has only its name and submission.
    EntrantPtr entrant;
    std::optional<std::string> problem;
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

/// InputError for an argument that names nothing.
std::vector<Entry> prepare_entries(const std::vector<std::string>& arguments, const EntryOptions& options,
                                   const std::stop_token& stop = {});

EntrantPtr sample_entrant(const std::string& name);

}  // namespace tankyard::arena
