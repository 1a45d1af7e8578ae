// The file that --roster names: a class, as a spreadsheet or a course's site saves it.
#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "loading/entrant.hpp"

namespace tankyard::arena {

struct RosterRow {
    /// In the file, from 1.
    size_t number = 0;
    Student student;
    /// From all the columns of each kind.
    std::set<std::string> ids{};
    std::set<std::string> logins{};
    std::string group{};
    /// The teacher's word on which entry is theirs, or which of its bots plays. It has / between folders.
    std::string file{};
};

struct Roster {
    /// Empty, as the rows are, if none was given.
    std::filesystem::path path;
    std::vector<RosterRow> rows;
};

/// `encoding` is for a file that is not Unicode, and may be empty. InputError, naming the file, if it is no
/// CSV, is too large, has no heading for names or lists nobody.
Roster read_roster(const std::filesystem::path& file, const std::string& encoding);

}  // namespace tankyard::arena
