// An entry while it is being decided.
#pragma once

#include "course/contents/attempt.hpp"
#include "loading/entries/entries.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace tankyard::arena {

/// An entry, with what is needed until it has been named and prepared.
struct Draft {
    Entry entry;
    size_t position = 0;
    /// Names it if no student does.
    BotArgument argument{};
    /// The first of its students' rows; after them all if it has none.
    size_t row = SIZE_MAX;
    /// The jar or class of the same robot, for when its source does not compile. Its path may be empty.
    HandedFile built{};

    void add_notes(const std::vector<std::string>& sentences) {
        std::string& note = entry.submission.note;
        for (const std::string& sentence : sentences) note += (note.empty() ? "" : " ") + sentence;
    }

    void reject(const InputError& error) {
        entry.status = EntryStatus::rejected;
        entry.reason = printable_lines(error.what());
    }
};

}  // namespace tankyard::arena
