// The results database, whose format docs/database.md gives. It keeps every battle that was ever added, and
// the plan of the latest tournament, which says which of them count.
#pragma once

#include <functional>

#include "tournament/schedule/scheduled_battle.hpp"
#include "tournament/store/sqlite.hpp"

namespace tankyard::arena {

/// A plan's rows in the database.
struct PlanIds {
    uint64_t conditions = 0;
    /// By entrant.
    std::vector<uint64_t> entrants;
};

class Database {
public:
    /// To read is to see the file as it was on opening, whatever is added meanwhile.
    enum class Access { read, write };

    /// InputError if the file is foreign, newer or plainly damaged, or for reading holds no tournament.
    Database(const std::filesystem::path& path, Access access);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    /// Whether there is nothing at the path, or an empty file.
    static bool is_unused(const std::filesystem::path& path);

    /// Reads the whole file. InputError if its structure is damaged.
    void check_pages() const;

    /// False for a new file.
    bool has_plan() const;
    Plan plan() const;
    PlanIds plan_ids() const;
    Conditions conditions(uint64_t id) const;
    StoredEntrant entrant(uint64_t id) const;

    /// Runs `changes`, which are kept all or not at all.
    void transact(const std::function<void()>& changes);
    /// Inside transact(). Makes the tables in a new file.
    PlanIds set_plan(const Plan& plan);
    /// From now on, readers and this writer do not wait for each other.
    void share();

    const Connection& connection() const { return connection_; }

private:
    void check_identity() const;

    Connection connection_;
    bool shared_ = false;
};

}  // namespace tankyard::arena
