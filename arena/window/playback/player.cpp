#include "window/playback/player.hpp"

namespace tankyard::arena::window {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds play_budget{8};
constexpr std::chrono::milliseconds chart_budget{3};
/// A round's end stays on show for this long, so that its last explosion plays out.
constexpr double linger_turns = 70;
constexpr double least_linger_speed = 30;
constexpr double least_checkpoint_gap = 100;

/// Orders moments on one line, as though all rounds were equally long.
double rank_of(Moment moment) {
    return moment.round * 2000.0 + moment.turn * 2000.0 / (moment.turn + 2000.0);
}

double rank_of(const Frame& frame) {
    return rank_of(frame.playback.moment());
}

}  // namespace

Player::Player(const std::shared_ptr<const Recording>& recording)
    : recording_(recording),
      now_{Playback(recording), Scene(Playback(recording).header())},
      chart_playback_(now_.playback) {
    checkpoints_.push_back(now_);
    seek({1, 0});
}

void Player::seek(Moment goal) {
    goal_ = Moment{std::clamp(goal.round, 1, header().setup.rules.rounds), std::max(goal.turn, 0)};
}

void Player::step(int turns) {
    const Moment from = destination();
    if (turns < 0 && from.turn == 0 && from.round > 1) return seek({from.round - 1, rules::turn_limit});
    const bool at_round_end = from == moment() && playback().round_ended() && !playback().battle_ended();
    seek(turns > 0 && at_round_end ? Moment{from.round + 1, 0} : Moment{from.round, from.turn + turns});
}

TankPose Player::pose(size_t seat) const {
    const TankHistory& history = scene().tanks()[seat];
    return history.before.towards(history.now, std::min(phase_, 1.0));
}

bool Player::is_over() const {
    return playback().battle_ended() && phase_ >= 1 + linger_turns;
}

void Player::update(double seconds, double speed) {
    // A live recording may forget its oldest turns just as they are rewound to.
    if (!playback().can_continue()) {
        if (const Frame* oldest = checkpoint_for({})) now_ = *oldest;
    }
    hit_breakpoint_ = false;
    const Moment before = moment();
    advance(now_.playback, now_.scene, false);
    last_played_.reset();
    if (goal_) {
        pursue_goal(Clock::now() + play_budget);
    } else if (speed > 0) {
        const double from = time();
        play(seconds, speed, Clock::now() + play_budget);
        if (moment().round == before.round) last_played_ = {from, speed};
    } else {
        phase_ = std::max(phase_, 1.0);
    }
    if (speed == 0 || hit_breakpoint_) stood_at_ = moment();
    const bool wants_more = goal_ || (speed > 0 && phase_ == 1 && !playback().round_ended());
    seconds_waiting_ =
        wants_more && moment() == before && recording_->is_growing() ? seconds_waiting_ + seconds : 0;
    furthest_ = std::max(furthest_, moment());
    keep_checkpoint();
    extend_chart(Clock::now() + chart_budget);
}

bool Player::advance(Playback& playback, BattleObserver& observer, bool to_next_turn) {
    if (!damage_.empty() && playback.moment() >= damaged_at_) return false;
    try {
        if (to_next_turn) return playback.advance(observer);
        playback.catch_up(observer);
    } catch (const DamagedReplay& error) {
        damage_ = error.what();
        damaged_at_ = playback.moment();
    }
    return false;
}

void Player::pursue_goal(Deadline deadline) {
    const Moment goal = *goal_;
    phase_ = 1;
    at_cut_ = false;
    if (const Frame* start = checkpoint_for(goal)) {
        if (moment() > goal || start->playback.moment() > moment()) now_ = *start;
    }
    while (moment() < goal && !(moment().round == goal.round && playback().round_ended())) {
        // Read first: a recording that has stopped growing has all its blocks.
        const bool growing = recording_->is_growing();
        if (!advance(now_.playback, now_.scene)) {
            if (growing) return;
            at_cut_ = !playback().battle_ended();
            break;
        }
        if (Clock::now() > deadline) return;
    }
    goal_.reset();
}

