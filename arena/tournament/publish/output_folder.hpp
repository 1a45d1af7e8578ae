// A folder that `publish` fills, and may fill again.
#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>

namespace tankyard::arena {

/// Contents by relative path.
using PublishedFiles = std::map<std::string, std::string>;

/// It keeps a list of the files that it wrote, and never replaces or removes another.
class OutputFolder {
public:
    /// Touches nothing. InputError if the place cannot be a folder.
    explicit OutputFolder(std::filesystem::path path);

    /// InputError if a file of this name is there and is someone else's.
    void require_free(const std::string& name) const;

    /// Also removes what it wrote before and is not among these, so that no page outlives its entrant.
    void write(const PublishedFiles& files) const;

private:
    std::filesystem::path path_;
    std::set<std::string> own_;
};

/// Gives names that are safe in an address and on any disk, and differ even where letter case does not count.
class PageNames {
public:
    /// A file that is linked to should be named in ASCII, which survives any way of copying it.
    explicit PageNames(bool ascii) : ascii_(ascii) {}

    /// "zoe-o-neil.html" for "Zoë O'Neil".
    std::string file_for(const std::string& name);

private:
    bool ascii_;
    std::set<std::string> taken_;
};

}  // namespace tankyard::arena
