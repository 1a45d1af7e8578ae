#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace tankyard::arena {

/// A new folder, removed with all that it holds when this ends.
class WorkFolder {
public:
    explicit WorkFolder(const std::filesystem::path& parent);
    WorkFolder(const WorkFolder&) = delete;
    WorkFolder& operator=(const WorkFolder&) = delete;
    ~WorkFolder();

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

/// Compiled bots, in $XDG_CACHE_HOME/tankyard or ~/.cache/tankyard. Any number of arenas may share it. What
/// has not been used for 30 days is dropped.
class PluginCache {
public:
    PluginCache();

    std::optional<std::filesystem::path> find(const std::string& key) const;
    WorkFolder make_work_folder() const { return WorkFolder(folder_); }

    /// Moves a plugin in from a work folder.
    std::filesystem::path keep(const std::filesystem::path& plugin, const std::string& key) const;

private:
    std::filesystem::path folder_;
};

}  // namespace tankyard::arena
