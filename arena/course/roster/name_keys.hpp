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

/// In lower case, and with each accent joined to its letter.
std::string case_folded(std::string_view text);

/// "Ann Lee" for "Lee, Ann".
std::string given_name_first(const std::string& name);

/// The number in "007", "7.0" or "#7", as "7"; any other id in lower case.
std::string id_key(std::string_view id);

/// A person is known by their name, since ids get renumbered. Namesakes add '@' and their login, or else '/'
/// and their id, or else '#' and their place.
void give_keys(std::vector<Student>& students);

}  // namespace tankyard::arena
