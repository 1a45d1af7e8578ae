#include "tournament/store/merge.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.hpp"
#include "system/log.hpp"
#include "tournament/store/bot_rows.hpp"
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
    note("the format", found.format().name, wanted.format().name);
    note("--battles", found.pairings.battles, wanted.pairings.battles);
    note("--stages", found.pairings.stages, wanted.pairings.stages);
    note("--melee-size", found.pairings.melee_size, wanted.pairings.melee_size);
    note("the number of shards", found.shards, wanted.shards);
    note("--seeded", found.pairings.seeded, wanted.pairings.seeded);
    note("--third-place", found.pairings.third_place, wanted.pairings.third_place);
    const auto [own_stage, other_stage] = std::ranges::mismatch(found.stored_draws, wanted.stored_draws);
    if (differences.empty() && own_stage != found.stored_draws.end() &&
        other_stage != wanted.stored_draws.end())
        differences.push_back(
            fmt::format("its stage {} has other pairings", own_stage - found.stored_draws.begin() + 1));
    if (found.isolation != Isolation::unknown && wanted.isolation != Isolation::unknown &&
        found.isolation != wanted.isolation) {
        differences.emplace_back(found.isolation == Isolation::trusted
                                     ? "it was played with --trusted, not in the sandbox"
                                     : "it was played in the sandbox, not with --trusted");
    }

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
    for (size_t i = 0; differences.empty() && i < found.entrants.size(); ++i)
        note(found.pairings.seeded ? "a seed" : "the challenger", found.entrants[i].name,
             wanted.entrants[i].name);
    return differences;
}

/// The plan that all the files share.
Plan common_plan(const std::vector<fs::path>& files) {
    std::optional<Plan> common;
    std::vector<std::string> problems;
    for (const fs::path& file : files) {
        const Database database(file, Database::Access::read);
        check_database(database);
        const Plan plan = database.plan();
        if (!common) common = plan;
        const auto differences = plan_differences(plan, *common);
        if (common->title.empty()) common->title = plan.title;
        if (common->isolation == Isolation::unknown) common->isolation = plan.isolation;
        if (plan.stored_draws.size() > common->stored_draws.size()) common->stored_draws = plan.stored_draws;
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

/// Battles of release 1 keep their unknown isolation. Gives how many of those were added.
uint64_t copy_battles(const Database& from, Database& to, const Plan& plan, const PlanIds& ids,
                      MergeResult& result) {
    const PlanIds source = from.plan_ids();
    const auto copy = [&](const ConditionIds& taken, const ConditionIds& target) {
        BattleInserter inserter(to, {target, ids.entrants}, result.scheduled);
        for_each_battle(from, PlanIds{taken, source.entrants}, Detail::rounds,
                        [&](const StoredBattle& battle) {
                            const BattleInserter::Added added = inserter.add(battle);
                            result.added += added == BattleInserter::Added::yes ? 1 : 0;
                            result.conflicts += added == BattleInserter::Added::differs ? 1 : 0;
                        });
    };
    const auto [own, unknown, sandboxed] = source.conditions;
    const bool is_all_unknown = from.run().isolation == Isolation::unknown;
    if (!is_all_unknown) copy({own, 0, sandboxed}, to.condition_ids({plan.conditions, plan.isolation}));
    const uint64_t added_before = result.added;
    if (is_all_unknown || unknown != 0) {
        copy({is_all_unknown ? own : unknown},
             {to.add_conditions({plan.conditions, Isolation::unknown}), ids.conditions.own});
    }
    return result.added - added_before;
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
    if (stored_plan(output)) files.insert(files.begin(), output);
    Scoreboard scoreboard(common_plan(files));
    MergeResult result;
    result.scheduled = scoreboard.schedule().size();
    result.shards = scoreboard.plan().shards;

    Database database(output, Database::Access::write);
    uint64_t unknown = 0;
    database.transact([&] {
        const Plan& plan = scoreboard.plan();
        const PlanIds ids = database.set_plan(plan);
        BotInserter bots(database);
        for (const fs::path& input : inputs) {
            if (fs::equivalent(input, output)) continue;
            const Database shard(input, Database::Access::read);
            for (const StoredEntrant& entrant : plan.entrants) bots.copy(shard, entrant);
            unknown += copy_battles(shard, database, plan, ids, result);
        }
        load_scoreboard(scoreboard, database);
        database.add_draws(scoreboard.schedule().bracket());
    });
    if (unknown > 0 && !database.was_migrated()) {
        log_warning(
            counted(unknown, "battle") +
            " came from release 1, which did not record whether they were sandboxed or trusted. They count");
    }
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
