// Puts zips and scattered files into folders of the cache, from which they are compiled as any other.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "loading/archive.hpp"
#include "loading/compiling/plugin_cache.hpp"
#include "system/temporary_folder.hpp"

namespace tankyard::arena {

inline constexpr ArchiveBudget entry_budget{20'000, uint64_t{256} << 20U};
inline constexpr ArchiveBudget download_budget{200'000, uint64_t{2} << 30U};
inline constexpr int max_zip_depth = 4;

/// A file of a zip that was not unpacked, such as a link.
struct SkippedFile {
    std::string path;
    std::string problem;
};

/// A folder that is being filled. Sources in UTF-16 become UTF-8. Each call may throw InputError.
class UnpackedFolder {
public:
    explicit UnpackedFolder(ArchiveBudget budget);

    /// Until keep().
    const std::filesystem::path& path() const { return root_; }
    uint64_t bytes() const { return budget_.bytes; }
    const std::vector<SkippedFile>& skipped() const { return skipped_; }

    /// A file, or all that a folder holds, leaving out links and hidden files. `place` is relative.
    void copy(const std::filesystem::path& from, const std::filesystem::path& place);
    void unpack(const std::filesystem::path& zip, const std::filesystem::path& place);
    /// Replaces zips by their contents, and those by theirs, until there is a bot's file.
    void unpack_inner_zips();

    /// Its lasting place, which depends on the contents alone: what has not changed is not compiled again.
    std::filesystem::path keep();

private:
    void add(const std::filesystem::path& place, std::string bytes);
    void make_folder(const std::filesystem::path& place) const;

    TemporaryFolder work_;
    std::filesystem::path root_;
    ArchiveBudget budget_;
    std::vector<SkippedFile> skipped_;
};

}  // namespace tankyard::arena
