#include "web/round_frames.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "web/packed_columns.hpp"

namespace tankyard::arena {
namespace {

// As in viewer/frames.js.
constexpr double steps_per_unit = 4;
constexpr double steps_per_energy = 10;
constexpr double degrees_per_effect_step = 10;

int64_t in_steps(double length) {
    return std::llround(length * steps_per_unit);
}

void add_angle(std::vector<int64_t>& column, Angle angle) {
    const auto before = static_cast<double>(column.empty() ? 0 : column.back());
    column.push_back(std::llround(before + (angle - degrees(before)).as_bearing().degrees()));
}

template <class Item, class Field>
std::vector<int64_t> column_of(const std::vector<Item>& items, Field field) {
    std::vector<int64_t> column;
    column.reserve(items.size());
    for (const Item& item : items)
        column.push_back(std::llround(static_cast<double>(std::invoke(field, item))));
    return column;
}

void add_effects(PackedColumns& out, const std::vector<Effect>& effects) {
    out.add(column_of(effects, [](const Effect& effect) { return std::ceil(effect.time); }), 1);
    out.add(column_of(effects, [](const Effect& effect) { return static_cast<int>(effect.kind); }));
    out.add(column_of(effects, [](const Effect& effect) { return effect.position.x; }), 1);
    out.add(column_of(effects, [](const Effect& effect) { return effect.position.y; }), 1);
    out.add(column_of(
        effects, [](const Effect& effect) { return effect.heading.degrees() / degrees_per_effect_step; }));
    out.add(column_of(effects, &Effect::power));
    out.add(column_of(effects, &Effect::seat));
    out.add(column_of(effects, &Effect::other_seat));
}

}  // namespace

uint32_t code_of(Colour colour) {
    const auto part = [](double share) {
        return static_cast<uint32_t>(std::lround(std::clamp(share, 0.0, 1.0) * 255));
    };
    return part(colour.red) << 16U | part(colour.green) << 8U | part(colour.blue);
}

void RoundFrames::note_turn(const Round& round, const Scene& scene) {
    tanks_.resize(round.tanks().size());
    scores_.resize(round.side_count());
    std::vector<double> scores(round.side_count());
    for (size_t seat = 0; seat < tanks_.size(); ++seat) {
        const Tank& tank = round.tanks()[seat];
        scores[tank.side] += tank.score.total();
        TankColumns& columns = tanks_[seat];
        if (columns.death_turn >= 0) continue;
        columns.death_turn = tank.death_turn;
        columns.x.push_back(in_steps(tank.motion.position.x));
        columns.y.push_back(in_steps(tank.motion.position.y));
        add_angle(columns.body, tank.motion.heading);
        add_angle(columns.gun, tank.gun_heading);
        add_angle(columns.radar, tank.radar_heading);
        columns.energy.push_back(std::llround(tank.energy * steps_per_energy));
    }
    for (size_t side = 0; side < scores.size(); ++side) scores_[side].push_back(std::llround(scores[side]));
    note_flights(round);
    for (const Effect& effect : scene.effects()) {
        // The viewer puts a flash at each end of a flight by itself.
        const bool is_implied = effect.kind == Effect::Kind::muzzle || effect.kind == Effect::Kind::miss;
        if (effect.time > round.turn() - 1 && !is_implied) effects_.push_back(effect);
    }
}

void RoundFrames::note_flights(const Round& round) {
    for (const Bullet& bullet : round.bullets()) {
        const auto [number, is_new] = flight_numbers_.try_emplace({bullet.owner, bullet.id}, flights_.size());
        if (is_new)
            flights_.push_back(
                {bullet.owner, round.turn() - 1, 0, bullet.power, bullet.missile, {bullet.previous}});
        Flight& flight = flights_[number->second];
        if (!flight.missile) flight.path.resize(1);
        flight.path.push_back(bullet.position);
        ++flight.turns;
    }
}

std::string RoundFrames::packed(const Scene& scene) const {
    PackedColumns out;
    for (size_t seat = 0; seat < tanks_.size(); ++seat) {
        const TankColumns& tank = tanks_[seat];
        const TankColours& paint = scene.tanks()[seat].colours;
        out.add({tank.death_turn, static_cast<int64_t>(paint.mark), code_of(paint.body), code_of(paint.gun),
                 code_of(paint.radar), code_of(paint.bullet), code_of(paint.beam), code_of(paint.key)});
        out.add(tank.x, 2);
        out.add(tank.y, 2);
        for (const Column* column : {&tank.body, &tank.gun, &tank.radar, &tank.energy}) out.add(*column, 1);
    }
    for (const Column& score : scores_) out.add(score, 1);

    out.add(column_of(flights_, &Flight::first_turn), 1);
    out.add(column_of(flights_, &Flight::owner));
    out.add(column_of(flights_, &Flight::turns));
    out.add(column_of(flights_, [](const Flight& flight) { return flight.power * steps_per_energy; }));
    out.add(column_of(flights_, &Flight::missile));
    // Each point counts from the one before, and the first from the tank that fired.
    Column starts, moves;
    for (const Flight& flight : flights_) {
        const TankColumns& owner = tanks_[flight.owner];
        const size_t turn = std::min(static_cast<size_t>(flight.first_turn), owner.x.size() - 1);
        int64_t x = owner.x[turn];
        int64_t y = owner.y[turn];
        for (const Vec2& point : flight.path) {
            Column& column = &point == flight.path.data() ? starts : moves;
            column.insert(column.end(), {in_steps(point.x) - x, in_steps(point.y) - y});
            x = in_steps(point.x);
            y = in_steps(point.y);
        }
    }
    out.add(starts);
    out.add(moves);
    add_effects(out, effects_);
    return out.text();
}

}  // namespace tankyard::arena
