// What a row says of an entry.
#pragma once

#include "course/contents/attempt.hpp"

namespace tankyard::arena {

/// The first few, and how many more there are.
std::string some_of(std::vector<std::string> names);

/// Each file without its folders, unless two would then be alike.
std::vector<std::string> short_names(const std::vector<std::string>& files);

/// How to mend a file that looks like an entry but is no bot, such as lee.7z; empty for any other.
std::string cure_for_stray(const std::filesystem::path& file);

/// The reason if it is made for Tank Royale or written in Kotlin; otherwise empty.
std::string other_game_in(const Attempt& attempt);

/// For an attempt with no candidates.
std::string why_no_bot(const Attempt& attempt);

/// Why the `newer` attempts do not count, or else that the `others`, all older, do not.
std::vector<std::string> notes_on_uploads(const Attempt& chosen, const std::vector<const Attempt*>& newer,
                                          size_t others);

/// What else was handed in beside the bot that plays, and why it does not.
std::vector<std::string> notes_on_choice(const Candidate& chosen, const Attempt& attempt);

}  // namespace tankyard::arena
