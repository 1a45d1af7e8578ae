// Which of a student's uploads counts: the latest that holds a bot, unless the roster names another's file.
#pragma once

#include "course/attempts.hpp"
#include "course/people.hpp"

namespace tankyard::arena {

struct ChosenUpload {
    const HandIn* hand_in = nullptr;
    const Attempt* attempt = nullptr;
    /// The roster's `file`, if it is to choose among the attempt's bots.
    std::string file{};
    /// Why the other uploads do not count.
    std::vector<std::string> notes{};
};

/// The person must have a hand-in.
ChosenUpload choose_upload(const Person& person, const Roster& roster, Attempts& attempts);

}  // namespace tankyard::arena
