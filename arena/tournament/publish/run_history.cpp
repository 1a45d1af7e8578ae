#include "tournament/publish/run_history.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "course/roster/name_keys.hpp"
#include "support/text.hpp"

namespace tankyard::arena {
namespace {

/// A run tells namesakes apart only while it has both, so their keys change as one comes or goes. This gives
/// each the key that they first had, by their name together with their login or id.
class StudentTracker {
public:
    void follow(Plan& plan) {
        std::vector<Student*> students;
        const auto note = [&](auto& entry) {
            for (Student& student : entry.submission.students) students.push_back(&student);
        };
        std::ranges::for_each(plan.entrants, note);
        std::ranges::for_each(plan.rejected, note);

        std::set<std::string> taken;
        std::vector<Student*> unknown;
        for (Student* student : students) {
            if (!take_known_key(*student, taken)) unknown.push_back(student);
        }
        for (Student* student : unknown) {
            while (!taken.insert(student->key).second) student->key += '+';
        }
        for (const Student* student : students) {
            for (const std::string& trace : traces_of(*student)) keys_[trace] = student->key;
        }
    }

private:
    static std::vector<std::string> traces_of(const Student& student) {
        const std::string name = name_key(student.name);
        std::vector<std::string> traces;
        if (!student.login.empty()) traces.push_back(name + '@' + student.login);
        if (!student.id.empty()) traces.push_back(name + '/' + student.id);
        return traces;
    }

    bool take_known_key(Student& student, std::set<std::string>& taken) const {
        for (const std::string& trace : traces_of(student)) {
            const auto known = keys_.find(trace);
            if (known == keys_.end() || !taken.insert(known->second).second) continue;
            student.key = known->second;
            return true;
        }
        return false;
    }

    std::map<std::string, std::string> keys_;
};

}  // namespace

std::vector<Plan> plans_of_runs(Database& database) {
    const int selected = database.run().number;
    StudentTracker tracker;
    std::vector<Plan> plans;
    for (const Run& run : database.runs()) {
        if (static_cast<size_t>(run.number) != plans.size() + 1)
            throw database.connection().damaged("a run is missing");
        database.select_run(run.number);
        tracker.follow(plans.emplace_back(database.plan()));
    }
    database.select_run(selected);
    return plans;
}

std::string entry_key(const std::string& name, const Submission& submission) {
    std::set<std::string> keys;
    for (const Student& student : submission.students) keys.insert(student.key);
    if (keys.empty()) return (submission.file.empty() ? "bot\n" : "file\n") + name;
    return "students\n" + joined({keys.begin(), keys.end()}, "\n");
}

std::optional<int> league_before(const std::vector<Plan>& runs, int cup) {
    const auto plan_of = [&](int run) -> const Plan& { return runs.at(static_cast<size_t>(run - 1)); };
    if (!plan_of(cup).format().eliminates) return std::nullopt;
    std::set<std::string> keys;
    for (const StoredEntrant& entrant : plan_of(cup).entrants)
        keys.insert(entry_key(entrant.name, entrant.submission));
    const auto is_in_cup = [&](const StoredEntrant& entrant) {
        return keys.contains(entry_key(entrant.name, entrant.submission));
    };
    for (int run = cup - 1; run >= 1; --run) {
        if (!plan_of(run).format().eliminates && std::ranges::any_of(plan_of(run).entrants, is_in_cup))
            return run;
    }
    return std::nullopt;
}

}  // namespace tankyard::arena
