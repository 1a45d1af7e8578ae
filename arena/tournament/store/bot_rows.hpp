// The programs that played, kept in the database once for each content, so that any battle can be played
// again whatever became of their files.
#pragma once

#include <map>

#include "tournament/store/database.hpp"

namespace tankyard::arena {

/// Stores bots' code, trees, data and parameters unless they are there, and tells the user when the file
/// first comes to hold any. For use inside Database::transact().
class BotInserter {
public:
    explicit BotInserter(const Database& database) : connection_(database.connection()) {}

    void add(const Entrant& entrant);
    /// Does nothing if the other database lacks it too.
    void copy(const Database& from, const StoredEntrant& entrant);

private:
    void add_member(const Entrant& entrant, size_t number);
    void tell_if_first() const;

    const Connection& connection_;
    /// The hashes of files by what is in them, since many entrants may differ only in their parameters.
    std::map<std::string, std::string> known_files_;
};

/// The entrant's members, unnamed; none if they were never stored. InputError if they are damaged.
std::vector<BotProgram> stored_programs(const Database& database, const StoredEntrant& stored);

}  // namespace tankyard::arena
