// Where the arena's own files are, found from the running program, in a build folder or an installation.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace tankyard::arena {

/// libexec/tankyard: the helper programs, and the samples under bots/.
std::filesystem::path libexec_folder();

/// The folder that holds the SDK's tankyard/bot.hpp.
std::filesystem::path sdk_include_folder();

/// The plugin or the tree of the sample with this name, whether or not there is one.
std::filesystem::path sample_path(const std::string& name);

/// Sorted.
std::vector<std::string> sample_names();

}  // namespace tankyard::arena
