#include "runner/match.hpp"

#include "core/referee/output_check.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace tankyard::arena {

void require_playable(const BattleJob& job) {
    BattleSetup setup{job.rules, job.seed, {}};
    for (const Member& member : members_of(job)) setup.seats.push_back({member.side, false});
    if (const auto problem = problem_with(setup)) throw InputError(*problem);
}

Match::Match(BattleJob job, const PlayOptions& options, BattleObserver* observer)
    : job_(std::move(job)),
      options_(&options),
      observer_(observer),
      wants_((observer ? observer->wants() : 0) | (options.show_output ? uint32_t{TANKYARD_WANTS_LOG} : 0)),
      members_(members_of(job_)),
      faults_(job_.entrants.size()) {
    for (const Member& member : members_) seats_.push_back({BotOutput(member.program->name, options)});
    begin_loading();
}

size_t Match::most_input_bytes(size_t seat) const {
    if (is_loading()) return setup_bytes(members_, seat);
    return most_observation_bytes(battle_->round().tanks()[seat], seats_[seat].messages.records());
}

size_t Match::write_input(size_t seat, void* out) const {
    if (is_loading())
        return write_setup(out, job_, members_, seat, wants_, battle_ ? battle_->round_number() + 1 : 1);
    return write_observation(out, *battle_, seat, seats_[seat].messages.records());
}

std::optional<Failure> Match::accept(size_t seat, TankyardOrders& orders, detail::Records output) {
    if (!output.empty()) {
        if (auto failure = read_output(seat, output)) return failure;
    }
    if (is_loading()) {
        seats_[seat].loaded = true;
    } else if (battle_->round().tanks()[seat].alive && !battle_->round().over()) {
        seats_[seat].output.check(orders, job_.rules.rule_set, notes_);
        if (observer_) observer_->on_orders(*battle_, seat, orders);
        battle_->order(seat, orders);
    }
    return std::nullopt;
}

std::optional<Failure> Match::read_output(size_t seat, detail::Records output) {
    if (!is_well_formed_output(output, outbox_bytes)) return malformed_reply();
    if (observer_ && is_loading()) seats_[seat].load_output.append(output);
    if (observer_ && !is_loading()) observer_->on_output(*battle_, seat, output);
    std::optional<Failure> failure = seats_[seat].output.read(output, is_loading(), notes_);
    if (!failure && !is_loading()) post_messages(seat, output);
    return failure;
}

void Match::accept_last_output(size_t seat, detail::Records output) {
    if (!is_well_formed_output(output, outbox_bytes)) return;
    for (const TankyardRecord& record : output) {
        if (record.kind == TANKYARD_OUTPUT_LOG) read_output(seat, {&record, record.size});
    }
}

void Match::accept_printed(size_t seat, std::string_view text) {
    if (text.empty()) return;
    RecordBuffer buffer;
    TankyardOutbox room = buffer.room(sizeof(TankyardText) + tankyard_span_room(text.size()));
    tankyard_add_text(&room, TANKYARD_OUTPUT_LOG, text.data(), text.size());
    buffer.keep(room);
    read_output(seat, buffer.records());
}

void Match::post_messages(size_t sender, detail::Records output) {
    size_t count = 0;
    for (const TankyardRecord& record : output) {
        if (record.kind != TANKYARD_OUTPUT_MESSAGE) continue;
        const auto& message = detail::record_as<TankyardMessage>(record);
        if (++count > TANKYARD_MAX_MESSAGES_PER_TURN || message.bytes.length > TANKYARD_MAX_MESSAGE_BYTES) {
            seats_[sender].output.warn("had messages dropped; the limit is 16 a turn, of 1,024 bytes each",
                                       notes_);
            continue;
        }
        seats_[sender].sent.append({&record, record.size});
        any_messages_ = true;
    }
}

void Match::deliver_messages() {
    for (SeatState& state : seats_) state.messages.clear();
    for (size_t sender = 0; sender < seats_.size(); ++sender) {
        for (const TankyardRecord& record : seats_[sender].sent.records()) {
            const auto& message = detail::record_as<TankyardMessage>(record);
            for (size_t seat = 0; seat < seats_.size(); ++seat) {
                const bool addressed = message.tank == -1 || message.tank == static_cast<int32_t>(seat);
                if (addressed && seat != sender && members_[seat].side == members_[sender].side) {
                    add_message_event(seats_[seat].messages, message, sender);
                }
            }
        }
        seats_[sender].sent.clear();
    }
}

