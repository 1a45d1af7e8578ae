// Battles as rows of the database.
#pragma once

#include "tournament/store/database.hpp"

namespace tankyard::arena {

/// Whether to read each round's scores and any stored replay, which are most of the file.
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
    std::optional<Statement> replays_;
    StoredBattle battle_;
    uint64_t conditions_ = 0;
    /// That battle's statistics as they are stored, side after side.
    std::string packed_stats_;
};

class BattleInserter {
public:
    enum class Added { yes, was_there, differs };

    /// What tells the battles of one lineup apart.
    enum class Key { repeat, seed };

    /// Battles are stored under the `own` conditions, unless they are there under those or the `unknown`. One
    /// whose id is taken gets a new one above `scheduled`.
    BattleInserter(const Database& database, PlanIds ids, uint64_t scheduled, Key key = Key::repeat);

    /// Gives the next number in lineups to this row of `entrants`.
    void add_entrant(uint64_t id) { ids_.entrants.push_back(id); }

    /// Inside Database::transact(). A battle that is there already stays as it is.
    Added add(const StoredBattle& battle);

private:
    void add_details(uint64_t id, const StoredBattle& battle, const std::vector<std::string>& stats);
    std::optional<Added> find(uint64_t conditions, const std::string& lineup, const StoredBattle& battle);

    const Connection& connection_;
    PlanIds ids_;
    uint64_t scheduled_;
    Key key_;
    Statement add_battle_;
    Statement find_battle_;
    Statement last_id_;
    Statement add_side_;
    Statement add_fault_;
    Statement add_rounds_;
    Statement add_replay_;
};

/// Reads every page and every battle. InputError if any is damaged.
void check_database(const Database& database);

using BattleVisitor = std::function<void(const StoredBattle&)>;

/// Visits the stored battles that count under these conditions, with the database's own ids in their lineups:
/// first the `own` in order of id, and then the others, which may repeat those.
void for_each_battle(const Database& database, const ConditionIds& ids, Detail detail,
                     const BattleVisitor& visit);

/// The same for the battles of only a plan's entrants, whose numbers are then in the lineups.
void for_each_battle(const Database& database, const PlanIds& ids, Detail detail, const BattleVisitor& visit);

}  // namespace tankyard::arena
