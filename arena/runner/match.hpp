#pragma once

#include <utility>

#include "runner/bot_output.hpp"
#include "runner/packets.hpp"

namespace tankyard::arena {

/// One battle as a series of calls to bots, whoever makes them. Until it is finished: call each seat that is
/// due, pass on its reply or its failure, then advance().
class Match {
public:
    /// After this many in a battle, a bot sits out the rest.
    static constexpr size_t max_faults = 3;

    /// `options` and `observer`, which may be null, must outlive it.
    Match(BattleJob job, const PlayOptions& options, BattleObserver* observer);

    bool is_finished() const { return phase_ == Phase::finished; }
    /// Whether the calls that are due make new bots, rather than play a turn.
    bool is_loading() const { return phase_ == Phase::loading; }
    /// Whether they are the last of their budget period.
    bool ends_period() const { return is_loading() || battle_->round().over(); }
    const std::vector<size_t>& due() const { return due_; }

    size_t most_input_bytes(size_t seat) const;
    size_t write_input(size_t seat, void* out) const;

    /// Anything is safe to pass. A failure that comes back has had no effect yet: see fail().
    std::optional<Failure> accept(size_t seat, TankyardOrders& orders, detail::Records output);

    /// What a bot had written when it failed. Only its log is read.
    void accept_last_output(size_t seat, detail::Records output);

    /// Text that bypassed the bot's outbox.
    void accept_printed(size_t seat, std::string_view text);

    /// The seat forfeits the round. Its bot must be thrown away: it is next due to load.
    void fail(size_t seat, const Failure& failure);

    void advance();

    /// The time that each bot may have used since budget_period() last changed.
    double allowed_seconds() const;
    uint64_t budget_period() const { return budget_period_; }

    const BattleJob& job() const { return job_; }
    const std::vector<Member>& members() const { return members_; }
    const Introduction& introduction(size_t seat) const { return seats_[seat].output.introduction(); }
    /// Why the seat's call failed, until advance().
    const std::optional<Failure>& failure(size_t seat) const { return seats_[seat].failure; }
    std::vector<Note> take_notes() { return std::exchange(notes_, {}); }
    Outcome take_outcome();

private:
    enum class Phase { loading, playing, finished };

    struct SeatState {
        BotOutput output;
        bool loaded = false;
        size_t faults = 0;
        /// Like its messages, this waits for advance(), so the order of the replies decides nothing.
        std::optional<Failure> failure{};
        /// Kept for the observer until the round starts.
        RecordBuffer load_output{};
        RecordBuffer sent{};
        RecordBuffer messages{};
    };

    std::optional<Failure> read_output(size_t seat, detail::Records output);
    void post_messages(size_t sender, detail::Records output);
    void deliver_messages();
    void charge_fault(size_t seat, const char* when);
    void begin_loading();
    void begin_battle();
    void begin_round();
    void play_turn();
    void end_round();
    void list_due();

    BattleJob job_;
    const PlayOptions* options_;
    BattleObserver* observer_;
    uint32_t wants_;
    std::vector<Member> members_;
    std::vector<SeatState> seats_;
    std::optional<Battle> battle_;
    Phase phase_ = Phase::loading;
    std::vector<size_t> due_;
    uint64_t budget_period_ = 0;
    bool any_messages_ = false;
    /// By side.
    std::vector<std::vector<Fault>> faults_;
    std::vector<Note> notes_;
};

}  // namespace tankyard::arena
