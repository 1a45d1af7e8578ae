// Battles as rows of the database.
#pragma once

#include "tournament/store/database.hpp"

namespace tankyard::arena {

/// Whether to read each round's scores, which are most of the file.
enum class Detail { totals, rounds };

/// Gives the stored battles in order of id, with the database's own ids in their lineups and no names.
/// InputError for one that is damaged.
class BattleReader {
public:
    BattleReader(const Database& database, Detail detail, uint64_t first_id = 0);

    /// Null after the last. Valid until the next call.
    StoredBattle* next();
    /// The id of that battle's conditions.
    uint64_t conditions() const { return conditions_; }

private:
    void read_side();
    void read_rounds();
    InputError damaged() const;

    const Connection& connection_;
    Statement battles_;
    Statement sides_;
    Statement faults_;
    std::optional<Statement> rounds_;
    StoredBattle battle_;
    uint64_t conditions_ = 0;
};

class BattleInserter {
public:
    enum class Added { yes, was_there, differs };

    /// A battle whose id is taken gets a new one above `scheduled`.
    BattleInserter(const Database& database, PlanIds ids, uint64_t scheduled);

    /// Inside Database::transact(). A battle that is there already stays as it is.
    Added add(const StoredBattle& battle);

private:
    void add_details(uint64_t id, const StoredBattle& battle);

    const Connection& connection_;
    PlanIds ids_;
    uint64_t scheduled_;
    Statement add_battle_;
    Statement find_battle_;
    Statement last_id_;
    Statement add_side_;
    Statement add_fault_;
    Statement add_rounds_;
};

/// Reads every page and every battle. InputError if any is damaged.
void check_database(const Database& database);

/// Visits, in order of id, the stored battles with these conditions and only these entrants, whose numbers
/// are then in the lineups.
void for_each_battle(const Database& database, const PlanIds& ids, Detail detail,
                     const std::function<void(const StoredBattle&)>& visit);

}  // namespace tankyard::arena
