// Keeps different entries' Java classes apart.
#pragma once

#include <set>

#include "course/downloads.hpp"
#include "course/draft.hpp"

namespace tankyard::arena {

/// Java finds classes by their names, in all the folders around. So a robot that would find another
/// student's is copied out, with only the files that are its own or are there for all.
class ClassSeparator {
public:
    /// The downloads' hand-ins must have their owners.
    explicit ClassSeparator(const std::vector<Download>& downloads);

    /// A student's robot may not use a robot that is nobody's, either.
    void keep_apart(Draft& draft, const std::vector<Upload>& own, bool is_students) const;

private:
    std::set<std::filesystem::path> students_files_;
};

}  // namespace tankyard::arena
