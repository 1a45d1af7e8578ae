// The file that --roster names: a class, as a spreadsheet or a course's site saves it.
#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

namespace tankyard::arena {

struct RosterRow {
    /// In the file, from 1.
    size_t row = 0;
    /// Any of these three may be empty. They are printable.
    std::string name;
    std::string display_name;
    std::string course_id;
    /// What their entry may be known by; see name_keys.hpp.
    std::set<std::string> name_keys;
    std::set<std::string> login_keys;
    std::set<std::string> id_keys;
};

/// InputError, naming the file, if it is no CSV, is too large or lists nobody.
std::vector<RosterRow> read_class_list(const std::filesystem::path& file);

}  // namespace tankyard::arena
