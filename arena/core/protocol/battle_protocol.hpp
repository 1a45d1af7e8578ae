#pragma once

#include <utility>

#include "core/notes/slips.hpp"
#include "core/protocol/bot_output.hpp"
#include "core/protocol/packets.hpp"
#include "core/protocol/team_messages.hpp"

namespace tankyard::arena {

/// One battle as a series of calls to bots, whoever makes them: packets out, orders and output in. Until it
/// is finished: call each seat that is due, pass on its reply or its failure, then advance().
class BattleProtocol {
public:
    /// After this many in a battle, a bot sits out the rest.
    static constexpr size_t max_faults = 3;

    /// `setup` must have no problem. What kind of tank each seat has is learned as its bot loads. `observer`,
    /// which may be null, and all that `inputs` refer to must outlive it.
    BattleProtocol(BattleSetup setup, Lineup lineup, std::vector<BotInputs> inputs,
                   const OutputOptions& options = {}, BattleObserver* observer = nullptr);

    bool is_finished() const { return phase_ == Phase::finished; }
    /// Whether the calls that are due make new bots, rather than play a turn.
    bool is_loading() const { return phase_ == Phase::loading; }
    const std::vector<size_t>& due() const { return due_; }

    size_t most_input_bytes(size_t seat) const;
    /// Writes the seat's set-up or observation, and gives its size.
    size_t write_input(size_t seat, void* out) const;

    /// Anything is safe to pass. A failure that comes back has had no effect yet: see fail().
    std::optional<Failure> accept(size_t seat, TankyardOrders& orders, detail::Records output);

    /// What a bot had written when it failed. Only its log is read.
    void accept_last_output(size_t seat, detail::Records output);

    /// Text that bypassed the bot's outbox.
    void accept_printed(size_t seat, std::string_view text);

    /// The seat forfeits the round. Its bot must be thrown away: it is next due to load.
    void fail(size_t seat, const Failure& failure);

    /// Plays on to the next calls: for more than a turn, if all the bots sleep.
    void advance();

    /// Loading, and each round, is a period with a time budget of its own. This counts them.
    uint64_t period() const { return period_; }
    int turns_in_period() const { return is_loading() ? 0 : battle_->round().turn(); }
    /// Whether the calls that are due are the last of their period.
    bool ends_period() const { return is_loading() || battle_->round().over(); }

    /// Only once the first round has begun.
    const Battle& battle() const { return *battle_; }
    const Introduction& introduction(size_t seat) const { return seats_[seat].output.introduction(); }
    /// Why the seat's call failed, until advance().
    const std::optional<Failure>& failure(size_t seat) const { return seats_[seat].failure; }
    std::vector<ConsoleLine> take_lines() { return std::exchange(lines_, {}); }
    Outcome take_outcome();

private:
    enum class Phase { loading, playing, finished };

    struct SeatState {
        BotInputs inputs;
        BotOutput output;
        bool loaded = false;
        size_t faults = 0;
        bool sleeps = false;
        uint32_t sleep_until_done = 0;
        /// Like its messages, this waits for advance(), so the order of the replies decides nothing.
        std::optional<Failure> failure{};
        /// Kept for the observer until the round starts.
        RecordBuffer load_output{};
    };

    std::optional<Failure> read_output(size_t seat, detail::Records output);
    void pass_on_log(size_t seat, detail::Records output) const;
    void charge_fault(size_t seat, const char* when);
    void begin_loading();
    void begin_battle();
    void begin_round();
    void play_turn();
    void end_round();
    void list_due();
    bool sleeps_on(size_t seat) const;
    const Lineup& told_lineup(size_t seat) const;

    BattleSetup setup_;
    Lineup lineup_;
    /// The same with the names that the bots are told, and with those for bots that need robots' names.
    Lineup told_lineup_;
    Lineup robots_lineup_;
    BattleObserver* observer_;
    uint32_t wants_;
    decltype(OutputOptions::on_log) on_log_;
    std::vector<SeatState> seats_;
    /// By seat; empty unless notes are wanted.
    std::vector<Slips> slips_;
    TeamMessages messages_;
    std::optional<Battle> battle_;
    Phase phase_ = Phase::loading;
    std::vector<size_t> due_;
    uint64_t period_ = 0;
    /// By side.
    std::vector<std::vector<Fault>> faults_;
    std::vector<ConsoleLine> lines_;
};

}  // namespace tankyard::arena
