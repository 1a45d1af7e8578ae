#pragma once

#include "core/replay/order_codec.hpp"
#include "core/replay/recording.hpp"

namespace tankyard::arena {

/// A turn of a battle.
struct Moment {
    int round = 0;
    int turn = 0;

    auto operator<=>(const Moment&) const = default;
};

/// For a battle whose first round has started.
inline Moment moment_of(const Battle& battle) {
    return {battle.round_number(), battle.round().turn()};
}

/// A place in a recording, with the battle as it stood there. The referee plays the recorded orders again,
/// and an observer gets the calls that it would have got from the live battle, but for on_start. Copy it to
/// come back later. Any call may throw DamagedReplay.
class Playback {
public:
    /// Starts before the first round. The recording must have its header.
    explicit Playback(std::shared_ptr<const Recording> recording);

    /// Goes to the next turn, which may start a round, and takes in what bots did on seeing it. False if the
    /// recording holds no more, for now or for good.
    bool advance(BattleObserver& observer);

    /// Takes in what has been recorded about this turn since the last call.
    void catch_up(BattleObserver& observer);

    const ReplayHeader& header() const { return *header_; }
    const Battle& battle() const { return battle_; }
    Moment moment() const;
    bool round_ended() const { return !in_round_; }
    bool battle_ended() const { return !in_round_ && battle_.is_last_round(); }

    /// Whether the recording still has all that follows.
    bool can_continue() const { return next_block_ >= recording_->first_kept(); }
    size_t next_block() const { return next_block_; }

    /// Of the rounds that have ended.
    BattleResult result() const;

private:
    std::optional<EntryKind> peek();
    void apply(EntryKind entry, BattleObserver& observer);
    void apply_to_seat(EntryKind entry, BattleObserver& observer);
    void start_round(BattleObserver& observer);
    void step(BattleObserver& observer);
    void check_hash();
    Fault read_fault(size_t seat);

    std::shared_ptr<const Recording> recording_;
    std::shared_ptr<const ReplayHeader> header_;
    Battle battle_;
    Block block_;
    ByteReader in_;
    size_t next_block_ = 1;
    std::vector<OrderCodec> codecs_;
    /// By side.
    std::vector<std::vector<Fault>> faults_;
    bool in_round_ = false;
    int unchecked_turns_ = 0;
    size_t entries_in_turn_ = 0;
};

/// Plays the whole recording, checking each hash. It was cut off unless the result's battle_ended().
Playback played_through(std::shared_ptr<const Recording> recording);

/// Says where the recording ends, for a playback that can go no further.
std::string describe_cut(const Playback& playback);

}  // namespace tankyard::arena
