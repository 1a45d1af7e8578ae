#include "core/csv/replay_csv.hpp"
#include "core/protocol/bot_output.hpp"
#include "core/scene/tank_debug.hpp"

namespace tankyard::arena {
namespace {

/// Each event fills in the cells that it has.
struct EventRow {
    std::string_view event;
    std::optional<int32_t> other{};
    std::optional<int32_t> bullet{};
    std::optional<double> x{}, y{}, heading{}, power{}, damage{}, other_energy{}, bearing{}, distance{};
    std::optional<std::string_view> name{};
    std::optional<double> value{};
    std::optional<std::string_view> text{};
};

constexpr const char* event_header =
    "round,turn,tank,seat,event,other,bullet,x,y,heading,power,damage,other_energy,bearing,distance,name,"
    "value,"
    "text";

EventRow bullet_row(std::string_view event, const TankyardBullet& bullet) {
    return {.event = event,
            .bullet = bullet.id,
            .x = bullet.x,
            .y = bullet.y,
            .heading = radians(bullet.heading).degrees(),
            .power = bullet.power};
}

EventRow tank_row(std::string_view event, const Tank& tank) {
    return {.event = event,
            .x = tank.motion.position.x,
            .y = tank.motion.position.y,
            .heading = tank.motion.heading.degrees()};
}

/// Nothing for another tank's death, which has a row of its own.
std::optional<EventRow> row_for(const Event& event, const Tank& tank) {
    EventRow row;
    switch (detail::event_kind(event.record)) {
        case TANKYARD_EVENT_FIRED: return bullet_row("fired", event.bullet.bullet);
        case TANKYARD_EVENT_BULLET_MISSED: return bullet_row("bullet_missed", event.bullet.bullet);
        case TANKYARD_EVENT_BULLET_HIT_BULLET:
            row = bullet_row("bullet_hit_bullet", event.bullet_hit_bullet.bullet);
            row.other = event.bullet_hit_bullet.other.owner;
            return row;
        case TANKYARD_EVENT_BULLET_HIT:
            row = bullet_row("bullet_hit", event.bullet.bullet);
            row.other = event.bullet.victim;
            row.damage = event.bullet.damage;
            row.other_energy = event.bullet.victim_energy;
            return row;
        case TANKYARD_EVENT_HIT_BY_BULLET:
            row = bullet_row("hit_by_bullet", event.bullet.bullet);
            row.other = event.bullet.bullet.owner;
            row.damage = event.bullet.damage;
            row.bearing = radians(event.bullet.bearing).degrees();
            return row;
        case TANKYARD_EVENT_HIT_TANK:
            row = tank_row(event.hit_tank.my_fault ? "hit_tank" : "hit_by_tank", tank);
            row.other = event.hit_tank.tank;
            row.other_energy = event.hit_tank.energy;
            row.bearing = radians(event.hit_tank.bearing).degrees();
            return row;
        case TANKYARD_EVENT_HIT_WALL:
            row = tank_row("hit_wall", tank);
            row.bearing = radians(event.hit_wall.bearing).degrees();
            return row;
        case TANKYARD_EVENT_SCAN:
            return EventRow{.event = "scan",
                            .other = event.scan.tank,
                            .x = event.scan.x,
                            .y = event.scan.y,
                            .heading = radians(event.scan.heading).degrees(),
                            .other_energy = event.scan.energy,
                            .bearing = radians(event.scan.bearing).degrees(),
                            .distance = event.scan.distance};
        case TANKYARD_EVENT_MISSILE_SCAN:
            row = bullet_row("missile_scan", event.missile_scan.missile);
            row.other = event.missile_scan.missile.owner;
            row.bearing = radians(event.missile_scan.bearing).degrees();
            row.distance = event.missile_scan.distance;
            return row;
        case TANKYARD_EVENT_ROUND_STARTED:
        case TANKYARD_EVENT_TANK_DIED:
        case TANKYARD_EVENT_MESSAGE:
        case TANKYARD_EVENT_DIED:
        case TANKYARD_EVENT_ROUND_ENDED:
        case TANKYARD_EVENT_BATTLE_ENDED: break;
    }
    return std::nullopt;
}

class EventWriter : public BattleObserver {
public:
    EventWriter(const Lineup& lineup, CsvWriter& csv) : names_(lineup.tank_names), csv_(csv) {}

private:
    void on_step(const Battle& battle) override {
        const Round& round = battle.round();
        for (size_t seat = 0; seat < round.tanks().size(); ++seat) {
            const Tank& tank = round.tanks()[seat];
            for (const Event& event : tank.events) {
                if (const auto row = row_for(event, tank)) write(battle, seat, *row);
            }
            if (tank.death_turn == round.turn()) write(battle, seat, tank_row("death", tank));
        }
    }

    void on_output(const Battle& battle, size_t seat, detail::Records records) override {
        for (const TankyardRecord& record : records) {
            if (record.kind == TANKYARD_OUTPUT_LOG) {
                for (const std::string& line : lines_logged(record))
                    write(battle, seat, {.event = "log", .text = line});
            } else if (record.kind == TANKYARD_OUTPUT_VALUE) {
                const auto& shown = detail::record_as<TankyardNamedText>(record);
                const std::string_view text = detail::text_of(record, shown.text);
                EventRow row{.event = "show",
                             .name = detail::text_of(record, shown.name),
                             .value = number_shown(text)};
                if (!row.value) row.text = text;
                write(battle, seat, row);
            }
        }
    }

    void on_fault(const Battle& battle, size_t seat, const Fault* fault) override {
        if (fault)
            write(battle, seat, {.event = "fault", .name = name_of(fault->cause), .text = fault->detail});
    }

    void write(const Battle& battle, size_t seat, const EventRow& row) {
        std::optional<std::string_view> other;
        if (row.other) other = names_.at(static_cast<size_t>(*row.other));
        csv_.cells(battle.round_number(), battle.round().turn(), names_[seat], seat, row.event, other,
                   row.bullet, row.x, row.y, row.heading, row.power, row.damage, row.other_energy,
                   row.bearing, row.distance, row.name, row.value, row.text);
        csv_.end_row();
    }

    const std::vector<std::string>& names_;
    CsvWriter& csv_;
};

}  // namespace

Playback write_event_rows(const std::shared_ptr<const Recording>& recording, const CsvSink& sink) {
    Playback playback(recording);
    CsvWriter csv(sink, event_header);
    EventWriter writer(playback.header().lineup, csv);
    while (playback.advance(writer)) {
    }
    csv.flush();
    return playback;
}

}  // namespace tankyard::arena
