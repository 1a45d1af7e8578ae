// What is for one entrant's eyes, or the teacher's.
#pragma once

#include "tournament/publish/chosen_battles.hpp"
#include "tournament/publish/output_folder.hpp"

namespace tankyard::arena {

/// Anyone who entered or is on the roster.
struct Participant {
    std::string name;
    Submission submission;
    /// One of these two is null.
    const Standing* standing = nullptr;
    const Rejection* rejection = nullptr;
    /// Their feedback's file.
    std::string page{};

    const std::string& own_name() const {
        return submission.students.empty() || submission.students[0].name.empty()
                   ? name
                   : submission.students[0].name;
    }
};

/// A page for each participant, which holds all that it needs and nothing of another's; and grades.xlsx.
PublishedFiles feedback_files(const PublishedRun& published, const std::vector<ChosenBattle>& battles);

/// The bytes of a workbook with a row for each.
std::string grades_workbook(const PublishedRun& published, const std::vector<Participant>& participants);

/// What it does worse than the field, each with a way to mend it.
std::vector<std::string> weaknesses_of(const PublishedRun& published, const Standing& row);

}  // namespace tankyard::arena
