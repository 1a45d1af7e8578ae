// The arena's side of abi.h, as far as a test needs it.
#pragma once

#include <tankyard/testing/setup.hpp>

#include <algorithm>

namespace tankyard::detail {

/// A set-up or an observation under construction: room for its struct, then records.
template <class Head>
class PacketWriter {
public:
    explicit PacketWriter(size_t record_room) : words_((sizeof(Head) + record_room) / 8 + 1) {}

    template <class Struct>
    Struct& add(uint32_t kind, std::initializer_list<SpanText<Struct>> spans = {}) {
        TankyardOutbox box{bytes() + sizeof(Head), static_cast<uint32_t>(words_.size() * 8 - sizeof(Head)),
                           used_};
        Struct* record = add_record<Struct>(box, kind, spans);
        if (!record) throw std::length_error("too many events for one turn");
        used_ = box.used;
        return *record;
    }

    /// Valid until the next add(), which begins a new packet.
    const Head* finish(Head head) {
        head.packet = {sizeof(Head), std::exchange(used_, 0)};
        return new (bytes()) Head(head);
    }

private:
    unsigned char* bytes() { return reinterpret_cast<unsigned char*>(words_.data()); }

    std::vector<uint64_t> words_;
    uint32_t used_ = 0;
};

inline PacketWriter<TankyardSetup> setup_records(const testing::Setup& setup) {
    size_t room = 65536 + setup.tanks.size() * 256;
    for (const auto& [name, text] : setup.files) room += name.size() + text.size() + 64;
    PacketWriter<TankyardSetup> packet(room);
    for (size_t id = 0; id < setup.tanks.size(); ++id) {
        const testing::Seat& seat = setup.tanks[id];
        const auto same_side = [&](const testing::Seat& other) { return other.side == seat.side; };
        auto& tank =
            packet.add<TankyardTankInfo>(TANKYARD_SETUP_TANK, {{&TankyardTankInfo::name, seat.name}});
        tank.id = static_cast<int32_t>(id);
        tank.side = seat.side;
        tank.leader = &*std::find_if(setup.tanks.begin(), setup.tanks.end(), same_side) == &seat &&
                      std::count_if(setup.tanks.begin(), setup.tanks.end(), same_side) > 1;
    }
    const auto add_named = [&](uint32_t kind, std::string_view name, std::string_view text) {
        packet.add<TankyardNamedText>(kind,
                                      {{&TankyardNamedText::name, name}, {&TankyardNamedText::text, text}});
    };
    for (const auto& [key, value] : setup.parameters) add_named(TANKYARD_SETUP_PARAMETER, key, value);
    for (const auto& [name, text] : setup.files) add_named(TANKYARD_SETUP_FILE, name, text);
    if (!setup.data_folder.empty()) {
        packet.add<TankyardText>(TANKYARD_SETUP_DATA_FOLDER, {{&TankyardText::text, setup.data_folder}});
    }
    return packet;
}

inline TankyardSetup setup_head(const testing::Setup& setup) {
    TankyardSetup head{};
    head.field_width = setup.field.width;
    head.field_height = setup.field.height;
    head.gun_cooling = setup.gun_cooling;
    Random random(setup.seed);
    for (uint64_t& word : head.random_state) word = random.bits();
    head.id = setup.id;
    head.tank_count = static_cast<int32_t>(setup.tanks.size());
    head.rounds = setup.rounds;
    head.inactivity_turns = 450;
    head.rule_set = setup.missiles ? TANKYARD_RULES_GUIDED : TANKYARD_RULES_CLASSIC;
    head.wants = setup.watched ? TANKYARD_WANTS_LOG | TANKYARD_WANTS_VALUES | TANKYARD_WANTS_DRAWINGS : 0;
    return head;
}

inline TankyardObservation encode(const testing::State& state) {
    TankyardObservation seen{};
    seen.enemies_alive = state.enemies_alive;
    seen.teammates_alive = state.teammates_alive;
    if (state.overshooting) seen.state |= TANKYARD_STATE_OVERSHOOTING;
    if (state.rammed) seen.state |= TANKYARD_STATE_RAMMED;
    seen.x = state.position.x;
    seen.y = state.position.y;
    seen.speed = state.speed;
    seen.body_heading = state.heading.radians();
    seen.gun_heading = state.gun_heading.radians();
    seen.radar_heading = state.radar_heading.radians();
    seen.energy = state.energy;
    seen.gun_heat = state.gun_heat;
    seen.distance_remaining = state.distance_remaining;
    seen.body_turn_remaining = state.turn_remaining.radians();
    seen.gun_turn_remaining = state.gun_turn_remaining.radians();
    seen.radar_turn_remaining = state.radar_turn_remaining.radians();
    seen.max_speed = state.max_speed;
    seen.max_turn_rate = state.max_turn_rate.radians();
    return seen;
}

inline TankyardBullet encode(const Bullet& bullet) {
    return {bullet.id,         bullet.owner,      bullet.missile ? 1U : 0U, 0,
            bullet.position.x, bullet.position.y, bullet.heading.radians(), bullet.power};
}

/// Throws for NaN, which the arena would ignore with a warning.
inline testing::Orders decode(const TankyardOrders& from) {
    const auto given = [&](uint32_t bit, double amount) {
        if ((from.given & bit) != 0 && std::isnan(amount)) throw testing::BotError("an order was NaN");
        return (from.given & bit) != 0;
    };
    testing::Orders to;
    if (given(TANKYARD_ORDER_DISTANCE, from.distance)) to.distance = from.distance;
    if (given(TANKYARD_ORDER_BODY_TURN, from.body_turn)) to.turn = radians(from.body_turn);
    if (given(TANKYARD_ORDER_GUN_TURN, from.gun_turn)) to.gun_turn = radians(from.gun_turn);
    if (given(TANKYARD_ORDER_RADAR_TURN, from.radar_turn)) to.radar_turn = radians(from.radar_turn);
    if (given(TANKYARD_ORDER_MAX_SPEED, from.max_speed)) to.max_speed = from.max_speed;
    if (given(TANKYARD_ORDER_MAX_TURN_RATE, from.max_turn_rate))
        to.max_turn_rate = radians(from.max_turn_rate);
    if (given(TANKYARD_ORDER_FIRE, from.fire_power)) to.fire = from.fire_power;
    if (given(TANKYARD_ORDER_LAUNCH, from.guidance_gain)) {
        to.launch = {from.launch_target, static_cast<Guidance>(from.guidance), from.guidance_gain};
    }
    to.rescan = given(TANKYARD_ORDER_SCAN, 0);
    return to;
}

inline void read_output(Records records, testing::Output& output) {
    output.messages.clear();
    output.drawings = 0;
    for (const TankyardRecord& record : records) {
        const auto text = [&] { return std::string(text_of(record, record_as<TankyardText>(record).text)); };
        if (record.kind == TANKYARD_OUTPUT_ERROR) throw testing::BotError(text());
        if (record.kind == TANKYARD_OUTPUT_NO_MEMORY) throw testing::BotError("out of memory");
        if (record.kind == TANKYARD_OUTPUT_DROID) output.droid = true;
        if (record.kind == TANKYARD_OUTPUT_SAVE) output.saved = text();
        if (record.kind == TANKYARD_OUTPUT_LOG) output.log.push_back(text());
        if (record.kind == TANKYARD_OUTPUT_DRAWING) ++output.drawings;
        if (record.kind == TANKYARD_OUTPUT_VALUE) {
            const auto& value = record_as<TankyardNamedText>(record);
            output.values[std::string(text_of(record, value.name))] = text_of(record, value.text);
        }
        if (record.kind == TANKYARD_OUTPUT_MESSAGE) {
            const auto& message = record_as<TankyardMessage>(record);
            output.messages.push_back(
                {message.tank, message.tag, std::string(text_of(record, message.bytes))});
        }
    }
}

/// Throws if create()'s output refuses a value, or does not declare a key that was set.
inline void check_parameters(Records records, std::map<std::string, std::string> unclaimed) {
    std::string known;
    for (const TankyardRecord& record : records) {
        if (record.kind != TANKYARD_OUTPUT_PARAMETER) continue;
        const auto& declared = record_as<TankyardParameter>(record);
        const std::string name(text_of(record, declared.name));
        if (declared.refused != 0) {
            throw testing::BotError(joined(name, " must be ", text_of(record, declared.allowed)));
        }
        unclaimed.erase(name);
        known += joined(known.empty() ? "" : ", ", name);
    }
    if (unclaimed.empty()) return;
    throw testing::BotError(joined("no parameter '", unclaimed.begin()->first, "': the bot takes ",
                                   known.empty() ? "none" : known));
}

}  // namespace tankyard::detail
