// Reads zips and jars, which may be hostile.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tankyard::arena {

inline constexpr size_t max_archive_bytes = size_t{1} << 30U;

/// What may be unpacked. Archives within an archive share one, so nesting gains nothing.
struct ArchiveBudget {
    size_t max_files = 0;
    uint64_t max_bytes = 0;
    size_t files = 0;
    uint64_t bytes = 0;
};

struct ArchivedFile {
    /// With / between folders. Without a problem it is relative, with no empty, . or .. part.
    std::string path;
    std::string bytes;
    bool is_folder = false;
    /// When it was last changed, in seconds.
    int64_t time = 0;
    /// Why it was not read, such as "it is a link"; empty if it was.
    std::string problem;
};

/// Visits each file and folder of a zip, in its order, but for those that `skip` declines before they are
/// read. `name` is for messages. Paths that are neither Unicode nor in `encoding` keep their bytes.
/// InputError if it is no zip, is damaged or exceeds the budget.
void for_each_archived_file(std::string_view zip, std::string_view name, ArchiveBudget& budget,
                            const std::function<void(ArchivedFile)>& visit,
                            const std::function<bool(const ArchivedFile&)>& skip = {},
                            const std::string& encoding = "");

}  // namespace tankyard::arena
