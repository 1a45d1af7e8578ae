// A ChallengeRun as the database keeps it.
#pragma once

#include "tournament/marking/challenge_run.hpp"
#include "tournament/store/json.hpp"

namespace tankyard::arena {

Json json_of(const ChallengeRun& run);

/// Gives a stored bot's code.
using FindBot = std::function<EntrantPtr(const StoredEntrant&)>;

/// Nothing if the text is damaged.
std::optional<ChallengeRun> challenge_run_from(std::string_view text, const FindBot& find);

/// Only its candidates, without their code.
std::optional<std::vector<StoredEntrant>> candidates_from(std::string_view text);

}  // namespace tankyard::arena