void Player::play(double seconds, double speed, Deadline deadline) {
    const double pace = phase_ > 1 ? std::max(speed, least_linger_speed) : speed;
    phase_ = std::isinf(speed) ? speed : phase_ + seconds * pace;
    while (true) {
        if (is_at_new_breakpoint()) {
            hit_breakpoint_ = true;
            phase_ = 1;
            return;
        }
        const double length = playback().round_ended() ? 1 + linger_turns : 1;
        if (phase_ <= length) return;
        const bool growing = recording_->is_growing();
        if (!advance(now_.playback, now_.scene)) {
            at_cut_ = !growing && !playback().battle_ended();
            phase_ = length;
            return;
        }
        phase_ -= length;
        if (phase_ > 1 && Clock::now() > deadline) phase_ = 1;
    }
}

bool Player::is_at_new_breakpoint() {
    if (moment() == stood_at_) return false;
    stood_at_ = {};
    return std::ranges::any_of(breakpoints_, [&](Breakpoint point) {
        return point.seat < scene().tanks().size() &&
               scene().tanks()[point.seat].debug.has_started(point.node);
    });
}

void Player::extend_chart(Deadline deadline) {
    if (moment().round == 0) return;
    if (chart_.round != moment().round || !chart_playback_.can_continue()) {
        chart_ = {};
        chart_.round = moment().round;
        const Moment start{chart_.round, 0};
        const Frame* checkpoint = checkpoint_for(start);
        const Frame& best = checkpoint && moment() != start ? *checkpoint : now_;
        values_ = ValueChart(chart_.round);
        values_.begin_with(best.scene);
        if (chart_playback_.moment() > start || chart_playback_.moment() < best.playback.moment() ||
            !chart_playback_.can_continue())
            chart_playback_ = best.playback;
    }
    advance(chart_playback_, values_, false);
    chart_.note(chart_playback_.battle());
    while (!(chart_playback_.moment().round >= chart_.round && chart_playback_.round_ended()) &&
           advance(chart_playback_, values_)) {
        chart_.note(chart_playback_.battle());
        if (Clock::now() > deadline) return;
    }
}

/// The last that is not after `goal`, or else the first.
const Frame* Player::checkpoint_for(Moment goal) const {
    const Frame* best = nullptr;
    for (const Frame& frame : checkpoints_) {
        if (frame.playback.can_continue() && (!best || frame.playback.moment() <= goal)) best = &frame;
    }
    return best;
}

void Player::keep_checkpoint() {
    if (!damage_.empty() && moment() >= damaged_at_) return;
    std::erase_if(checkpoints_, [](const Frame& frame) { return !frame.playback.can_continue(); });
    const auto is_near = [&](const Frame& frame) {
        const Moment kept = frame.playback.moment();
        return kept.round == moment().round && std::abs(kept.turn - moment().turn) < least_checkpoint_gap;
    };
    if (std::ranges::any_of(checkpoints_, is_near)) return;
    const auto is_later = [&](const Frame& frame) { return frame.playback.moment() > moment(); };
    checkpoints_.insert(std::ranges::find_if(checkpoints_, is_later), now_);
    if (checkpoints_.size() <= std::clamp<size_t>(1000 / scene().tanks().size(), 4, 64)) return;

    const auto worth = [&](size_t i) {
        const double gap = rank_of(checkpoints_[i + 1]) - rank_of(checkpoints_[i - 1]);
        return gap / (1 + std::fabs(rank_of(checkpoints_[i]) - rank_of(moment())));
    };
    size_t least = 1;
    for (size_t i = 2; i + 1 < checkpoints_.size(); ++i) least = worth(i) < worth(least) ? i : least;
    checkpoints_.erase(checkpoints_.begin() + static_cast<std::ptrdiff_t>(least));
}

}  // namespace tankyard::arena::window
