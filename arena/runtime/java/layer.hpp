// The layer: our Java classes, which join Robocode's to the referee. Its sources are in layer/.
#pragma once

#include <filesystem>
#include <stop_token>
#include <string>
#include <vector>

namespace tankyard::arena {

/// Its folder in the cache. It is compiled on first use, against the Robocode that is installed then, so the
/// arena builds without Java. InputError if Java or Robocode is missing.
std::filesystem::path compiled_layer(const std::stop_token& stop = {});

/// The arguments of `java` that run it, but for its own.
std::vector<std::string> layer_arguments(const std::filesystem::path& layer, uint64_t heap_bytes);

}  // namespace tankyard::arena
