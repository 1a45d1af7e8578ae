#include "cli/flags/opposition_flags.hpp"

#include "cli/arguments/play_flags.hpp"
#include "cli/flags/report_flags.hpp"
#include "support/errors.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"
#include "system/log.hpp"
#include "tournament/marking/challenge_loading.hpp"
#include "tournament/marking/versions.hpp"
#include "tournament/store/stored.hpp"

namespace tankyard::arena {

void OppositionFlags::declare(Arguments& arguments) {
    using Text = const std::string&;
    arguments.list("--against", "BOT|DIR", "The opponents (default: the samples)", against_);
    arguments.option("--challenge", "FILE", "Take the opponents, rules and seed from this .toml or .rrc file",
                     Arguments::store(challenge_));
    arguments.option("--by", "MEASURE",
                     "What to judge by: share (the default), survival, hit_rate, damage_taken...",
                     [this](Text text) { by_ = &measure_named(text, "--by"); });
    arguments.option(
        "--melee-size", "N", "Play melees of this many bots (with --preset melee: 10)",
        [this](Text text) { melee_size_ = parse_int(text, 3, max_challenge_sides, "--melee-size"); });
    arguments.option("--db", "FILE", "Store the battles here, and play only those that it lacks",
                     Arguments::store(database_));
    rules_.declare(arguments, "35");
    declare_play_flags(arguments, play_);
    declare_parallel_flags(arguments, play_);
}

Opposition OppositionFlags::resolve_challenge(const std::stop_token& stop) const {
    if (!against_.empty() || rules_.has_file())
        throw InputError("--challenge names the opponents; leave out --against and --file");
    ChallengeOverrides overrides{{rules_.choices(), 1, melee_size_, {}}, {}};
    if (rules_.has_seed()) overrides.seed = rules_.seed();
    return load_challenge(challenge_, overrides, play_, stop);
}

Opposition OppositionFlags::resolve(Purpose purpose, const std::stop_token& stop) const {
    if (!challenge_.empty()) return resolve_challenge(stop);
    const std::optional<Conditions> stored = stored_conditions(database_, purpose);
    BattleRules defaults;
    if (stored) defaults.revision = stored->rules.revision;
    const RulesAndBots chosen = rules_.resolve(defaults, against_, play_.robots);
    Admitted opponents = admit_with_versions(
        chosen.bots, database_, play_,
        [&](const std::vector<std::string>& entries) { return admit_entries(entries, play_, stop); });
    log_rejections(opponents.rejected);
    if (opponents.entrants.empty())
        throw InputError("there is no opponent that can play; name one with --against");

    WrittenGoal goal{{}, {choices_giving(chosen.rules), 1, melee_size_, {}}, {}, ""};
    goal.choices.rules.preset = rules_.preset();
    for (const EntrantPtr& opponent : opponents.entrants) goal.lineups.push_back({{opponent->name}});
    const uint64_t seed = rules_.seed(stored ? std::optional(stored->seed) : std::nullopt);
    Opposition opposition(make_challenge({"", seed, {goal}}), std::move(opponents.entrants), play_, purpose);
    opposition.rejected = std::move(opponents.rejected);
    return opposition;
}

const Measure& OppositionFlags::measure_for(const Opposition& opposition) const {
    const Measure* common = opposition.challenge().common_measure();
    const Measure& measure = by_ ? *by_ : common ? *common : measure_named("share");
    for (const Matchup& matchup : opposition.challenge().matchups)
        require_measurable(measure, matchup, "--by ");
    return measure;
}

void OppositionFlags::log_ending(const BattleCache& cache, bool interrupted) const {
    if (cache.found() > 0)
        log_info(counted(cache.found(), "battle") + " came from " + in_quotes(database_.string()));
    if (!interrupted) return;
    log_info(database_.empty() ? "With --db FILE, an interrupted run can be resumed"
                               : "Run the same command to resume");
}

}  // namespace tankyard::arena
