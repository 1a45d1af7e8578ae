// The results database, whose format docs/database.md gives. It keeps every battle that was ever added, the
// bots that played, and the plan of each run, which says which battles count for it.
#pragma once

#include <functional>

#include "tournament/schedule/scheduled_battle.hpp"
#include "tournament/store/sqlite.hpp"

namespace tankyard::arena {

/// The command whose battles they are. Each has its own, so one file may serve all.
enum class Purpose { tournament, compare, tune, challenge };

/// A row of the table `conditions`.
struct StoredConditions {
    Conditions conditions;
    Isolation isolation = Isolation::sandboxed;
    Purpose purpose = Purpose::tournament;

    bool operator==(const StoredConditions&) const = default;
};

/// The rows of `conditions` whose battles count together. 0 stands for none.
struct ConditionIds {
    uint64_t own = 0;
    /// The same but for an unknown isolation: battles of release 1.
    uint64_t unknown = 0;
    /// For a trusted run only: the same but sandboxed. Those without a fault count, since the sandbox changed
    /// nothing that it knows of.
    uint64_t sandboxed = 0;
};

/// A plan's rows in the database.
struct PlanIds {
    ConditionIds conditions;
    /// By entrant.
    std::vector<uint64_t> entrants;
};

/// A line of the file's history.
struct Run {
    /// From 1.
    int number = 0;
    /// When it began, in UTC, as "2026-01-31T09:30:00Z". Empty for a run of release 1.
    std::string date;
    std::string title;
    const Format* format = &round_robin_format();
    size_t entrants = 0;
    Isolation isolation = Isolation::unknown;
};

class Database {
public:
    /// To read is to see the file as it was on opening, whatever is added meanwhile. A writer may read only
    /// from its first transact() on.
    enum class Access { read, write };

    /// InputError if the file is foreign, newer or plainly damaged, or for reading holds nothing.
    Database(const std::filesystem::path& path, Access access);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    /// Whether the path has no database with tables in it yet. InputError if it has something else.
    static bool is_unused(const std::filesystem::path& path);

    /// Reads the whole file. InputError if its structure is damaged.
    void check_pages() const;

    /// Oldest first; none if only `compare` or `tune` has used the file.
    std::vector<Run> runs() const;
    /// Chooses the run that run(), plan() and plan_ids() give, which is otherwise the latest. InputError if
    /// there is no such run.
    void select_run(int number);
    void select_latest_run() { selected_run_ = 0; }
    /// These three throw InputError if there is no run at all.
    Run run() const;
    Plan plan() const;
    PlanIds plan_ids() const;

    StoredConditions conditions(uint64_t id) const;
    ConditionIds condition_ids(const StoredConditions& wanted) const;
    /// With no submission, which belongs to a run.
    StoredEntrant entrant(uint64_t id) const;

    /// Runs `changes`, which are kept all or not at all, together with the migration of an older file.
    void transact(const std::function<void()>& changes);
    bool was_migrated() const { return was_migrated_; }
    /// Inside transact(). These give the row's id, and add it unless it is there.
    uint64_t add_conditions(const StoredConditions& wanted);
    uint64_t add_entrant(const StoredEntrant& entrant);
    /// Inside transact(). Makes the plan the latest run: a new one, unless it resumes that which is.
    PlanIds set_plan(const Plan& plan);
    /// Inside transact(). Stores who meets whom in the stages that the selected run lacks.
    void add_draws(const Bracket& bracket);

    /// From now on, readers and this writer do not wait for each other, if the file system allows that.
    void share();
    bool is_shared() const { return shared_; }

    const Connection& connection() const { return connection_; }

private:
    void check_identity() const;
    /// Gives the version that the file had.
    int64_t migrate();
    int selected_run() const;
    bool is_resumed_by(const Plan& plan, const PlanIds& ids) const;

    Connection connection_;
    /// 0 for the latest.
    int selected_run_ = 0;
    bool is_current_ = false;
    bool was_migrated_ = false;
    bool shared_ = false;
};

}  // namespace tankyard::arena
