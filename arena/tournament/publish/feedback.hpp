// A tournament's grades, and what each student is told of it.
#pragma once

#include "tournament/publish/chosen_battles.hpp"
#include "tournament/publish/private_files.hpp"

namespace tankyard::arena {

struct FeedbackSources {
    /// The run that the grades go by, and those of its battles that can be watched.
    const PublishedRun& graded;
    const std::vector<ChosenBattle>& battles;
    /// A knockout that followed it, whose results are added to its own; or null.
    const PublishedRun* cup;
    /// All the database's, oldest first.
    const std::vector<Plan>& runs;
    const PublicNames& names;
    const Database& database;
};

PublishedFiles feedback_files(const FeedbackSources& sources);

}  // namespace tankyard::arena
