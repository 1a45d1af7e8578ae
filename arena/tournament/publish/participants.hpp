// Who has a row in the grades and a page of feedback.
#pragma once

#include <optional>

#include "tournament/publish/page_names.hpp"
#include "tournament/schedule/plan.hpp"

namespace tankyard::arena {

/// A student, or an entry that is nobody's. It points into the lists that it was made from.
struct Participant {
    /// For an entry that is nobody's, only `name` and `key` are set. Those two are never empty.
    Student student;
    /// What the tables call their entry, which a group's members share.
    std::string entry;
    const Submission* submission = nullptr;
    /// One of these two is set. The first is an index into the entrants.
    std::optional<size_t> entrant{};
    const Rejection* rejection = nullptr;
    /// Their feedback's file.
    std::string page{};

    PageNames::Owner page_owner() const { return {student.key, student.name}; }
};

/// In the order of their names. `pages` may know earlier runs, and learns this one.
std::vector<Participant> participants_of(const std::vector<StoredEntrant>& entrants,
                                         const std::vector<Rejection>& rejected, PageNames& pages);
std::vector<Participant> participants_of(const std::vector<StoredEntrant>& entrants,
                                         const std::vector<Rejection>& rejected);

/// "Played", "Did not compile", "Handed in nothing".
std::string status_of(const Participant& participant);

}  // namespace tankyard::arena
