// The private folder: grades.xlsx for the teacher, and a page for each participant, whatever was marked.
#pragma once

#include <functional>

#include "tournament/publish/name_filter.hpp"
#include "tournament/publish/output_folder.hpp"
#include "tournament/publish/workbook.hpp"
#include "web/html.hpp"

namespace tankyard::arena {

inline constexpr const char* grades_file = "grades.xlsx";

/// One participant's results.
struct Marks {
    /// One for each of the Marking's columns, or none for all blank.
    std::vector<GradeCell> cells{};
    /// Under the page's heading: "Rank 3 of 17 in Winter Cup".
    Html place{};
    /// Before and after the messages about their entry.
    Html summary{};
    Html details{};
    bool has_viewer = false;
    /// What a site calls their entry; empty if none does.
    std::string shown_as{};
};

struct Marking {
    std::vector<GradeColumn> columns;
    /// A sentence for every row and page if battles are missing; otherwise empty.
    std::string unfinished;
    /// Whatever a bot said must pass through the filter on its way into the marks.
    std::function<Marks(const Participant&, const NameFilter&)> marks_of;
};

/// Each page holds all that it needs, and nothing private of another entry.
PublishedFiles private_files(const std::vector<Participant>& participants, const Marking& marking);

/// What was handed in, and why it did not play or what else was noted of it.
Html entry_messages_html(const Participant& participant, const NameFilter& filter);

}  // namespace tankyard::arena
