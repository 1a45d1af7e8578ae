#pragma once

#include <string>
#include <vector>

namespace tankyard::arena {

/// Names the files that were probably handed in as entries but are no bots, in each of `arguments` that is a
/// folder of entries. Their authors would otherwise be missing from the table without a word.
void warn_of_stray_files(const std::vector<std::string>& arguments);

}  // namespace tankyard::arena
