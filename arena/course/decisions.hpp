// From arguments and a roster to a list of decisions: whose entry, which file, which name.
#pragma once

#include "course/roster/roster.hpp"
#include "loading/entries/entries.hpp"

namespace tankyard::arena {

/// What the teacher says of a class. All of it is optional.
struct Course {
    Roster roster;
    /// An iconv name, for zips whose names are not Unicode.
    std::string encoding;
};

/// An entry for each BOT and for all that each DIR holds, in order, then one for each student who has none.
/// Those that are ready have been compiled and read, and none has run. InputError for an argument that names
/// nothing, or a DIR that cannot be read.
std::vector<Entry> decide_entries(const std::vector<std::string>& arguments, const Course& course,
                                  const EntryOptions& options, const std::stop_token& stop = {});

/// Its reason, with what was handed in named on the first line.
std::string reason_naming_file(const Entry& entry);

}  // namespace tankyard::arena
