#include "runner/trusted/trusted_player.hpp"

#include "runtime/native/bot_process.hpp"

namespace tankyard::arena {
namespace {

/// The policy halves this whenever a worker fails with nobody at fault, so bots get three such chances.
constexpr size_t worker_slots = 8;

/// A worker has none of the arena's descriptors, and a pipe could not be written again after it failed.
std::optional<RecordOptions> for_a_worker(RecordOptions record) {
    if (record.file.empty()) return record;
    std::error_code error;
    record.file = std::filesystem::weakly_canonical(record.file, error);
    if (error || record.file.native().starts_with("/proc/")) return std::nullopt;
    return is_other(std::filesystem::status(record.file, error)) ? std::nullopt : std::optional(record);
}

bool fits_in_a_worker(const BattleJob& job) {
    return job.unrepeatable_sides.empty() &&
           std::ranges::all_of(programs_of(job), [](const BotProgram* program) {
               const PluginImage* plugin = plugin_of(*program);
               return plugin && plugin->can_have_own_heap();
           });
}

}  // namespace

Outcome TrustedPlayer::play(const BattleJob& job, const PlayOptions& options, const std::stop_token& stop,
                            const BetweenTurns& between_turns, BattleObserver* observer,
                            const RecordOptions& record) {
    const bool may_share =
        fits_in_a_worker(job) && std::ranges::all_of(programs_of(job), [&](const BotProgram* program) {
            return sharing_.slots_for(*program, worker_slots) > 1;
        });
    const std::optional<RecordOptions> workers_record = for_a_worker(record);
    const bool stays_here = may_share && (debugged_ || options.world.is_profiled);
    const bool uses_worker = may_share && !stays_here && !observer && workers_record;
    std::optional<Outcome> outcome =
        uses_worker ? try_in_worker(job, options, *workers_record, stop) : std::nullopt;
    const bool worker_failed = uses_worker && !outcome;

    std::optional<FileRecorder> recorder;
    if (!outcome && !record.file.empty()) observer = &recorder.emplace(record);
    if (!outcome) {
        PlayOptions apart = options;
        apart.in_this_process = stays_here;
        outcome = play_apart(job, apart, observer, stop, between_turns);
    }
    learn_from(job, outcome->result, worker_failed);
    return std::move(*outcome);
}

std::optional<Outcome> TrustedPlayer::try_in_worker(const BattleJob& job, const PlayOptions& options,
                                                    const RecordOptions& record,
                                                    const std::stop_token& stop) {
    require_room_for_a_bot(options.limits);
    if (!worker_ || worker_->is_worn_out()) worker_.emplace();
    std::optional<Outcome> outcome = worker_->play({job, options, record}, stop);
    if (outcome && !has_faults(outcome->result)) return outcome;
    worker_.reset();
    return std::nullopt;
}

void TrustedPlayer::learn_from(const BattleJob& job, const BattleResult& result, bool worker_failed) {
    for (const BotProgram* program : programs_of(job)) {
        if (!has_faulted(result, program->name)) {
            sharing_.add_clean_battle(*program);
        } else if (worker_failed) {
            sharing_.add_failure(*program);
        }
        if (worker_failed && !has_faults(result))
            sharing_.add_overload(*program, sharing_.slots_for(*program, worker_slots));
    }
}

}  // namespace tankyard::arena
