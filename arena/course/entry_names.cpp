#include "course/entry_names.hpp"

#include <algorithm>

#include "course/sorting.hpp"
#include "loading/naming.hpp"

namespace tankyard::arena {

void name_entries(std::vector<Draft>& drafts) {
    std::vector<Draft*> by_row(drafts.size());
    std::ranges::transform(drafts, by_row.begin(), [](Draft& draft) { return &draft; });
    sort_keeping_ties(by_row, &Draft::row);
    std::vector<BotArgument> arguments;
    for (const Draft* draft : by_row) {
        const std::vector<Student>& students = draft->entry.submission.students;
        const auto shares_display_name = [&](const Student& one) {
            return one.display_name == students.front().display_name;
        };
        std::string& label = arguments.emplace_back(draft->argument).label;
        if (students.size() == 1 && !students.front().name.empty()) label = students.front().name;
        if (!students.empty() && !students.front().display_name.empty() &&
            std::ranges::all_of(students, shares_display_name))
            label = students.front().display_name;
    }
    const std::vector<EntrantNames> names = name_entrants(arguments);
    for (size_t index = 0; index < names.size(); ++index) by_row[index]->entry.names = names[index];
}

}  // namespace tankyard::arena
