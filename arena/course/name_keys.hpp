// Spellings by which one person's name in a roster and in a download can be told to be the same.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "loading/entrant.hpp"

namespace tankyard::arena {

/// Its letters and digits alone, in lower case and without accents: "zoeoneil" for "Zoë O'Neil".
std::string name_key(std::string_view text);

/// Printable, with plain single spaces and each accent joined to its letter, however it was typed.
std::string tidied_name(const std::string& text);

std::string only_ascii(std::string text);

/// The keys of a name with any of its words first, and with its accented letters dropped or spelt out, as
/// courses' sites do to file names.
std::set<std::string> spellings_of(std::string_view name);

/// The number in "007", "7.0" or "Participant 7", as "7"; otherwise its name_key().
std::string id_key(std::string_view id);

/// With a key for one who has no namesake.
Student keyed(Student student);

/// A person is known by their name, since ids get renumbered. Namesakes add their login, id or place.
void give_keys(std::vector<Student>& students);

}  // namespace tankyard::arena
