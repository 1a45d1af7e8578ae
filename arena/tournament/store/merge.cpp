#include "tournament/store/merge.hpp"

#include <fmt/format.h>

#include "support/text.hpp"
#include "tournament/store/conditions_json.hpp"
#include "tournament/store/json.hpp"
#include "tournament/store/stored.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> plan_differences(const Plan& found, const Plan& wanted) {
    std::vector<std::string> differences = differences_between(found.conditions, wanted.conditions);
    const auto note = [&](const char* what, const auto& is, const auto& should_be) {
        if (is != should_be) differences.push_back(fmt::format("{} is {}, not {}", what, is, should_be));
    };
    note("the format", name_of(found.pairings.format), name_of(wanted.pairings.format));
    note("--battles", found.pairings.battles, wanted.pairings.battles);
    note("--stages", found.pairings.stages, wanted.pairings.stages);
    note("--melee-size", found.pairings.melee_size, wanted.pairings.melee_size);
    note("the number of shards", found.shards, wanted.shards);

    std::map<std::string, const StoredEntrant*> unmatched;
    for (const StoredEntrant& stored : wanted.entrants) unmatched[stored.name] = &stored;
    for (const StoredEntrant& stored : found.entrants) {
        const auto twin = unmatched.extract(stored.name);
        if (!twin) {
            differences.push_back("it also has " + in_quotes(stored.name));
        } else if (twin.mapped()->content_hash != stored.content_hash ||
                   twin.mapped()->members != stored.members) {
            differences.push_back("it has another build of " + in_quotes(stored.name));
        }
    }
    for (const auto& lacking : unmatched) differences.push_back("it lacks " + in_quotes(lacking.first));
    if (differences.empty())
        note("the challenger", found.entrants.front().name, wanted.entrants.front().name);
    return differences;
}

/// The plan that all the files share.
Plan common_plan(const std::vector<fs::path>& files) {
    std::optional<Plan> common;
    std::vector<std::string> problems;
    for (const fs::path& file : files) {
        const Database database(file, Database::Access::read);
        check_database(database);
        if (!common) common = database.plan();
        const auto differences = plan_differences(database.plan(), *common);
        if (differences.empty()) continue;
        problems.push_back(fmt::format("{} does not match {}: {}", in_quotes(file.string()),
                                       in_quotes(files.front().string()),
                                       shortened(joined(differences, "; "), 500)));
    }
    if (problems.empty()) return *common;
    throw InputError(
        joined(problems, "\n") +
        "\nNothing was merged. Run mismatched shards again with the same bots and flags as the others");
}

void copy_battles(const fs::path& input, BattleInserter& inserter, MergeResult& result) {
    const Database database(input, Database::Access::read);
    for_each_battle(database, database.plan_ids(), Detail::rounds, [&](const StoredBattle& battle) {
        const BattleInserter::Added added = inserter.add(battle);
        result.added += added == BattleInserter::Added::yes ? 1 : 0;
        result.conflicts += added == BattleInserter::Added::differs ? 1 : 0;
    });
}

std::vector<UnfinishedShard> unfinished_shards(const Scoreboard& scoreboard) {
    if (scoreboard.is_complete()) return {};
    const uint64_t size = scoreboard.schedule().size();
    const int count = scoreboard.plan().shards;
    if (count == 1) return {{1, size - scoreboard.tally().battles(), size}};
    std::vector<UnfinishedShard> shards(static_cast<size_t>(count));
    for (uint64_t index = 0; index < size; ++index) {
        const int number = shard_of(index, size, count);
        UnfinishedShard& shard = shards[static_cast<size_t>(number - 1)];
        shard.number = number;
        ++shard.scheduled;
        shard.missing += scoreboard.is_recorded(index) ? 0 : 1;
    }
    std::erase_if(shards, [](const UnfinishedShard& shard) { return shard.missing == 0; });
    return shards;
}

}  // namespace

MergeResult merge_databases(const fs::path& output, const std::vector<fs::path>& inputs) {
    std::vector<fs::path> files = inputs;
    if (stored_seed(output)) files.insert(files.begin(), output);
    Scoreboard scoreboard(common_plan(files));
    MergeResult result;
    result.scheduled = scoreboard.schedule().size();
    result.shards = scoreboard.plan().shards;

    Database database(output, Database::Access::write);
    database.transact([&] {
        BattleInserter inserter(database, database.set_plan(scoreboard.plan()), result.scheduled);
        for (const fs::path& input : inputs) {
            if (!fs::equivalent(input, output)) copy_battles(input, inserter, result);
        }
        load_scoreboard(scoreboard, database);
    });
    result.battles = scoreboard.tally().battles();
    result.unfinished = unfinished_shards(scoreboard);
    return result;
}

std::string merge_json(const MergeResult& result) {
    Json missing = Json::array();
    for (const UnfinishedShard& shard : result.unfinished) {
        missing.push_back({{"shard", shard.number}, {"battles", shard.missing}});
    }
    return json_text({{"battles", result.battles},
                      {"scheduled", result.scheduled},
                      {"complete", result.unfinished.empty()},
                      {"added", result.added},
                      {"conflicts", result.conflicts},
                      {"shards", result.shards},
                      {"missing", missing}});
}

}  // namespace tankyard::arena
