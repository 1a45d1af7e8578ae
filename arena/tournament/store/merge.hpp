// Joins the databases of a tournament's shards.
#pragma once

#include <filesystem>
#include <vector>

namespace tankyard::arena {

struct UnfinishedShard {
    /// From 1.
    int number = 0;
    uint64_t missing = 0;
    uint64_t scheduled = 0;
};

struct MergeResult {
    /// In the output, of those that the tournament needs.
    uint64_t battles = 0;
    uint64_t scheduled = 0;
    uint64_t added = 0;
    /// Battles that were there already with another course. The first is kept.
    uint64_t conflicts = 0;
    int shards = 1;
    std::vector<UnfinishedShard> unfinished;
};

/// Adds the inputs' battles to `output`, which may exist. InputError, with no file changed, if any is damaged
/// or belongs to another tournament.
MergeResult merge_databases(const std::filesystem::path& output,
                            const std::vector<std::filesystem::path>& inputs);

std::string merge_json(const MergeResult& result);

}  // namespace tankyard::arena
