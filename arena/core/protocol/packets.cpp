#include "core/protocol/packets.hpp"

#include <cstring>

#include "core/referee/seeds.hpp"

namespace tankyard::arena {
namespace {

size_t named_text_bytes(std::span<const NamedText> texts) {
    size_t bytes = 0;
    for (const auto& [name, text] : texts) {
        bytes +=
            sizeof(TankyardNamedText) + tankyard_span_room(name.size()) + tankyard_span_room(text.size());
    }
    return bytes;
}

void add_named_texts(TankyardOutbox& records, uint32_t kind, std::span<const NamedText> texts) {
    for (const auto& [name, text] : texts) {
        detail::add_record<TankyardNamedText>(
            records, kind, {{&TankyardNamedText::name, name}, {&TankyardNamedText::text, text}});
    }
}

void add_tanks(TankyardOutbox& records, const std::vector<SeatSetup>& seats, const Lineup& lineup,
               size_t own_seat, bool hide_names) {
    std::vector<size_t> still_to_come(seats.size());
    for (const SeatSetup& seat : seats) ++still_to_come[seat.side];
    const std::vector<size_t> team_sizes = still_to_come;
    for (size_t seat = 0; seat < seats.size(); ++seat) {
        const size_t side = seats[seat].side;
        const std::string name =
            hide_names && side != seats[own_seat].side ? '#' + std::to_string(seat) : lineup.tank_names[seat];
        auto* tank = detail::add_record<TankyardTankInfo>(records, TANKYARD_SETUP_TANK,
                                                          {{&TankyardTankInfo::name, name}});
        tank->id = static_cast<int32_t>(seat);
        tank->side = static_cast<int32_t>(side);
        tank->leader = team_sizes[side] > 1 && still_to_come[side]-- == team_sizes[side] ? 1 : 0;
    }
}

}  // namespace

size_t most_setup_bytes(const Lineup& lineup, const BotInputs& inputs) {
    size_t bytes = sizeof(TankyardSetup) + named_text_bytes(inputs.parameters) +
                   named_text_bytes(inputs.files) + sizeof(TankyardText) +
                   tankyard_span_room(inputs.data_folder.size());
    for (const std::string& name : lineup.tank_names)
        bytes += sizeof(TankyardTankInfo) + tankyard_span_room(name.size());
    return bytes;
}

size_t write_setup(void* out, const BattleSetup& battle, const Lineup& lineup, size_t seat,
                   const BotInputs& inputs, uint32_t wants, int first_round) {
    // Bound as for_each_rule() binds them, so that a new field does not compile until it is sent or withheld
    // here. Bots are told neither the start positions nor the revision.
    const auto& [rule_set, field, rounds, gun_cooling, inactivity_turns, hide_names, starts, revision] =
        battle.rules;
    TankyardOutbox records{static_cast<unsigned char*>(out) + sizeof(TankyardSetup),
                           static_cast<uint32_t>(most_setup_bytes(lineup, inputs) - sizeof(TankyardSetup)),
                           0};
    add_tanks(records, battle.seats, lineup, seat, hide_names);
    add_named_texts(records, TANKYARD_SETUP_PARAMETER, inputs.parameters);
    if (!inputs.data_folder.empty()) {
        detail::add_record<TankyardText>(records, TANKYARD_SETUP_DATA_FOLDER,
                                         {{&TankyardText::text, inputs.data_folder}});
    }
    add_named_texts(records, TANKYARD_SETUP_FILE, inputs.files);

    const auto [a, b, c, d] = derive_state(battle.seed, "bot", seat, static_cast<uint64_t>(first_round));
    const TankyardSetup setup{.packet = {sizeof setup, records.used},
                              .field_width = field.width,
                              .field_height = field.height,
                              .gun_cooling = gun_cooling,
                              .random_state = {a, b, c, d},
                              .id = static_cast<int32_t>(seat),
                              .tank_count = static_cast<int32_t>(battle.seats.size()),
                              .rounds = rounds,
                              .inactivity_turns = inactivity_turns,
                              .rule_set = static_cast<uint32_t>(rule_set),
                              .wants = wants};
    std::memcpy(out, &setup, sizeof setup);
    return sizeof setup + records.used;
}

size_t write_observation(void* out, const Battle& battle, size_t seat, detail::Records messages) {
    const Round& round = battle.round();
    const Tank& tank = round.tanks()[seat];
    auto* const first = static_cast<unsigned char*>(out) + sizeof(TankyardObservation);
    auto* next = first;
    const auto add = [&](const auto& record) {
        std::memcpy(next, &record, sizeof record);
        next += sizeof record;
    };
    const auto add_plain = [&](uint32_t kind) { add(TankyardRecord{sizeof(TankyardRecord), kind}); };

    if (round.turn() == 0) add_plain(TANKYARD_EVENT_ROUND_STARTED);
    if (tank.alive || tank.death_turn == round.turn()) {
        for (const Event& event : tank.events)
            next = std::copy_n(reinterpret_cast<const unsigned char*>(&event), event.record.size, next);
        next = std::copy_n(messages.bytes(), messages.byte_count(), next);
        if (!tank.alive) add_plain(TANKYARD_EVENT_DIED);
    }
    if (round.over()) {
        add(TankyardRoundEndedEvent{{sizeof(TankyardRoundEndedEvent), TANKYARD_EVENT_ROUND_ENDED},
                                    round.place(tank.side),
                                    0,
                                    tank.score.total()});
        if (battle.is_last_round()) add_plain(TANKYARD_EVENT_BATTLE_ENDED);
    }

    const Motion& motion = tank.motion;
    const int own_side = round.tanks_alive_on(tank.side);
    const auto bit = [](bool set, uint32_t value) { return set ? value : 0; };
    new (out)
        TankyardObservation{.packet = {sizeof(TankyardObservation), static_cast<uint32_t>(next - first)},
                            .round = battle.round_number(),
                            .turn = round.turn(),
                            .enemies_alive = round.tanks_alive() - own_side,
                            .teammates_alive = own_side - (tank.alive ? 1 : 0),
                            .state = bit(tank.alive, TANKYARD_STATE_ALIVE) |
                                     bit(motion.overshooting, TANKYARD_STATE_OVERSHOOTING) |
                                     bit(motion.rammed, TANKYARD_STATE_RAMMED),
                            .steady = tank.steady,
                            .x = motion.position.x,
                            .y = motion.position.y,
                            .speed = motion.speed,
                            .body_heading = motion.heading.radians(),
                            .gun_heading = tank.gun_heading.radians(),
                            .radar_heading = tank.radar_heading.radians(),
                            .energy = tank.energy,
                            .gun_heat = tank.gun_heat,
                            .distance_remaining = motion.distance_remaining,
                            .body_turn_remaining = motion.turn_remaining.radians(),
                            .gun_turn_remaining = tank.gun_turn_remaining.radians(),
                            .radar_turn_remaining = tank.radar_turn_remaining.radians(),
                            .max_speed = motion.max_speed,
                            .max_turn_rate = motion.max_turn_rate.radians()};
    return sizeof(TankyardObservation) + static_cast<size_t>(next - first);
}

}  // namespace tankyard::arena
