#include "runner/packets.hpp"

#include <cstring>

#include "core/referee/seeds.hpp"

namespace tankyard::arena {
namespace {

size_t named_text_bytes(const std::vector<NamedText>& texts) {
    size_t bytes = 0;
    for (const auto& [name, text] : texts) {
        bytes +=
            sizeof(TankyardNamedText) + tankyard_span_room(name.size()) + tankyard_span_room(text.size());
    }
    return bytes;
}

void add_named_texts(TankyardOutbox& records, uint32_t kind, const std::vector<NamedText>& texts) {
    for (const auto& [name, text] : texts) {
        detail::add_record<TankyardNamedText>(
            records, kind, {{&TankyardNamedText::name, name}, {&TankyardNamedText::text, text}});
    }
}

void add_tanks(TankyardOutbox& records, const BattleJob& job, const std::vector<Member>& members,
               size_t own_side) {
    for (size_t seat = 0; seat < members.size(); ++seat) {
        const auto [program, side] = members[seat];
        const std::string name =
            job.rules.hide_names && side != own_side ? '#' + std::to_string(seat) : program->name;
        auto* tank = detail::add_record<TankyardTankInfo>(records, TANKYARD_SETUP_TANK,
                                                          {{&TankyardTankInfo::name, name}});
        const std::vector<BotProgram>& team = job.entrants[side]->members;
        tank->id = static_cast<int32_t>(seat);
        tank->side = static_cast<int32_t>(side);
        tank->leader = team.size() > 1 && program == &team.front() ? 1 : 0;
    }
}

}  // namespace

std::vector<Member> members_of(const BattleJob& job) {
    std::vector<Member> members;
    for (size_t side = 0; side < job.entrants.size(); ++side) {
        for (const BotProgram& program : job.entrants[side]->members) members.push_back({&program, side});
    }
    return members;
}

TankyardOutbox RecordBuffer::room(size_t bytes) {
    const size_t words = (size_ + bytes + 7) / 8;
    if (words > words_.size()) words_.resize(words);
    return {reinterpret_cast<unsigned char*>(words_.data()) + size_, static_cast<uint32_t>(bytes), 0};
}

void RecordBuffer::append(detail::Records records) {
    if (records.empty()) return;
    std::memcpy(room(records.byte_count()).bytes, records.bytes(), records.byte_count());
    size_ += records.byte_count();
}

void add_message_event(RecordBuffer& inbox, const TankyardMessage& sent, size_t sender) {
    TankyardOutbox room = inbox.room(sizeof sent + tankyard_span_room(sent.bytes.length));
    auto* event = detail::add_record<TankyardMessage>(
        room, TANKYARD_EVENT_MESSAGE, {{&TankyardMessage::bytes, detail::text_of(sent.record, sent.bytes)}});
    event->tank = static_cast<int32_t>(sender);
    event->tag = sent.tag;
    inbox.keep(room);
}

size_t setup_bytes(const std::vector<Member>& members, size_t seat) {
    const BotProgram& own = *members[seat].program;
    size_t bytes = sizeof(TankyardSetup) + named_text_bytes(own.parameters) + named_text_bytes(own.files) +
                   sizeof(TankyardText) + tankyard_span_room(own.data_folder.native().size());
    for (const Member& member : members)
        bytes += sizeof(TankyardTankInfo) + tankyard_span_room(member.program->name.size());
    return bytes;
}

size_t write_setup(void* out, const BattleJob& job, const std::vector<Member>& members, size_t seat,
                   uint32_t wants, int first_round) {
    const BotProgram& own = *members[seat].program;
    TankyardOutbox records{static_cast<unsigned char*>(out) + sizeof(TankyardSetup),
                           static_cast<uint32_t>(setup_bytes(members, seat) - sizeof(TankyardSetup)), 0};
    add_tanks(records, job, members, members[seat].side);
    add_named_texts(records, TANKYARD_SETUP_PARAMETER, own.parameters);
    if (!own.data_folder.empty()) {
        detail::add_record<TankyardText>(records, TANKYARD_SETUP_DATA_FOLDER,
                                         {{&TankyardText::text, own.data_folder.native()}});
    }
    add_named_texts(records, TANKYARD_SETUP_FILE, own.files);

    const auto [a, b, c, d] = derive_state(job.seed, "bot", seat, static_cast<uint64_t>(first_round));
    const TankyardSetup setup{.packet = {sizeof setup, records.used},
                              .field_width = job.rules.field.width,
                              .field_height = job.rules.field.height,
                              .gun_cooling = job.rules.gun_cooling,
                              .random_state = {a, b, c, d},
                              .id = static_cast<int32_t>(seat),
                              .tank_count = static_cast<int32_t>(members.size()),
                              .rounds = job.rules.rounds,
                              .inactivity_turns = job.rules.inactivity_turns,
                              .rule_set = static_cast<uint32_t>(job.rules.rule_set),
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
