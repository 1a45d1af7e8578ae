#include "tournament/course/enrolment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>

#include "course/name_keys.hpp"
#include "loading/naming.hpp"
#include "support/text.hpp"
#include "system/log.hpp"

namespace tankyard::arena {
namespace {

/// An entrant or a rejection.
struct ClassEntry {
    std::string name;
    Submission submission;
    std::optional<size_t> student{};
};

class StudentMatcher {
public:
    StudentMatcher(std::vector<ClassEntry>& entries, const std::vector<RosterRow>& students)
        : entries_(entries), taken_(students.size()), doubtful_(students.size()) {
        for (size_t index = 0; index < students.size(); ++index) {
            for (const std::string& key : students[index].name_keys) by_name_[key].insert(index);
            for (const std::string& key : students[index].login_keys) by_login_[key].insert(index);
            for (const std::string& key : students[index].id_keys) by_id_[key].insert(index);
        }
    }

    /// The surest evidence first. An id alone comes late, since Moodle's is not the one that a school gives.
    void match_all() {
        match([&](const ClassEntry& entry) {
            Students both = with_id(entry);
            const Students namesakes = with_name(entry);
            std::erase_if(both, [&](size_t student) { return !namesakes.contains(student); });
            return both;
        });
        match([&](const ClassEntry& entry) { return with_login(entry); });
        match([&](const ClassEntry& entry) { return with_name(entry); });
        match([&](const ClassEntry& entry) { return with_id(entry); });
        match([&](const ClassEntry& entry) { return after_assignment(entry); });
    }

    /// An entry that may be theirs or a namesake's; null if there is none.
    const ClassEntry* doubtful_entry(size_t student) const {
        return doubtful_[student] && !doubtful_[student]->student ? doubtful_[student] : nullptr;
    }

private:
    using Students = std::set<size_t>;
    using Index = std::map<std::string, Students>;

    static Students look_up(const Index& index, const std::string& key) {
        const auto found = index.find(key);
        return found == index.end() ? Students{} : found->second;
    }
    static std::string own_name(const ClassEntry& entry) {
        return entry.submission.students.empty() ? entry.name : entry.submission.students[0].name;
    }

    Students with_name(const ClassEntry& entry) const { return look_up(by_name_, name_key(own_name(entry))); }
    Students with_id(const ClassEntry& entry) const {
        return look_up(by_id_, id_key(entry.submission.students.empty() && entry.name.size() < 12 ? entry.name
                                      : entry.submission.students.empty()                         ? ""
                                                                          : entry.submission.students[0].id));
    }
    Students with_login(const ClassEntry& entry) const {
        const std::string& file = entry.submission.file;
        const Students by_file = look_up(by_login_, name_key(file.substr(0, file.find('/'))));
        return by_file.empty() ? look_up(by_login_, name_key(own_name(entry))) : by_file;
    }

    /// GitHub Classroom names a folder ASSIGNMENT-LOGIN, and both may have hyphens.
    Students after_assignment(const ClassEntry& entry) const {
        for (size_t dash = entry.name.find('-'); dash != std::string::npos;
             dash = entry.name.find('-', dash + 1)) {
            const std::string key = name_key(entry.name.substr(dash + 1));
            if (by_login_.contains(key)) return by_login_.at(key);
            const auto has_prefix = [&](const ClassEntry& other) {
                return other.name.starts_with(entry.name.substr(0, dash + 1));
            };
            if (by_name_.contains(key) && std::ranges::count_if(entries_, has_prefix) > 1)
                return by_name_.at(key);
        }
        return {};
    }

    void match(const std::function<Students(const ClassEntry&)>& candidates_for) {
        for (ClassEntry& entry : entries_) {
            if (entry.student) continue;
            Students candidates = candidates_for(entry);
            std::erase_if(candidates, [&](size_t student) { return taken_[student]; });
            for (const size_t student : candidates) doubtful_[student] = &entry;
            if (candidates.size() != 1) continue;
            entry.student = *candidates.begin();
            taken_[*entry.student] = true;
        }
    }

    std::vector<ClassEntry>& entries_;
    Index by_name_, by_login_, by_id_;
    std::vector<bool> taken_;
    std::vector<const ClassEntry*> doubtful_;
};

std::string public_name(const RosterRow& student, const std::string& otherwise) {
    return !student.display_name.empty() ? student.display_name
           : !student.name.empty()       ? student.name
                                         : otherwise;
}

Rejection absence_of(const RosterRow& student, const ClassEntry* doubtful) {
    Rejection absence{public_name(student, fmt::format("Row {} of the roster", student.row)),
                      "handed in nothing"};
    absence.submission = {{keyed({student.name, student.course_id, "", student.display_name})}, "", ""};
    absence.status = doubtful ? EntryStatus::undecided : EntryStatus::absent;
    if (doubtful) {
        absence.reason = fmt::format(
            "{} fits several rows of the roster; add a column \"id\" or \"entry\" that tells them apart",
            in_quotes(doubtful->submission.file.empty() ? doubtful->name : doubtful->submission.file));
    }
    return absence;
}

}  // namespace

EntrantPtr renamed(const Entrant& entrant, const std::string& name, Submission submission) {
    auto copy = std::make_shared<Entrant>(entrant);
    copy->name = name;
    copy->submission = std::move(submission);
    if (copy->members.size() == 1) copy->members.front().name = name;
    return copy;
}

void enrol(Admitted& roster, const std::vector<RosterRow>& students) {
    std::vector<ClassEntry> entries;
    entries.reserve(roster.entrants.size());
    for (const EntrantPtr& entrant : roster.entrants) entries.push_back({entrant->name, entrant->submission});
    for (const Rejection& rejection : roster.rejected)
        entries.push_back({rejection.name, rejection.submission});
    StudentMatcher matcher(entries, students);
    matcher.match_all();

    // Namesakes are numbered in the roster's order, whoever of them plays, so that each keeps a name from run
    // to run.
    std::vector<ClassEntry*> by_student(students.size());
    for (ClassEntry& entry : entries) {
        if (entry.student) by_student[*entry.student] = &entry;
    }
    UniqueNames names;
    std::vector<Rejection> absences;
    for (size_t index = 0; index < students.size(); ++index) {
        const RosterRow& student = students[index];
        if (ClassEntry* entry = by_student[index]) {
            entry->name = names.unique(public_name(student, entry->name));
            entry->submission.students = {keyed({student.name, student.course_id, "", student.display_name})};
        } else {
            absences.push_back(absence_of(student, matcher.doubtful_entry(index)));
            absences.back().name = names.unique(absences.back().name);
        }
    }
    for (ClassEntry& entry : entries) {
        if (entry.student) continue;
        entry.name = names.unique(entry.name);
        if (entry.submission.file.empty()) continue;
        log_warning(fmt::format("no row of the roster is left for {}, so it goes by {}",
                                in_quotes(entry.submission.file), in_quotes(entry.name)));
        entry.submission.note = trimmed("Not on the roster. " + entry.submission.note);
    }

    auto entry = entries.begin();
    for (EntrantPtr& entrant : roster.entrants) {
        entrant = renamed(*entrant, entry->name, entry->submission);
        ++entry;
    }
    for (Rejection& rejection : roster.rejected) {
        rejection.name = entry->name;
        rejection.submission = entry->submission;
        ++entry;
    }
    roster.rejected.insert(roster.rejected.end(), absences.begin(), absences.end());
}

}  // namespace tankyard::arena
