// The public site. Nothing here may read a run's private_plan(), a battle's id, seed or hash, or a fault.
#pragma once

#include "tournament/publish/chosen_battles.hpp"
#include "tournament/publish/output_folder.hpp"

namespace tankyard::arena {

PublishedFiles site_files(const PublishedRun& published, const std::vector<ChosenBattle>& battles);

}  // namespace tankyard::arena