void Match::fail(size_t seat, const Failure& failure) {
    seats_[seat].loaded = false;
    seats_[seat].failure = failure;
}

void Match::charge_fault(size_t seat, const char* when) {
    const Failure failure = *std::exchange(seats_[seat].failure, std::nullopt);
    ++seats_[seat].faults;
    std::vector<Fault>& faults = faults_[members_[seat].side];
    faults.push_back({members_[seat].program->name, battle_->round_number(), battle_->round().turn(),
                      failure.cause, when + shortened(printable(shortened(failure.detail, 1000)), 1000)});
    battle_->forfeit(seat);
    if (observer_) observer_->on_fault(*battle_, seat, &faults.back());
}

void Match::advance() {
    if (is_loading()) {
        begin_round();
        return;
    }
    for (const size_t seat : due_) {
        if (seats_[seat].failure) charge_fault(seat, "");
    }
    battle_->round().over() ? end_round() : play_turn();
}

void Match::begin_loading() {
    phase_ = Phase::loading;
    ++budget_period_;
    due_.clear();
    for (size_t seat = 0; seat < seats_.size(); ++seat) {
        if (!seats_[seat].loaded && seats_[seat].faults < max_faults) due_.push_back(seat);
    }
}

void Match::begin_battle() {
    BattleSetup setup{job_.rules, job_.seed, {}};
    Lineup lineup;
    for (const EntrantPtr& entrant : job_.entrants) lineup.side_names.push_back(entrant->name);
    for (size_t seat = 0; seat < seats_.size(); ++seat) {
        setup.seats.push_back({members_[seat].side, introduction(seat).droid});
        lineup.tank_names.push_back(members_[seat].program->name);
    }
    battle_.emplace(std::move(setup));
    if (observer_) observer_->on_start(battle_->setup(), lineup);
}

void Match::begin_round() {
    if (!battle_) begin_battle();
    phase_ = Phase::playing;
    ++budget_period_;
    battle_->start_round();
    if (observer_) observer_->on_round_start(*battle_);
    for (size_t seat = 0; seat < seats_.size(); ++seat) {
        SeatState& state = seats_[seat];
        if (!state.load_output.records().empty())
            observer_->on_output(*battle_, seat, state.load_output.records());
        for (RecordBuffer* buffer : {&state.load_output, &state.messages, &state.sent}) buffer->clear();
        if (state.failure) {
            charge_fault(seat, "while loading: ");
        } else if (!state.loaded) {
            battle_->forfeit(seat);
            if (observer_) observer_->on_fault(*battle_, seat, nullptr);
        }
    }
    list_due();
}

void Match::play_turn() {
    battle_->step();
    if (observer_) observer_->on_step(*battle_);
    if (any_messages_) deliver_messages();
    list_due();
}

void Match::list_due() {
    const Round& round = battle_->round();
    due_.clear();
    for (size_t seat = 0; seat < seats_.size(); ++seat) {
        const Tank& tank = round.tanks()[seat];
        if (seats_[seat].loaded && (tank.alive || tank.death_turn == round.turn() || round.over()))
            due_.push_back(seat);
    }
}

void Match::end_round() {
    battle_->end_round();
    if (observer_) observer_->on_round_end(*battle_);
    if (!battle_->is_last_round()) {
        begin_loading();
        if (due_.empty()) begin_round();
        return;
    }
    phase_ = Phase::finished;
    due_.clear();
}

double Match::allowed_seconds() const {
    const Limits& limits = options_->limits;
    return limits.round_seconds + (is_loading() ? 0 : limits.turn_seconds * battle_->round().turn());
}

Outcome Match::take_outcome() {
    Outcome outcome{battle_->result(), {}, take_notes()};
    for (size_t side = 0; side < faults_.size(); ++side) {
        outcome.result.sides[side].name = job_.entrants[side]->name;
        outcome.result.sides[side].faults = faults_[side];
    }
    for (size_t seat = 0; seat < seats_.size(); ++seat) {
        if (const auto& saved = seats_[seat].output.saved())
            outcome.saved.push_back({members_[seat].program->name, *saved});
    }
    return outcome;
}

}  // namespace tankyard::arena
