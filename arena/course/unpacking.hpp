// Puts zips and scattered files into folders of the cache, from which they are compiled as any other.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "loading/archive.hpp"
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
    /// The cache keeps one folder for each `origin`: the latest. Messages call it by `name`.
    UnpackedFolder(const std::string& origin, const std::string& name, ArchiveBudget& budget);

    const std::vector<SkippedFile>& skipped() const { return skipped_; }

    /// A file, or all that a folder holds, leaving out links and hidden files. `place` is relative.
    void copy(const std::filesystem::path& from, const std::filesystem::path& place);
    /// Gives the time of the zip's newest file. `encoding` is for names that are not Unicode.
    int64_t unpack(const std::filesystem::path& zip, const std::string& encoding);

    /// Its lasting place, which depends on the origin alone: what has not changed is not compiled again.
    std::filesystem::path keep();

private:
    void add(const std::filesystem::path& place, std::string bytes);
    void make_folder(const std::filesystem::path& place);

    TemporaryFolder work_;
    std::filesystem::path root_;
    std::filesystem::path kept_;
    ArchiveBudget& budget_;
    std::vector<SkippedFile> skipped_;
    /// Each file's hash, and nothing for a folder.
    std::map<std::filesystem::path, std::string> listing_;
};

/// The names at the top of a zip, or within its one folder.
std::vector<std::filesystem::path> top_names_in(const std::filesystem::path& zip,
                                                const std::string& encoding);

}  // namespace tankyard::arena
