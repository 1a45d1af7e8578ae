// The programs that played, kept in the database once for each content, so that any battle can be played
// again whatever became of their files.
#pragma once

#include <map>

#include "runner/play.hpp"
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

/// Brings stored bots back, each once. What it gives is as untrusted as any other bot, and outlives it.
class StoredBots {
public:
    /// The database must outlive this. Release 1 kept no programs, so its entrants are looked for where they
    /// were, and admitted with `options`.
    StoredBots(const Database& database, PlayOptions options);

    /// InputError if it is damaged, or was never stored and is gone or has changed.
    /// `limits` are those that it must then load within, if they are not the options'.
    EntrantPtr entrant(const StoredEntrant& stored, const std::optional<Limits>& limits = {});

private:
    std::vector<BotProgram> read_members(const StoredEntrant& stored) const;
    std::vector<BotProgram> find_members(const StoredEntrant& stored, const Limits& limits) const;

    const Database& database_;
    PlayOptions options_;
    /// By content hash.
    std::map<std::string, std::vector<BotProgram>> members_;
};

}  // namespace tankyard::arena
