#include "cli/flags/opposition_flags.hpp"

#include "cli/flags/play_flags.hpp"
#include "cli/flags/report_flags.hpp"
#include "runner/admission.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/log.hpp"
#include "tournament/store/stored.hpp"

namespace tankyard::arena {

void OppositionFlags::declare(Arguments& arguments) {
    arguments.list("--against", "BOT|DIR", "The opponents (default: the samples)", against_);
    arguments.option("--db", "FILE", "Store the battles here; the same command then resumes",
                     Arguments::store(database_));
    rules_.declare(arguments, "35");
    declare_play_flags(arguments, play_);
    declare_parallel_flags(arguments, play_);
}

Opposition OppositionFlags::resolve(Purpose purpose, const std::stop_token& stop) const {
    const std::optional<Conditions> stored = stored_conditions(database_, purpose);
    BattleRules defaults;
    if (stored) defaults.revision = stored->rules.revision;
    const RulesAndBots chosen = rules_.resolve(defaults, against_, play_.robots);
    auto [opponents, rejected] = admit_entries(chosen.bots, play_, stop);
    log_rejections(rejected);
    if (opponents.empty()) throw InputError("there is no opponent that can play; name one with --against");
    return {std::move(opponents), std::move(rejected), chosen.rules,
            rules_.seed(stored ? std::optional(stored->seed) : std::nullopt), play_};
}

void OppositionFlags::log_ending(const BattleCache& cache, bool interrupted) const {
    if (cache.found() > 0)
        log_info(counted(cache.found(), "battle") + " came from " + in_quotes(database_.string()));
    if (!interrupted) return;
    log_info(database_.empty() ? "With --db FILE, an interrupted run can be resumed"
                               : "Run the same command to resume");
}

}  // namespace tankyard::arena
