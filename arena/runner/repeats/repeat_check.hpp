#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <set>

#include "runner/job/battle_job.hpp"

namespace tankyard::arena {

/// Chooses the battles of a run that are played a second time, and remembers who did not repeat. Any thread
/// may call it.
class RepeatCheck {
public:
    using Clock = std::chrono::steady_clock;

    /// Sets the job's `unrepeatable_sides` and `sides_on_trial`, and `traced_rounds` if it is to be played
    /// again.
    void prepare(BattleJob& job, Clock::time_point now = Clock::now());

    /// The job's second play ended just now.
    void add_time(const BattleJob& job, Clock::duration spent, Clock::time_point now = Clock::now());

    /// False if that was known.
    bool mark(const Entrant& entrant);
    std::vector<size_t> unrepeatable_sides(const BattleJob& job) const;

private:
    bool needs_trial(const Entrant& entrant, int rounds);

    mutable std::mutex mutex_;
    std::set<std::string> marked_;
    /// By content hash: how many rounds its trials have had.
    std::map<std::string, int> rounds_tried_;
    /// By the members' code: how many entrants have been on trial.
    std::map<std::string, int> variants_tried_;
    Clock::time_point next_sample_;
    bool awaits_sample_ = false;
};

}  // namespace tankyard::arena
