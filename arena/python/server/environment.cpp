#include "python/server/environment.hpp"

#include "core/referee/seeds.hpp"
#include "python/server/messages.hpp"
#include "support/errors.hpp"

namespace tankyard::arena::python {

Environment::Environment(const Exchange& exchange, size_t index, const Matchmaker& matchmaker,
                         BattleDriver& driver)
    : exchange_(exchange),
      driver_(driver),
      first_row_(index * exchange.header->shape.seats),
      seats_(exchange.header->shape.seats),
      matchmaker_(matchmaker),
      index_(index) {}

void Environment::step() {
    if (state_ != State::playing) return start_episode();
    // One at a time: they are read back at once, which would have to wait for a block copy to reach the
    // cache.
    for (const float value :
         std::span(exchange_.actions[first_row_].data(), seats_ * exchange_.actions.width))
        log_.actions.push_back(value);
    owes_rows_ = true;
}

void Environment::reset() {
    const auto reset = static_cast<Reset>(exchange_.resets.at(index_));
    if (reset == Reset::from_seed) start_battle(exchange_.reset_seeds.at(index_));
    if (reset != Reset::nothing) start_episode();
}

void Environment::start_battle(uint64_t seed) {
    leave_battle();
    if (last_end_ && !earlier_log_) earlier_log_ = std::move(log_);
    log_ = matchmaker_.battle_for(seed, chosen_);
    play_.emplace(driver_, log_, nullptr);
    is_catching_up_ = false;
    state_ = State::between_rounds;
    shown_ = {};
}

void Environment::leave_battle() {
    if (play_) play_->leave();
    play_.reset();
}

void Environment::start_episode() {
    if (state_ != State::between_rounds) start_battle(derive_seed(log_.job.seed, "next battle"));
    state_ = State::playing;
    owes_rows_ = is_starting_ = true;
    scores_.assign(seats_ + 1, {});
    for (size_t row = first_row_; row < first_row_ + seats_; ++row) {
        exchange_.seed.at(row) = log_.job.seed;
        std::ranges::copy(chosen_, exchange_.opponents[row].begin());
        exchange_.place_won.at(row) = 0;
        exchange_.hash.at(row) = 0;
    }
}

bool Environment::proceed() {
    while (owes_rows_ && play_->step() != DrivenBattle::Step::called) {
        LearnerBattle& play = *play_;
        if (play.take_restart()) is_catching_up_ = true;
        if (play.step() == DrivenBattle::Step::to_call) {
            play.call();
            if (play.wants_action() && !is_catching_up_) write_rows();
        } else if (is_catching_up_ && has_strayed()) {
            is_starting_ ? start_episode() : truncate();
        } else if (play.wants_action()) {
            write_rows();
        } else if (play.is_round_over() && !is_catching_up_ && current_turn() != shown_) {
            end_episode();
        } else {
            play.advance();
        }
    }
    return !owes_rows_;
}

Environment::Checkpoint Environment::current_turn() const {
    const Battle& battle = play_->battle();
    return {battle.round_number(), battle.round().turn(), battle.hash()};
}

/// Whether a restarted battle has missed the turn that it must come back to, as when an opponent reads a
/// clock.
bool Environment::has_strayed() {
    if (shown_.round != 0 && play_->protocol().is_loading()) return false;
    if (shown_.round == 0 || current_turn() == shown_) {
        is_catching_up_ = false;
        return false;
    }
    return play_->wants_action() || (play_->is_round_over() && current_turn().round == shown_.round);
}

void Environment::write_rows() {
    constexpr double points_per_reward = 100;
    owes_rows_ = is_starting_ = false;
    shown_ = current_turn();
    const std::span<const Tank> tanks = play_->battle().round().tanks();
    Score all;
    for (const Tank& tank : tanks) all += tank.score;
    const double per_enemy = 1 / static_cast<double>(tanks.size() - 1);

    for (size_t seat = 0, row = first_row_; seat < seats_; ++seat, ++row) {
        play_->pilot(seat).observe(exchange_.observations[row]);
        double lead = 0;
#pragma GCC unroll 8
        for (size_t part = 0; part < score_parts.size(); ++part) {
            const auto points = score_parts[part].points;
            const double own = tanks[seat].score.*points - scores_[seat].*points;
            const double enemies = (all.*points - scores_.back().*points - own) * per_enemy;
            exchange_.score[row][part] = own;
            exchange_.enemy_score[row][part] = enemies;
            lead += own - enemies;
        }
        scores_[seat] = tanks[seat].score;
        exchange_.rewards.at(row) = lead / points_per_reward;
        exchange_.terminated.at(row) = exchange_.truncated.at(row) = false;
        exchange_.round.at(row) = shown_.round;
        exchange_.turn.at(row) = shown_.turn;
    }
    scores_.back() = all;
}

void Environment::end_episode() {
    write_rows();
    BattleProtocol& protocol = play_->protocol();
    play_->advance();

    const BattleResult result = protocol.take_outcome().result;
    last_end_ = {result.rounds, result.hash};
    earlier_log_.reset();
    for (size_t seat = 0, row = first_row_; seat < seats_; ++seat, ++row) {
        exchange_.terminated.at(row) = true;
        exchange_.place_won.at(row) = result.sides[seat].rounds.back().place;
        exchange_.hash.at(row) = result.hash;
    }
    state_ = protocol.is_finished() ? State::between_battles : State::between_rounds;
    for (const SideResult& side : result.sides) {
        for (const Fault& fault : side.faults) {
            if (fault.round == result.rounds) send_fault(*exchange_.header, index_, fault);
        }
        // The rounds that a bot sits out would teach nothing.
        if (side.faults.size() >= BattleProtocol::max_faults) state_ = State::between_battles;
    }
    if (state_ == State::between_battles) leave_battle();
}

void Environment::truncate() {
    owes_rows_ = false;
    state_ = State::between_battles;
    leave_battle();
    for (size_t row = first_row_; row < first_row_ + seats_; ++row) {
        exchange_.terminated.at(row) = false;
        exchange_.truncated.at(row) = true;
        exchange_.rewards.at(row) = 0;
        std::ranges::fill(exchange_.score[row], 0);
        std::ranges::fill(exchange_.enemy_score[row], 0);
    }
}

void Environment::save_replay(const PlayOptions& options, const std::stop_token& stop) const {
    if (!last_end_) throw InputError("no episode has ended yet; step until one has, and then save it");
    python::save_replay(earlier_log_ ? *earlier_log_ : log_, *last_end_, options, exchange_.header->path,
                        stop);
}

}  // namespace tankyard::arena::python
