#include "runner/players.hpp"

#include <algorithm>

#include "runner/in_process.hpp"
#include "support/errors.hpp"

namespace tankyard::arena {

Batch::Finished play_apart(const BattleJob& job, PlayOptions options, BattleObserver* observer,
                           const std::stop_token& stop, const OnNotes& on_notes) {
    options.batch = 1;
    Batch batch(options, stop);
    Match& match = batch.add(job, observer);
    while (true) {
        batch.hand_off();
        if (on_notes) on_notes(match.take_notes());
        if (auto finished = batch.advance(); !finished.empty()) return std::move(finished.front());
    }
}

bool TrustedPlayer::must_play_apart(const BattleJob& job) const {
    const auto is_sanitized = [](const BotProgram& bot) { return !bot.plugin->sanitizer_library().empty(); };
    return std::ranges::any_of(job.entrants, [&](const EntrantPtr& entrant) {
        return troublemakers_.contains(entrant->content_hash) ||
               std::ranges::any_of(entrant->members, is_sanitized);
    });
}

Outcome TrustedPlayer::play(const BattleJob& job, const PlayOptions& options, BattleObserver* observer,
                            const std::stop_token& stop, const OnNotes& on_notes) {
    if (must_play_apart(job) || (observer && !debugged_))
        return play_apart(job, options, observer, stop, on_notes).outcome;
    if (debugged_) {
        Match match(job, options, observer);
        play_in_process(match, [&] {
            if (stop.stop_requested()) throw Stopped();
            if (on_notes) on_notes(match.take_notes());
        });
        return match.take_outcome();
    }

    if (!worker_ || worker_->is_worn_out()) worker_.emplace();
    if (std::optional<Outcome> outcome = worker_->play(job, options, stop)) return std::move(*outcome);
    worker_.reset();
    Outcome outcome = play_apart(job, options, nullptr, stop, on_notes).outcome;
    const std::vector<SideResult>& sides = outcome.result.sides;
    const bool blameless = !has_faults(outcome.result);
    for (size_t side = 0; side < sides.size(); ++side) {
        if (blameless || !sides[side].faults.empty()) troublemakers_.insert(job.entrants[side]->content_hash);
    }
    return outcome;
}

}  // namespace tankyard::arena
