// The public site. Nothing here may read a spec, a fault's detail, or a submission beyond its fell_back.
#pragma once

#include "tournament/publish/chosen_battles.hpp"
#include "tournament/publish/output_folder.hpp"

namespace tankyard::arena {

PublishedFiles site_files(const PublishedRun& published, const std::vector<ChosenBattle>& battles);

/// Why an entry did not play, in words that quote nothing of it.
std::string_view public_reason(const Rejection& rejection);

}  // namespace tankyard::arena
