#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "system/cache_folder.hpp"
#include "system/temporary_folder.hpp"

namespace tankyard::arena {

struct Compiled {
    std::filesystem::path plugin;
    /// Printable; each may have several lines.
    std::vector<std::string> warnings;
};

/// Compiled bots, in cache_folder().
class PluginCache {
public:
    std::optional<Compiled> find(const std::string& key) const;
    TemporaryFolder make_work_folder() const { return TemporaryFolder(folder_); }

    /// Moves a plugin in from a work folder.
    Compiled keep(Compiled compiled, const std::string& key) const;

private:
    std::filesystem::path folder_ = cache_folder();
};

}  // namespace tankyard::arena
