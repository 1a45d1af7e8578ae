#include "tournament/publish/participants.hpp"

#include <map>
#include <set>

#include "course/roster/name_keys.hpp"
#include "tournament/publish/public_names.hpp"

namespace tankyard::arena {

std::vector<Participant> participants_of(const std::vector<StoredEntrant>& entrants,
                                         const std::vector<Rejection>& rejected, PageNames& pages) {
    std::multimap<std::string, Participant> by_name;
    std::set<std::string> keys;
    const auto add = [&](Participant one) {
        std::vector<Student> students = one.submission->students;
        if (students.empty()) students.emplace_back().key = entry_key(one.entry, *one.submission);
        for (const Student& student : students) {
            one.student = student;
            if (student.name.empty()) one.student.name = student.login.empty() ? one.entry : student.login;
            // An old database may have two rows for one person, and neither may replace the other's page.
            while (!keys.insert(one.student.key).second) one.student.key += '\n' + one.entry;
            by_name.emplace(name_key(one.student.name) + ' ' + one.student.key, one);
        }
    };
    for (size_t index = 0; index < entrants.size(); ++index)
        add({{}, entrants[index].name, &entrants[index].submission, index});
    for (const Rejection& rejection : rejected)
        add({{}, rejection.name, &rejection.submission, std::nullopt, &rejection});

    std::vector<Participant> participants;
    std::vector<PageNames::Owner> owners;
    for (const auto& [order, participant] : by_name) {
        participants.push_back(participant);
        owners.push_back(participant.page_owner());
    }
    pages.note_run(owners);
    for (Participant& participant : participants) participant.page = pages.file_for(participant.page_owner());
    return participants;
}

std::vector<Participant> participants_of(const std::vector<StoredEntrant>& entrants,
                                         const std::vector<Rejection>& rejected) {
    PageNames pages(false);
    return participants_of(entrants, rejected, pages);
}

std::string status_of(const Participant& participant) {
    if (participant.rejection) return std::string(public_reason(*participant.rejection));
    return participant.submission->fell_back ? "Played an earlier version" : "Played";
}

}  // namespace tankyard::arena
