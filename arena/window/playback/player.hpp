#pragma once

#include <chrono>
#include <set>

#include "core/scene/scene.hpp"
#include "window/playback/round_chart.hpp"
#include "window/playback/value_chart.hpp"

namespace tankyard::arena::window {

/// A node of a tank's behaviour tree, at whose start the playing stops.
struct Breakpoint {
    size_t seat = 0;
    size_t node = 0;

    auto operator<=>(const Breakpoint&) const = default;
};
using Breakpoints = std::set<Breakpoint>;

struct Frame {
    Playback playback;
    Scene scene;
};

/// Moves through a recording at a chosen speed, or to any turn. No call waits for the recording, and long
/// jumps are spread over several updates.
class Player {
public:
    struct Stretch {
        /// The time() at its start.
        double from = 0;
        double speed = 0;
    };

    /// The recording must have its header.
    explicit Player(const std::shared_ptr<const Recording>& recording);

    /// Lets `seconds` pass at `speed` turns a second, which may be 0 or infinite.
    void update(double seconds, double speed);

    void set_breakpoints(const Breakpoints& breakpoints) { breakpoints_ = breakpoints; }
    /// Whether the last update stopped at one. The next goes on, unless its speed is 0.
    bool hit_breakpoint() const { return hit_breakpoint_; }

    /// Heads for this turn, or the nearest that there is.
    void seek(Moment goal);

    // These count from where it is heading, so quick presses add up.

    /// Crosses into the next or the previous round only from a round's very end or start.
    void step(int turns);
    /// To the start of a round.
    void skip_rounds(int rounds) { seek({destination().round + rounds, 0}); }
    void seek_turn(int turn) { seek({destination().round, turn}); }

    const ReplayHeader& header() const { return now_.playback.header(); }
    const Playback& playback() const { return now_.playback; }
    const Round& round() const { return now_.playback.battle().round(); }
    const Scene& scene() const { return now_.scene; }
    const RoundChart& chart() const { return chart_; }
    const ValueChart& values() const { return values_; }
    Moment moment() const { return now_.playback.moment(); }

    /// The time to draw: up to a turn before moment(), or past it while a round's end lingers.
    double time() const { return moment().turn - 1 + phase_; }
    TankPose pose(size_t seat) const;

    /// The latest turn that has been on show.
    Moment furthest() const { return furthest_; }
    /// What the last update played of this round; nothing if it was paused or seeking.
    const std::optional<Stretch>& last_played() const { return last_played_; }
    /// Whether the battle has ended, and its last explosion has played out.
    bool is_over() const;

    /// The turn that it is heading for, or is at.
    Moment destination() const { return goal_.value_or(moment()); }
    bool is_seeking() const { return goal_.has_value(); }
    /// For how long a growing recording has kept it waiting.
    double seconds_waiting() const { return seconds_waiting_; }
    /// At the end of a recording that lacks the rest of its battle.
    bool is_at_cut() const { return at_cut_; }
    /// Why it cannot go past some turn; empty if no damage has been met.
    const std::string& damage() const { return damage_; }

private:
    using Deadline = std::chrono::steady_clock::time_point;

    bool advance(Playback& playback, BattleObserver& observer, bool to_next_turn = true);
    void pursue_goal(Deadline deadline);
    void play(double seconds, double speed, Deadline deadline);
    bool is_at_new_breakpoint();
    void extend_chart(Deadline deadline);
    const Frame* checkpoint_for(Moment goal) const;
    void keep_checkpoint();

    std::shared_ptr<const Recording> recording_;
    Frame now_;
    double phase_ = 1;
    std::optional<Moment> goal_;
    Moment furthest_;
    std::optional<Stretch> last_played_;
    /// In order of time; dense near the current turn and sparse far from it.
    std::vector<Frame> checkpoints_;
    /// Runs to the end of the current round, for the chart.
    Playback chart_playback_;
    RoundChart chart_;
    ValueChart values_;
    double seconds_waiting_ = 0;
    bool at_cut_ = false;
    std::string damage_;
    Moment damaged_at_;
    Breakpoints breakpoints_;
    bool hit_breakpoint_ = false;
    /// Where it last stood still. Playing on from there does not stop there again.
    Moment stood_at_;
};

}  // namespace tankyard::arena::window
