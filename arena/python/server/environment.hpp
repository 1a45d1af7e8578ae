#pragma once

#include "python/server/episode_replay.hpp"
#include "python/server/matchmaker.hpp"

namespace tankyard::arena::python {

/// One of the caller's environments: battle after battle, with an episode for each round. It takes a request
/// from the exchange, and must then proceed(), between hand-offs, until it has written its rows.
class Environment {
public:
    /// All of these outlive it. `index` is its number among all the environments.
    Environment(const Exchange& exchange, size_t index, const Matchmaker& matchmaker, BattleDriver& driver);

    /// After the end of an episode, this resets instead.
    void step();
    void reset();

    /// True once it has written its rows.
    bool proceed();

    /// The last episode that ended.
    void save_replay(const PlayOptions& options, const std::stop_token& stop) const;

private:
    enum class State { playing, between_rounds, between_battles };

    /// A turn that the caller was shown, which a restarted battle must come back to.
    struct Checkpoint {
        int round = 0;
        int turn = 0;
        uint64_t hash = 0;

        bool operator==(const Checkpoint&) const = default;
    };

    void start_battle(uint64_t seed);
    void leave_battle();
    void start_episode();
    Checkpoint current_turn() const;
    bool has_strayed();
    void write_rows();
    void end_episode();
    void truncate();

    const Exchange& exchange_;
    BattleDriver& driver_;
    BattleLog log_;
    std::optional<LearnerBattle> play_;
    /// The battle went back to its start, and has yet to reach `shown_` again.
    bool is_catching_up_ = false;
    size_t first_row_;
    size_t seats_;
    State state_ = State::between_battles;
    bool owes_rows_ = false;
    /// Whether the rows that it owes are an episode's first.
    bool is_starting_ = false;
    Checkpoint shown_;
    /// As last shown: each learner's, and then the sum over all tanks.
    std::vector<Score> scores_;

    const Matchmaker& matchmaker_;
    size_t index_;
    std::vector<int32_t> chosen_;
    std::optional<EpisodeEnd> last_end_;
    /// The battle of `last_end_`, if another has begun since.
    std::optional<BattleLog> earlier_log_;
};

}  // namespace tankyard::arena::python
