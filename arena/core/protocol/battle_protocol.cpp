#include "core/protocol/battle_protocol.hpp"

#include <algorithm>

#include "core/protocol/output_check.hpp"
#include "core/protocol/told_names.hpp"
#include "support/text.hpp"

namespace tankyard::arena {

BattleProtocol::BattleProtocol(BattleSetup setup, Lineup lineup, std::vector<BotInputs> inputs,
                               const OutputOptions& options, BattleObserver* observer)
    : setup_(std::move(setup)),
      lineup_(std::move(lineup)),
      told_lineup_(with_robot_names(lineup_, inputs)),
      observer_(observer),
      wants_((observer ? observer->wants() : 0) | (options.show_notes ? Slips::wants : 0) |
             (options.show_printed || options.on_log ? uint32_t{TANKYARD_WANTS_LOG} : 0)),
      on_log_(options.on_log),
      slips_(options.show_notes ? setup_.seats.size() : 0),
      messages_(setup_.seats.size()),
      faults_(lineup_.side_names.size()) {
    if (std::ranges::any_of(inputs, &BotInputs::needs_robot_names))
        robots_lineup_ = with_all_named_as_robots(lineup_, inputs);
    inputs.resize(setup_.seats.size());
    for (size_t seat = 0; seat < inputs.size(); ++seat)
        seats_.push_back({inputs[seat], BotOutput(lineup_.tank_names[seat], options)});
    begin_loading();
}

const Lineup& BattleProtocol::told_lineup(size_t seat) const {
    return seats_[seat].inputs.needs_robot_names ? robots_lineup_ : told_lineup_;
}

size_t BattleProtocol::most_input_bytes(size_t seat) const {
    if (is_loading()) return most_setup_bytes(told_lineup(seat), seats_[seat].inputs);
    return most_observation_bytes(battle_->round().tanks()[seat], messages_.received(seat));
}

size_t BattleProtocol::write_input(size_t seat, void* out) const {
    if (!is_loading()) return write_observation(out, *battle_, seat, messages_.received(seat));
    return write_setup(out, setup_, told_lineup(seat), seat, seats_[seat].inputs, wants_,
                       battle_ ? battle_->round_number() + 1 : 1);
}

std::optional<Failure> BattleProtocol::accept(size_t seat, TankyardOrders& orders, detail::Records output) {
    if (!output.empty()) {
        if (auto failure = read_output(seat, output)) return failure;
    }
    if (is_loading()) {
        seats_[seat].loaded = true;
    } else if (battle_->round().tanks()[seat].alive && !battle_->round().over()) {
        seats_[seat].output.check(orders, setup_.rules.rule_set, lines_);
        if ((orders.given & order_disable) != 0 && setup_.seats[seat].kind != TankKind::classic) {
            seats_[seat].output.warn(
                "lost its energy, as in Robocode, for an exception that left run() or 10,000 calls in a "
                "turn; "
                "`tankyard battle` shows what it printed",
                lines_);
        }
        if (!slips_.empty()) slips_[seat].see_orders(orders);
        if (observer_) observer_->on_orders(*battle_, seat, orders);
        battle_->order(seat, orders);
        seats_[seat].sleeps = orders.sleep == 1;
        seats_[seat].sleep_until_done = orders.sleep_until_done;
    }
    return std::nullopt;
}

std::optional<Failure> BattleProtocol::read_output(size_t seat, detail::Records output) {
    if (!is_well_formed_output(output, outbox_bytes)) return malformed_reply();
    if (observer_ && is_loading()) seats_[seat].load_output.append(output);
    if (observer_ && !is_loading()) observer_->on_output(*battle_, seat, output);
    if (!slips_.empty()) slips_[seat].see_output(output);
    if (on_log_) pass_on_log(seat, output);
    std::optional<Failure> failure = seats_[seat].output.read(output, is_loading(), lines_);
    const bool is_robot = setup_.seats[seat].kind != TankKind::classic;
    if (!failure && !is_loading() && !messages_.post(seat, output, is_robot)) {
        seats_[seat].output.warn(is_robot
                                     ? "had messages dropped; the limit is 256 a turn"
                                     : "had messages dropped; the limit is 16 a turn, of 1,024 bytes each",
                                 lines_);
    }
    return failure;
}

void BattleProtocol::pass_on_log(size_t seat, detail::Records output) const {
    const int round = (battle_ ? battle_->round_number() : 0) + (is_loading() ? 1 : 0);
    for (const TankyardRecord& record : output) {
        if (record.kind != TANKYARD_OUTPUT_LOG) continue;
        for (const std::string& line : lines_logged(record)) on_log_(seat, round, turns_in_period(), line);
    }
}

void BattleProtocol::accept_last_output(size_t seat, detail::Records output) {
    if (!is_well_formed_output(output, outbox_bytes)) return;
    for (const TankyardRecord& record : output) {
        if (record.kind == TANKYARD_OUTPUT_LOG) read_output(seat, {&record, record.size});
    }
}

void BattleProtocol::accept_printed(size_t seat, std::string_view text) {
    if (text.empty()) return;
    RecordBuffer buffer;
    TankyardOutbox room = buffer.room(sizeof(TankyardText) + tankyard_span_room(text.size()));
    tankyard_add_text(&room, TANKYARD_OUTPUT_LOG, text.data(), text.size());
    buffer.keep(room);
    read_output(seat, buffer.records());
}

void BattleProtocol::fail(size_t seat, const Failure& failure) {
    seats_[seat].loaded = false;
    seats_[seat].failure = failure;
}

void BattleProtocol::charge_fault(size_t seat, const char* when) {
    const Failure failure = *std::exchange(seats_[seat].failure, std::nullopt);
    ++seats_[seat].faults;
    std::vector<Fault>& faults = faults_[setup_.seats[seat].side];
    faults.push_back({lineup_.tank_names[seat], battle_->round_number(), battle_->round().turn(),
                      failure.cause, when + shortened(printable(shortened(failure.detail, 1000)), 1000)});
    battle_->forfeit(seat);
    if (observer_) observer_->on_fault(*battle_, seat, &faults.back());
}

void BattleProtocol::advance() {
    if (is_loading()) {
        begin_round();
        return;
    }
    for (const size_t seat : due_) {
        if (seats_[seat].failure) charge_fault(seat, "");
    }
    battle_->round().over() ? end_round() : play_turn();
}

void BattleProtocol::begin_loading() {
    phase_ = Phase::loading;
    ++period_;
    due_.clear();
    for (size_t seat = 0; seat < seats_.size(); ++seat) {
        if (!seats_[seat].loaded && seats_[seat].faults < max_faults) due_.push_back(seat);
    }
}

void BattleProtocol::begin_battle() {
    for (size_t seat = 0; seat < seats_.size(); ++seat) {
        setup_.seats[seat].droid = introduction(seat).droid;
        if (!seats_[seat].inputs.robot_name.empty())
            setup_.seats[seat].kind =
                introduction(seat).plain_robot ? TankKind::plain_robot : TankKind::robot;
    }
    battle_.emplace(setup_);
    if (observer_) observer_->on_start(setup_, lineup_);
}

void BattleProtocol::begin_round() {
    if (!battle_) begin_battle();
    phase_ = Phase::playing;
    ++period_;
    battle_->start_round();
    messages_.clear();
    if (observer_) observer_->on_round_start(*battle_);
    for (size_t seat = 0; seat < seats_.size(); ++seat) {
        SeatState& state = seats_[seat];
        if (!state.load_output.records().empty())
            observer_->on_output(*battle_, seat, state.load_output.records());
        state.load_output.clear();
        if (state.failure) {
            charge_fault(seat, "while loading: ");
        } else if (!state.loaded) {
            battle_->forfeit(seat);
            if (observer_) observer_->on_fault(*battle_, seat, nullptr);
        }
    }
    list_due();
}

void BattleProtocol::play_turn() {
    do {
        battle_->step();
        if (observer_) observer_->on_step(*battle_);
        for (size_t seat = 0; seat < slips_.size(); ++seat) slips_[seat].see_step(battle_->round(), seat);
        messages_.deliver(setup_.seats);
        list_due();
    } while (due_.empty() && !battle_->round().over());
}

void BattleProtocol::list_due() {
    const Round& round = battle_->round();
    due_.clear();
    for (size_t seat = 0; seat < seats_.size(); ++seat) {
        const Tank& tank = round.tanks()[seat];
        const bool has_news = tank.death_turn == round.turn() || round.over();
        if (seats_[seat].loaded && (has_news || (tank.alive && !sleeps_on(seat)))) due_.push_back(seat);
    }
}

bool BattleProtocol::sleeps_on(size_t seat) const {
    if (!seats_[seat].sleeps) return false;
    const Tank& tank = battle_->round().tanks()[seat];
    if (battle_->round().turn() == 0 || !tank.events.empty() || !messages_.received(seat).empty())
        return false;
    const uint32_t awaited = seats_[seat].sleep_until_done;
    const auto remains = [&](uint32_t part, double left) { return (awaited & part) != 0 && left != 0; };
    return awaited == 0 || remains(TANKYARD_ORDER_DISTANCE, tank.motion.distance_remaining) ||
           remains(TANKYARD_ORDER_BODY_TURN, tank.motion.turn_remaining.radians()) ||
           remains(TANKYARD_ORDER_GUN_TURN, tank.gun_turn_remaining.radians()) ||
           remains(TANKYARD_ORDER_RADAR_TURN, tank.radar_turn_remaining.radians());
}

void BattleProtocol::end_round() {
    battle_->end_round();
    if (observer_) observer_->on_round_end(*battle_);
    if (!battle_->is_last_round()) {
        begin_loading();
        if (due_.empty()) begin_round();
        return;
    }
    for (size_t seat = 0; seat < slips_.size(); ++seat) {
        // The notes speak of the C++ SDK.
        if (setup_.seats[seat].kind != TankKind::classic) continue;
        for (const std::string& note : slips_[seat].notes())
            lines_.push_back({true, lineup_.tank_names[seat] + ' ' + note});
    }
    phase_ = Phase::finished;
    due_.clear();
}

Outcome BattleProtocol::take_outcome() {
    Outcome outcome{battle_->result(), {}, take_lines(), {}};
    for (size_t side = 0; side < faults_.size(); ++side) {
        outcome.result.sides[side].name = lineup_.side_names[side];
        outcome.result.sides[side].faults = faults_[side];
    }
    for (size_t seat = 0; seat < seats_.size(); ++seat) {
        if (const auto& saved = seats_[seat].output.saved())
            outcome.saved.push_back({lineup_.tank_names[seat], *saved});
    }
    return outcome;
}

}  // namespace tankyard::arena
