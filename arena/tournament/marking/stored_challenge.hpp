// A challenge's runs in a results database: enough to mark, publish and merge them without any other file.
#pragma once

#include "tournament/marking/challenge_run.hpp"
#include "tournament/store/merge.hpp"

namespace tankyard::arena {

/// Inside Database::transact(). Makes it the latest run, keeps its bots, and numbers its new versions.
void store_challenge_run(Database& database, const ChallengeRun& run);

/// Whether the last run in the file was a challenge's, not a tournament's.
bool ends_with_challenge(const Database& database);

/// The latest, with its bots, limits and isolation. InputError if there is none, or it is damaged.
ChallengeRun stored_challenge_run(const Database& database);

struct EarlierCandidates {
    /// When the run began, as Run::date.
    std::string date;
    /// The last tournament's run before it; 0 for none.
    int after_run = 0;
    std::vector<StoredEntrant> entrants;
};

/// Of each of the file's runs of a challenge, the latest first.
std::vector<EarlierCandidates> earlier_candidates(const Database& database);

/// As merge_databases(), for files that end with the same run of a challenge.
MergeResult merge_challenges(const std::filesystem::path& output,
                             const std::vector<std::filesystem::path>& inputs);

}  // namespace tankyard::arena
