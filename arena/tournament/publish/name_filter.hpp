// Keeps other students' names out of what a compiler, a bot or a file's path says to one of them.
#pragma once

#include <set>

#include "tournament/publish/participants.hpp"

namespace tankyard::arena {

/// It finds a name in any letter case and with any separators: "Ann Lee", "lee_ann", "AnnLee".
class NameFilter {
public:
    /// It hides their full names, and those of their ids and logins that are too long to be chance words.
    explicit NameFilter(const std::vector<Participant>& participants);

    /// With "[another student]" for each of those, and of `more`, that is not the reader's own. An alias in
    /// its place would tell whose that is to anyone who made their bot say the name.
    std::string filtered(std::string_view text, const Participant& reader,
                         const std::vector<std::string>& more = {}) const;

private:
    std::set<std::string> keys_;
};

}  // namespace tankyard::arena
