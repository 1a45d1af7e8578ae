#include "runner/repeats/repeat_check.hpp"

#include <algorithm>

namespace tankyard::arena {
namespace {

/// An entrant's first battles are its trials, until they have had this many rounds, or are four.
constexpr int trial_rounds = 10;
/// `tune` makes hundreds of entrants from one plugin, and all XML trees run in one. The rest are only
/// sampled.
constexpr int most_variants_tried = 4;
/// After that, second plays get one part in this many of the time.
constexpr int time_parts = 50;

}  // namespace

std::shared_ptr<RepeatCheck> make_repeat_check() {
    return std::make_shared<RepeatCheck>();
}

void RepeatCheck::prepare(BattleJob& job, Clock::time_point now) {
    job.unrepeatable_sides = unrepeatable_sides(job);
    const std::lock_guard lock(mutex_);
    job.sides_on_trial.clear();
    for (size_t side = 0; side < job.entrants.size(); ++side) {
        if (needs_trial(*job.entrants[side], job.rules.rounds)) job.sides_on_trial.push_back(side);
    }
    const bool has_unmarked = job.unrepeatable_sides.size() < job.entrants.size();
    job.traced_rounds = has_unmarked && !awaits_sample_ && now >= next_sample_ ? job.rules.rounds : 0;
    if (!job.sides_on_trial.empty()) job.traced_rounds = std::min(job.rules.rounds, trial_rounds);
    awaits_sample_ = awaits_sample_ || job.traced_rounds > 0;
}

bool RepeatCheck::needs_trial(const Entrant& entrant, int rounds) {
    const auto [known, is_new] = rounds_tried_.try_emplace(entrant.content_hash, 0);
    int& tried = known->second;
    if (is_new) {
        std::string code;
        for (const BotProgram& member : entrant.members) code += member.code->hash();
        if (++variants_tried_[code] > most_variants_tried) tried = trial_rounds;
    }
    if (tried >= trial_rounds || marked_.contains(entrant.content_hash)) return false;
    tried += std::clamp(rounds, 3, trial_rounds);
    return true;
}

void RepeatCheck::add_time(const BattleJob& job, Clock::duration spent, Clock::time_point now) {
    const std::lock_guard lock(mutex_);
    // A sample is a whole battle, and is paid for in advance.
    next_sample_ = std::max(next_sample_, now) + spent * time_parts / job.traced_rounds * job.rules.rounds;
    awaits_sample_ = false;
}

bool RepeatCheck::mark(const Entrant& entrant) {
    const std::lock_guard lock(mutex_);
    return marked_.insert(entrant.content_hash).second;
}

std::vector<size_t> RepeatCheck::unrepeatable_sides(const BattleJob& job) const {
    const std::lock_guard lock(mutex_);
    std::vector<size_t> sides;
    for (size_t side = 0; side < job.entrants.size() && !marked_.empty(); ++side) {
        if (marked_.contains(job.entrants[side]->content_hash)) sides.push_back(side);
    }
    return sides;
}

}  // namespace tankyard::arena
