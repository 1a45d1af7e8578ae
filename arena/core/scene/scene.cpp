#include "core/scene/scene.hpp"

#include <fmt/format.h>

#include <cstring>

#include "core/scene/art.hpp"
#include "core/scene/short_names.hpp"
#include "core/scene/side_colours.hpp"

namespace tankyard::arena {
namespace {

constexpr size_t max_track_points = 36;
constexpr double track_spacing = 7;
constexpr size_t max_sightings = 200;
constexpr size_t max_past_events = 60;
constexpr size_t max_news = 60;
/// Things collide part of the way through a turn.
constexpr double impact_lead = 0.5;

template <class Item>
void keep_latest(std::vector<Item>& items, Item item, size_t most) {
    if (items.size() >= most) items.erase(items.begin());
    items.push_back(std::move(item));
}

TankPose pose_of(const Tank& tank) {
    return {tank.motion.position, tank.motion.heading, tank.gun_heading, tank.radar_heading};
}

void move_on(TankHistory& history, const Tank& tank) {
    history.before = history.now;
    history.now = pose_of(tank);
    const double run = tank.alive ? tank.motion.speed : 0;
    const double swing = (history.now.body - history.before.body).as_bearing().radians() * art::tread_offset;
    history.now.left_tread = history.before.left_tread + run + swing;
    history.now.right_tread = history.before.right_tread + run - swing;
    if (history.track.empty() ||
        distance(history.track.back().position, history.before.position) >= track_spacing) {
        keep_latest(history.track, history.before, max_track_points);
    }
    history.orders = {};
    history.debug.next_turn();
}

void note_scan(std::vector<Sighting>& sightings, const Sighting& latest) {
    const auto same =
        std::ranges::find(sightings, latest.scan.tank, [](const auto& old) { return old.scan.tank; });
    if (same != sightings.end()) {
        *same = latest;
    } else {
        keep_latest(sightings, latest, max_sightings);
    }
}

}  // namespace

TankPose TankPose::towards(const TankPose& next, double share) const {
    const auto turned = [share](Angle from, Angle to) { return from + (to - from).as_bearing() * share; };
    return {position + (next.position - position) * share,
            turned(body, next.body),
            turned(gun, next.gun),
            turned(radar, next.radar),
            std::lerp(left_tread, next.left_tread, share),
            std::lerp(right_tread, next.right_tread, share)};
}

TankColours TankColours::plain(Colour colour) {
    return {colour, colour.lighter(0.25), colour.lighter(0.7), colour.lighter(0.2), colour, colour};
}

void Projectile::extend(Vec2 point) {
    path[static_cast<size_t>(++last_turn % remembered_turns)] = point;
}

Vec2 Projectile::at(double time) const {
    time = std::clamp<double>(time, std::max(first_turn, last_turn - remembered_turns + 1), last_turn);
    const auto turn = static_cast<size_t>(time);
    const Vec2 from = path[turn % path.size()];
    return from + (path[(turn + 1) % path.size()] - from) * (time - std::floor(time));
}

std::string cause_in_words(const Fault& fault) {
    if (fault.cause == FaultCause::time) return "out of time";
    if (fault.cause == FaultCause::memory) return "out of memory";
    std::string words(name_of(fault.cause));
    std::ranges::replace(words, '_', ' ');
    return words;
}

Scene::Scene(const ReplayHeader& header)
    : lineup_(std::make_shared<Lineup>(header.lineup)),
      tanks_(header.setup.seats.size()),
      side_scores_(header.lineup.side_names.size()),
      wishes_(side_scores_.size()) {
    deal_colours(header.setup.seats);
}

void Scene::on_round_start(const Battle& battle) {
    shots_.clear();
    effects_.clear();
    for (size_t seat = 0; seat < tanks_.size(); ++seat) {
        const Tank& tank = battle.round().tanks()[seat];
        TankHistory fresh;
        fresh.before = fresh.now = pose_of(tank);
        fresh.full_energy = tank.energy;
        fresh.colours = tanks_[seat].colours;
        fresh.chosen_colours = tanks_[seat].chosen_colours;
        fresh.stats = tanks_[seat].stats;
        fresh.debug = std::move(tanks_[seat].debug);
        fresh.debug.next_turn();
        tanks_[seat] = std::move(fresh);
    }
}

void Scene::on_output(const Battle& battle, size_t seat, detail::Records records) {
    for (const TankyardRecord& record : records) {
        if (record.kind == TANKYARD_OUTPUT_COLOURS) {
            take_colours(battle.setup().seats, seat, detail::record_as<TankyardColours>(record));
        } else {
            tanks_[seat].debug.take(record, moment_of(battle));
        }
    }
}

void Scene::take_colours(const std::vector<SeatSetup>& seats, size_t seat, const TankyardColours& given) {
    if (std::memcmp(&given, &tanks_[seat].chosen_colours, sizeof given) == 0) return;
    tanks_[seat].chosen_colours = given;
    std::optional<Colour>& wish = wishes_[seats[seat].side];
    if (given.body && !wish) {
        wish = rgb(given.body >> 8U);
        has_new_wishes_ = true;
        // A crowd's colours are dealt once, at the next step, and not again for each side.
        if (wishes_.size() <= theme::side_colours.size()) return deal_colours(seats);
    }
    repaint(seats, seat);
}

void Scene::deal_colours(const std::vector<SeatSetup>& seats) {
    keys_ = deal_side_colours(wishes_);
    has_new_wishes_ = false;
    for (size_t seat = 0; seat < seats.size(); ++seat) repaint(seats, seat);
}

void Scene::repaint(const std::vector<SeatSetup>& seats, size_t seat) {
    const size_t side = seats[seat].side;
    const std::optional<Colour>& wish = wishes_[side];
    TankColours& colours = tanks_[seat].colours;
    colours = TankColours::plain(keys_[side]);
    colours.mark = mark_of_side(side);
    // The rest of a refused scheme would be just as like the other side's.
    if (wish && legible(*wish) != keys_[side]) return;
    const TankyardColours& given = tanks_[seat].chosen_colours;
    // Opaque whatever the bot asks, or it could hide.
    const auto chosen = [](uint32_t code, Colour otherwise) { return code ? rgb(code >> 8U) : otherwise; };
    const bool has_teammates = (seat > 0 && seats[seat - 1].side == side) ||
                               (seat + 1 < seats.size() && seats[seat + 1].side == side);
    if (given.body && !has_teammates) colours.body = legible(rgb(given.body >> 8U));
    colours.gun = chosen(given.gun, colours.gun).at_least(0.4);
    colours.radar = chosen(given.radar, colours.radar).at_least(0.4);
    colours.bullet = chosen(given.bullet, colours.bullet).at_least(0.5);
    colours.beam = chosen(given.beam, colours.beam).at_least(0.45);
}

void Scene::on_fault(const Battle& battle, size_t seat, const Fault* fault) {
    if (fault) tanks_[seat].fault = *fault;
    report(
        battle, theme::bad,
        fmt::format("{} forfeited round {}: {}", short_name(lineup_->tank_names[seat], lineup_->tank_names),
                    battle.round_number(), fault ? cause_in_words(*fault) : "too many faults"));
}

void Scene::on_orders(const Battle& /*battle*/, size_t seat, TankyardOrders& orders) {
    tanks_[seat].orders = orders;
}

void Scene::on_step(const Battle& battle) {
    if (has_new_wishes_) deal_colours(battle.setup().seats);
    const int turn = battle.round().turn();
    std::erase_if(effects_, [&](const Effect& effect) { return effect.time < turn - Effect::longest_turns; });
    for (size_t seat = 0; seat < tanks_.size(); ++seat) {
        const Tank& tank = battle.round().tanks()[seat];
        move_on(tanks_[seat], tank);
        for (const Event& event : tank.events) note_event(battle, seat, event);
        if (tank.death_turn == turn) note_death(battle, seat);
    }
    follow_shots(battle);
}

void Scene::follow_shots(const Battle& battle) {
    const int turn = battle.round().turn();
    const std::span<const Bullet> bullets = battle.round().bullets();
    // Both lists are oldest first, so one pass pairs them.
    auto next = bullets.begin();
    for (Projectile& shot : shots_) {
        if (!shot.flying) continue;
        shot.flying = next != bullets.end() && next->owner == shot.owner && next->id == shot.id;
        const Vec2 last = shot.at(turn - 1);
        shot.extend(shot.flying ? (next++)->position : last + (last - shot.at(turn - 2)) * impact_lead);
    }
    for (; next != bullets.end(); ++next) {
        Projectile shot{next->owner, next->id, next->missile, true, next->power, turn - 1, turn - 2};
        shot.extend(next->previous);
        shot.extend(next->position);
        shots_.push_back(shot);
    }
    std::erase_if(
        shots_, [&](const Projectile& shot) { return shot.last_turn < turn - Projectile::remembered_turns; });
}

void Scene::note_event(const Battle& battle, size_t seat, const Event& event) {
    using Kind = Effect::Kind;
    const int turn = battle.round().turn();
    TankHistory& history = tanks_[seat];
    const auto add_for = [&](Kind kind, double lead, const TankyardBullet& bullet) {
        effects_.push_back({kind,
                            turn - lead,
                            {bullet.x, bullet.y},
                            radians(bullet.heading),
                            bullet.power,
                            seat,
                            static_cast<size_t>(bullet.owner)});
    };
    const auto add_bump = [&](double bearing) {
        const Angle heading = history.now.body + radians(bearing);
        effects_.push_back({Kind::bump, turn - impact_lead,
                            history.now.position + along(heading, rules::tank_half_size), heading, 1, seat,
                            seat});
    };
    switch (detail::event_kind(event.record)) {
        case TANKYARD_EVENT_SCAN: return note_scan(history.sightings, {turn, event.scan});
        case TANKYARD_EVENT_MISSILE_SCAN: return;
        case TANKYARD_EVENT_FIRED:
            history.fired_turn = turn - 1;
            add_for(Kind::muzzle, 1, event.bullet.bullet);
            break;
        case TANKYARD_EVENT_HIT_BY_BULLET:
            history.hit_turn = turn;
            add_for(Kind::hit, impact_lead, event.bullet.bullet);
            break;
        case TANKYARD_EVENT_BULLET_MISSED: add_for(Kind::miss, impact_lead, event.bullet.bullet); break;
        case TANKYARD_EVENT_BULLET_HIT_BULLET:
            add_for(Kind::clash, impact_lead, event.bullet_hit_bullet.bullet);
            break;
        case TANKYARD_EVENT_HIT_WALL: add_bump(event.hit_wall.bearing); break;
        case TANKYARD_EVENT_HIT_TANK:
            if (event.hit_tank.my_fault) add_bump(event.hit_tank.bearing);
            break;
        case TANKYARD_EVENT_TANK_DIED:
            std::erase_if(history.sightings,
                          [&](const auto& seen) { return seen.scan.tank == event.tank_died.tank; });
            break;
        case TANKYARD_EVENT_ROUND_STARTED:
        case TANKYARD_EVENT_BULLET_HIT:
        case TANKYARD_EVENT_MESSAGE:
        case TANKYARD_EVENT_DIED:
        case TANKYARD_EVENT_ROUND_ENDED:
        case TANKYARD_EVENT_BATTLE_ENDED: break;
    }
    keep_latest(history.events, {turn, event}, max_past_events);
}

void Scene::note_death(const Battle& battle, size_t seat) {
    const Tank& tank = battle.round().tanks()[seat];
    effects_.push_back(
        {Effect::Kind::explosion, tank.death_turn - impact_lead, tank.motion.position, {}, 3, seat, seat});
    if (tank.forfeited) return;
    const auto name = [&](auto tank_seat) {
        return short_name(lineup_->tank_names[static_cast<size_t>(tank_seat)], lineup_->tank_names);
    };
    std::string how = " was destroyed";
    for (const Event& event : tank.events) {
        if (event.record.kind == TANKYARD_EVENT_HIT_BY_BULLET) {
            how = " was shot by " + name(event.bullet.bullet.owner);
        } else if (event.record.kind == TANKYARD_EVENT_HIT_TANK && !event.hit_tank.my_fault) {
            how = " was rammed by " + name(event.hit_tank.tank);
        }
    }
    report(battle, tanks_[seat].colours.key, name(seat) + how);
}

void Scene::on_round_end(const Battle& battle) {
    for (size_t seat = 0; seat < tanks_.size(); ++seat) tanks_[seat].stats += battle.round().stats(seat);
    for (const Tank& tank : battle.round().tanks()) {
        side_scores_[tank.side].score += tank.score.total();
    }
    for (const size_t side : round_winners(battle.round())) ++side_scores_[side].wins;
    report(battle, theme::accent, round_verdict(battle, *lineup_));
}

void Scene::report(const Battle& battle, Colour colour, std::string text) {
    keep_latest(news_, {moment_of(battle), colour, std::move(text)}, max_news);
}

}  // namespace tankyard::arena
