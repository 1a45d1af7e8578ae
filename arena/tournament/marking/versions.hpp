// Each different bot that has been a challenge's candidate is a numbered version in its database.
#pragma once

#include "tournament/marking/challenge_run.hpp"

namespace tankyard::arena {

struct Version {
    /// From 1.
    int number = 0;
    /// When it was first entered, in UTC, as "2026-01-31T09:30:00Z".
    std::string date;
    /// With the name that it had then.
    StoredEntrant entrant;
};

/// Inside Database::transact(). Does nothing if a version has the same content.
void add_version(Database& database, const Entrant& entrant);

/// Oldest first.
std::vector<Version> versions_in(const Database& database);

struct MarkedVersion {
    Version version;
    CandidateMarks marks;
    /// The place in the history of the last earlier version of its name, or else of the one before it.
    std::optional<size_t> previous;
};

/// The versions that have played all the battles of this challenge, oldest first.
std::vector<MarkedVersion> history_in(const Database& database, const Opposition& opposition);

/// The bot that FILE@N names, or @N in `database`; null for any other argument. Either may follow a LABEL=.
/// InputError if there is no such version.
EntrantPtr stored_version(const std::string& argument, const std::filesystem::path& database,
                          const PlayOptions& options);

using Admit = std::function<Admitted(const std::vector<std::string>&)>;

/// Takes the stored versions out of `arguments`, and has `admit` deal with the rest, unless only versions
/// were named. The versions come last.
Admitted admit_with_versions(const std::vector<std::string>& arguments, const std::filesystem::path& database,
                             const PlayOptions& options, const Admit& admit);

/// As admit_bots(), where a BOT may be a stored version.
std::vector<EntrantPtr> admit_bots_or_versions(const std::vector<std::string>& bots,
                                               const std::filesystem::path& database,
                                               const PlayOptions& options, const std::stop_token& stop = {});

}  // namespace tankyard::arena
