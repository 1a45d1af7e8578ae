// Which of an attempt's bots plays.
#pragma once

#include "course/draft.hpp"

namespace tankyard::arena {

/// Where the teacher can say which of several bots plays.
enum class SettledBy { argument, roster, missing_roster };

/// Leaves the draft ready, undecided or rejected. `file` is the roster's, and may be empty.
void choose_bot(Draft& draft, const Attempt& attempt, SettledBy settled_by, const std::string& file = "");

/// Rejects the draft if the bot's parts cannot be gathered.
void set_bot(Draft& draft, const Candidate& bot, const Attempt& attempt);

/// Those that the roster's `file` names: by path or the end of one, by folder, or by class.
std::vector<const Candidate*> candidates_named(const Attempt& attempt, const std::string& file);

}  // namespace tankyard::arena
