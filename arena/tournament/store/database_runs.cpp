// The database's history: each run's plan as rows.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "course/roster/name_keys.hpp"
#include "support/text.hpp"
#include "tournament/store/database.hpp"

namespace tankyard::arena {
namespace {

/// By the name of their entry.
using StudentsByEntry = std::map<std::string, std::vector<Student>>;

StudentsByEntry students_of_run(const Connection& connection, int run) {
    Statement rows(
        connection,
        "SELECT entry, name, id, login, display_name, key FROM run_students WHERE run = ? ORDER BY rowid");
    std::vector<std::string> entries;
    std::vector<Student> students;
    for (rows.run(run); rows.has_row(); rows.next()) {
        const auto text = [&](int column) { return printable(rows.text(column)); };
        entries.push_back(text(0));
        students.push_back({text(1), text(2), text(3), text(4), text(5)});
    }
    // Version 2 stored no keys.
    if (!students.empty() && students.front().key.empty()) give_keys(students);
    StudentsByEntry by_entry;
    for (size_t i = 0; i < students.size(); ++i) by_entry[entries[i]].push_back(students[i]);
    return by_entry;
}

/// From the columns file, note and flags, which begin at `column`.
Submission submission_in(const Statement& row, int column, const std::vector<Student>& students) {
    std::vector<std::string> flags = split(printable_lines(row.text(column + 2)), '\n');
    std::erase(flags, "");
    return {students, printable(row.text(column)), printable_lines(row.text(column + 1)), flags};
}

const Format* format_in(const Statement& row, int column) {
    return all_formats().at(row.choice(column, format_names()));
}

Pairings pairings_in(const Statement& row) {
    Pairings pairings;
    pairings.format = format_in(row, 0);
    pairings.battles = row.integer(1, 1, max_battles_per_pairing);
    pairings.stages = row.integer(2, pairings.format->has_stage_count ? 1 : 0, max_swiss_stages);
    pairings.melee_size = row.integer(3, 2, max_melee_size);
    const int if_it_eliminates = pairings.format->eliminates ? 1 : 0;
    pairings.seeded = row.integer(4, 0, if_it_eliminates) != 0;
    pairings.third_place = row.integer(5, 0, if_it_eliminates) != 0;
    return pairings;
}

/// The table counts from 1, as `run_entrants` does.
Bracket draws_of(const Connection& connection, int run) {
    Statement rows(connection,
                   "SELECT stage, first, ifnull(second, 0) AS second, first_repeat FROM run_matches "
                   "WHERE run = ? ORDER BY stage, position");
    Bracket bracket;
    for (rows.run(run); rows.has_row(); rows.next()) {
        bracket.resize(static_cast<size_t>(rows.integer(0, 1, max_swiss_stages)));
        BracketMatch& match = bracket.back().emplace_back();
        match.first = static_cast<size_t>(rows.integer(1, 1, max_entrants) - 1);
        if (const int second = rows.integer(2, 0, max_entrants))
            match.second = static_cast<size_t>(second - 1);
        match.first_repeat = rows.integer(3, 0, max_first_repeat);
    }
    return bracket;
}

std::vector<Run> runs_between(const Connection& connection, int first, int last) {
    Statement rows(connection,
                   "SELECT id, date, title, format, (SELECT count(*) FROM run_entrants WHERE run = runs.id), "
                   "(SELECT isolation FROM conditions WHERE id = runs.conditions) AS isolation "
                   "FROM runs WHERE id BETWEEN ? AND ? ORDER BY id");
    std::vector<Run> runs;
    for (rows.run(first, last); rows.has_row(); rows.next()) {
        runs.push_back({rows.integer(0, 1, INT32_MAX), printable(rows.text(1)), printable(rows.text(2)),
                        format_in(rows, 3), rows.bits(4),
                        static_cast<Isolation>(rows.choice(5, isolation_names))});
    }
    return runs;
}

/// 0 if there is none.
int latest_run(const Connection& connection) {
    Statement last(connection, "SELECT max(id) AS run FROM runs");
    last.run();
    return last.integer(0, 0, INT32_MAX - 1);
}

void add_run(const Connection& connection, const Plan& plan, uint64_t conditions) {
    const Pairings& pairings = plan.pairings;
    Statement(
        connection,
        "INSERT INTO runs (date, title, conditions, format, battles, stages, melee_size, shards, seeded, "
        "third_place) VALUES (strftime('%Y-%m-%dT%H:%M:%SZ', 'now'), ?, ?, ?, ?, ?, ?, ?, ?, ?)")
        .run(plan.title, conditions, pairings.format->name, pairings.battles, pairings.stages,
             pairings.melee_size, plan.shards, pairings.seeded, pairings.third_place);
}

void set_entries(const Connection& connection, int run, const Plan& plan, const PlanIds& ids) {
    Statement(connection, "DELETE FROM run_entrants WHERE run = ?").run(run);
    Statement(connection, "DELETE FROM run_rejections WHERE run = ?").run(run);
    Statement(connection, "DELETE FROM run_students WHERE run = ?").run(run);
    Statement add_student(connection, "INSERT INTO run_students VALUES (?, ?, ?, ?, ?, ?, ?)");
    // Gives the first, whom the entry's own row names.
    const auto add_students = [&](const std::string& entry, const Submission& given) {
        for (const Student& student : given.students)
            add_student.run(run, entry, student.name, student.id, student.login, student.display_name,
                            student.key);
        return given.students.empty() ? Student{} : given.students.front();
    };
    Statement add_entrant(
        connection,
        "INSERT INTO run_entrants (run, position, entrant, owner, course_id, file, note, flags, "
        "fell_back, alias) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (size_t i = 0; i < plan.entrants.size(); ++i) {
        const Submission& given = plan.entrants[i].submission;
        const Student first = add_students(plan.entrants[i].name, given);
        add_entrant.run(run, i + 1, ids.entrants[i], first.name, first.id, given.file, given.note,
                        joined(given.flags, "\n"), given.fell_back, given.alias);
    }
    Statement add_rejection(
        connection,
        "INSERT INTO run_rejections (run, position, name, reason, owner, course_id, file, note, "
        "flags, absent, undecided) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (size_t i = 0; i < plan.rejected.size(); ++i) {
        const auto& [name, reason, given, status] = plan.rejected[i];
        const Student first = add_students(name, given);
        add_rejection.run(run, i + 1, name, reason, first.name, first.id, given.file, given.note,
                          joined(given.flags, "\n"), status == EntryStatus::absent,
                          status == EntryStatus::undecided);
    }
}

}  // namespace

std::vector<Run> Database::runs() const {
    return runs_between(connection_, 1, INT32_MAX);
}

void Database::select_run(int number) {
    if (runs_between(connection_, number, number).empty()) {
        throw InputError(fmt::format("{} has no run {}; `tankyard rankings DB --runs` lists its {}",
                                     connection_.name(), number, counted(runs().size(), "run")));
    }
    selected_run_ = number;
}

int Database::selected_run() const {
    const int number = selected_run_ != 0 ? selected_run_ : latest_run(connection_);
    if (number != 0) return number;
    throw InputError(connection_.name() + " holds no tournament; `tankyard tournament --db FILE` stores one");
}

Run Database::run() const {
    const int number = selected_run();
    return runs_between(connection_, number, number).at(0);
}

PlanIds Database::plan_ids() const {
    const int number = selected_run();
    Statement row(connection_, "SELECT conditions FROM runs WHERE id = ?");
    row.run(number);
    PlanIds ids{condition_ids(conditions(row.bits(0))), {}};
    Statement entrants(connection_,
                       "SELECT entrant FROM run_entrants WHERE run = ? ORDER BY position LIMIT ?");
    for (entrants.run(number, max_entrants + 1); entrants.has_row(); entrants.next())
        ids.entrants.push_back(entrants.bits(0));
    if (ids.entrants.size() < 2 || ids.entrants.size() > max_entrants) {
        throw connection_.damaged("its number of entrants is out of range");
    }
    return ids;
}

Plan Database::plan() const {
    const Run stored = run();
    Statement row(connection_,
                  "SELECT format, battles, stages, melee_size, seeded, third_place, shards "
                  "FROM runs WHERE id = ?");
    row.run(stored.number);
    Plan plan;
    plan.pairings = pairings_in(row);
    plan.conditions = conditions(plan_ids().conditions.own).conditions;
    plan.shards = row.integer(6, 1, max_shards);
    plan.isolation = stored.isolation;
    plan.title = stored.title;
    plan.stored_draws = draws_of(connection_, stored.number);
    if (plan.pairings.third_place && stored.entrants < 4) throw connection_.damaged("entrants are missing");

    StudentsByEntry students = students_of_run(connection_, stored.number);
    Statement entrants(connection_,
                       "SELECT entrant, fell_back, file, note, flags, alias FROM run_entrants "
                       "WHERE run = ? ORDER BY position");
    for (entrants.run(stored.number); entrants.has_row(); entrants.next()) {
        StoredEntrant& added = plan.entrants.emplace_back(entrant(entrants.bits(0)));
        added.submission = submission_in(entrants, 2, students[added.name]);
        added.submission.fell_back = entrants.integer(1) != 0;
        added.submission.alias = printable(entrants.text(5));
    }
    Statement rejections(connection_,
                         "SELECT name, reason, absent, undecided, file, note, flags FROM run_rejections "
                         "WHERE run = ? ORDER BY position");
    for (rejections.run(stored.number); rejections.has_row(); rejections.next()) {
        const std::string name = printable(rejections.text(0));
        plan.rejected.push_back({name, printable_lines(rejections.text(1)),
                                 submission_in(rejections, 4, students[name]),
                                 rejections.integer(2) != 0   ? EntryStatus::absent
                                 : rejections.integer(3) != 0 ? EntryStatus::undecided
                                                              : EntryStatus::rejected});
    }
    return plan;
}

/// A rejection's reason may be worded differently each time, and a title need not be repeated.
bool Database::is_resumed_by(const Plan& plan, const PlanIds& ids) const {
    if (latest_run(connection_) == 0) return false;
    const Plan latest = this->plan();
    const PlanIds latest_ids = plan_ids();
    return latest_ids.conditions.own == ids.conditions.own && latest_ids.entrants == ids.entrants &&
           latest.pairings == plan.pairings && latest.shards == plan.shards &&
           (plan.title.empty() || plan.title == latest.title) &&
           std::ranges::equal(latest.rejected, plan.rejected, {}, &Rejection::name, &Rejection::name);
}

PlanIds Database::set_plan(const Plan& plan) {
    selected_run_ = 0;
    const StoredConditions own{plan.conditions, plan.isolation, Purpose::tournament};
    add_conditions(own);
    PlanIds ids{condition_ids(own), {}};
    for (const StoredEntrant& stored : plan.entrants) ids.entrants.push_back(add_entrant(stored));
    if (!is_resumed_by(plan, ids)) add_run(connection_, plan, ids.conditions.own);
    selected_run_ = latest_run(connection_);
    set_entries(connection_, selected_run_, plan, ids);
    add_draws(plan.stored_draws);
    return ids;
}

void Database::add_draws(const Bracket& bracket) {
    const int run = selected_run();
    Statement add(connection_, "INSERT OR IGNORE INTO run_matches VALUES (?, ?, ?, ?, nullif(?, 0), ?)");
    for (size_t stage = 0; stage < bracket.size(); ++stage) {
        size_t position = 0;
        for (const BracketMatch& match : bracket[stage])
            add.run(run, stage + 1, ++position, match.first + 1, match.second ? *match.second + 1 : 0,
                    match.first_repeat);
    }
}

}  // namespace tankyard::arena
