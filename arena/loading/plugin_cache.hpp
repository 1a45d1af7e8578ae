#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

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

struct Compiled {
    std::filesystem::path plugin;
    /// Printable; each may have several lines.
    std::vector<std::string> warnings;
};

/// Compiled bots, in $XDG_CACHE_HOME/tankyard or ~/.cache/tankyard. Any number of arenas may share it. What
/// has not been used for 30 days is dropped.
class PluginCache {
public:
    PluginCache();

    std::optional<Compiled> find(const std::string& key) const;
    WorkFolder make_work_folder() const { return WorkFolder(folder_); }

    /// Moves a plugin in from a work folder.
    Compiled keep(Compiled compiled, const std::string& key) const;

    /// A short text that was slow to work out, under a key that covers all it depends on.
    std::optional<std::string> find_text(const std::string& key) const;
    void keep_text(const std::string& key, const std::string& text) const;

private:
    std::filesystem::path folder_;
};

}  // namespace tankyard::arena
