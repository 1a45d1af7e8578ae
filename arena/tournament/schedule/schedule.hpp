// A tournament's stages, one after another. Only a format with matches has more than one.
#pragma once

#include "tournament/schedule/stage.hpp"
#include "tournament/schedule/standings.hpp"

namespace tankyard::arena {

class Schedule {
public:
    /// Both must outlive it. The tally starts empty, and is given each stage's battles before advance().
    Schedule(const Plan& plan, const Tally& tally);

    /// The battles of all stages.
    uint64_t size() const { return size_; }
    /// Null after the last.
    const Stage* stage() const { return stage_.get(); }
    /// The battles of the stages before this one.
    uint64_t stage_start() const { return stage_start_; }
    const Bracket& bracket() const { return bracket_; }

    /// Decides the stage's matches and draws the next.
    void advance();

private:
    void begin_stage();
    std::vector<BracketMatch> next_matches() const;
    void decide(BracketMatch& match, const ShareSample& before) const;

    const Plan& plan_;
    const Tally& tally_;
    std::unique_ptr<Stage> stage_;
    uint64_t size_ = 0;
    uint64_t stage_start_ = 0;
    Bracket bracket_;
    /// For each match of this stage, its earlier meetings.
    std::vector<ShareSample> earlier_;
};

/// Which shard, from 1, plays the battle at this place in a schedule of `size`. Shards take short runs in
/// turn, so that each gets a like mix of slow and quick bots.
int shard_of(uint64_t index, uint64_t size, int shards);

}  // namespace tankyard::arena
