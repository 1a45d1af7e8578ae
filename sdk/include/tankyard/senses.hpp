// The part of Tank that only reads: its own state, and the battle that it is in.
#pragma once

#include <tankyard/detail/link.hpp>
#include <tankyard/events.hpp>
#include <tankyard/motion.hpp>

#include <cstdio>

namespace tankyard {

namespace detail {
struct Access;
}

/// What a bot knows of its own tank and of the battle. Every Bot has these functions.
class Senses {
public:
    Senses(const Senses&) = delete;
    Senses& operator=(const Senses&) = delete;

    /// The tank's centre, from the field's bottom-left corner.
    Vec2 position() const { return {seen().x, seen().y}; }
    /// The way that the body faces, clockwise from north.
    Angle heading() const { return radians(seen().body_heading); }
    /// Along the heading, in units a turn: up to 8, and negative in reverse.
    double speed() const { return seen().speed; }
    /// The step that the tank makes in a turn.
    Vec2 velocity() const { return along(heading(), speed()); }
    /// The way that the gun points, clockwise from north.
    Angle gun_heading() const { return radians(seen().gun_heading); }
    /// The way that the radar points, clockwise from north.
    Angle radar_heading() const { return radians(seen().radar_heading); }
    /// What the tank has left, from 100 at the start. At 0 it can neither move nor fire.
    double energy() const { return seen().energy; }
    /// The gun fires only when this is 0. A shot raises it, and it falls by gun_cooling() each turn.
    double gun_heat() const { return seen().gun_heat; }
    /// Whether an order to fire would be obeyed.
    bool can_fire() const { return gun_heat() == 0 && energy() > 0; }
    /// False from the tank's death until the next round.
    bool is_alive() const { return (seen().state & TANKYARD_STATE_ALIVE) != 0; }

    /// From the tank's centre to `point`.
    double distance_to(Vec2 point) const { return distance(position(), point); }
    /// The direction of `point`, clockwise from north, as turn_to() and turn_gun_to() take it.
    Angle direction_to(Vec2 point) const { return (point - position()).heading(); }
    /// The direction of `point` from the body's heading, from -180 to 180 degrees, as turn_right() takes it.
    Angle bearing_to(Vec2 point) const { return (direction_to(point) - heading()).as_bearing(); }

    // What is left of the orders, those just given included.

    /// What is left of the last ahead() or back(); negative backwards.
    double distance_remaining() const {
        return latest(TANKYARD_ORDER_DISTANCE, given().distance, seen().distance_remaining);
    }
    /// What is left of the body's turn, clockwise.
    Angle turn_remaining() const {
        return radians(latest(TANKYARD_ORDER_BODY_TURN, given().body_turn, seen().body_turn_remaining));
    }
    /// What is left of the gun's turn, clockwise.
    Angle gun_turn_remaining() const {
        return radians(latest(TANKYARD_ORDER_GUN_TURN, given().gun_turn, seen().gun_turn_remaining));
    }
    /// What is left of the radar's turn, clockwise.
    Angle radar_turn_remaining() const {
        return radians(latest(TANKYARD_ORDER_RADAR_TURN, given().radar_turn, seen().radar_turn_remaining));
    }
    /// Whether steady_gun() is on.
    bool is_gun_steady() const { return (steady() & TANKYARD_STEADY_GUN_ON_BODY) != 0; }

    /// The body under its orders so far. advance() tells exactly where it will go.
    Motion motion() const {
        const double top = latest(TANKYARD_ORDER_MAX_SPEED, given().max_speed, seen().max_speed);
        const double rate = latest(TANKYARD_ORDER_MAX_TURN_RATE, given().max_turn_rate, seen().max_turn_rate);
        return {.position = position(),
                .heading = heading(),
                .speed = speed(),
                .distance_remaining = energy() > 0 ? distance_remaining() : 0,
                .turn_remaining = energy() > 0 ? turn_remaining() : Angle{},
                .max_speed = detail::lesser(std::fabs(top), rules::max_speed),
                .max_turn_rate = limited(abs(radians(rate)), rules::max_body_turn),
                .overshooting = (seen().state & TANKYARD_STATE_OVERSHOOTING) != 0,
                .rammed = (seen().state & TANKYARD_STATE_RAMMED) != 0};
    }

    // The battle.

    /// The size of the battlefield.
    Field field() const { return {link_.setup.field_width, link_.setup.field_height}; }
    /// The heat that the gun loses each turn.
    double gun_cooling() const { return link_.setup.gun_cooling; }
    /// After this many turns with little damage done, every tank starts to lose energy.
    int inactivity_turns() const { return link_.setup.inactivity_turns; }
    /// Whether the rules are the guided ones, under which launch() works.
    bool has_missiles() const { return link_.setup.rule_set == TANKYARD_RULES_GUIDED; }
    /// The present round, from 1.
    int round_number() const { return seen().round; }
    /// How many rounds the battle has.
    int round_count() const { return link_.setup.rounds; }
    /// The present turn, from 0 in each round.
    int turn_number() const { return seen().turn; }
    /// How many enemies are left in this round, whether or not they have been scanned.
    int enemies_alive() const { return seen().enemies_alive; }
    /// How many teammates are left in this round, without this tank.
    int teammates_alive() const { return seen().teammates_alive; }

    // Who is who. Ids run from 0 to tank_count() - 1.

    /// This tank's own id.
    TankId id() const { return link_.setup.id; }
    /// How many tanks the battle has, dead ones included.
    int tank_count() const { return link_.setup.tank_count; }
    /// A tank's name; empty if there is no such tank.
    std::string_view name_of(TankId tank) const {
        return exists(tank) ? std::string_view(entrant(tank).name) : std::string_view();
    }
    /// Whether `tank` is on this tank's side. False for this tank itself.
    bool is_teammate(TankId tank) const {
        return tank != id() && exists(tank) && entrant(tank).side == entrant(id()).side;
    }
    /// Whether `tank` is the first member of a team.
    bool is_leader(TankId tank) const { return exists(tank) && entrant(tank).leader; }

    /// The absolute path of NAME.data, beside the bot; empty if there is none.
    const std::string& data_folder() const { return link_.data_folder; }

    /// The whole of a file in the data folder; nothing if it cannot be read.
    std::optional<std::string> read_data(std::string_view file_name) const {
        if (data_folder().empty()) return std::nullopt;
        std::FILE* file = std::fopen((data_folder() + '/').append(file_name).c_str(), "rb");
        if (!file) return std::nullopt;
        std::optional<std::string> bytes(std::in_place);
        char block[4096];
        while (!std::feof(file) && !std::ferror(file)) {
            bytes->append(block, std::fread(block, 1, sizeof block, file));
        }
        if (std::ferror(file)) bytes.reset();
        std::fclose(file);
        return bytes;
    }

private:
    friend class Tank;
    friend struct detail::Access;

    Senses() : link_(new_link()) {}
    ~Senses() = default;

    static detail::Link& new_link() {
        if (detail::creation.link) return *detail::creation.link;
        throw std::logic_error("only the arena can make a Bot; in a test, use tankyard::testing::Rig");
    }

    const TankyardObservation& seen() const { return link_.seen; }
    const TankyardOrders& given() const { return link_.orders; }
    double latest(uint32_t bit, double ordered, double before) const {
        return (given().given & bit) != 0 && !std::isnan(ordered) ? ordered : before;
    }
    uint32_t steady() const {
        return (given().given & TANKYARD_ORDER_STEADY) != 0 ? given().steady : seen().steady;
    }
    bool exists(TankId tank) const { return static_cast<size_t>(tank) < link_.entrants.size(); }
    const detail::KnownTank& entrant(TankId tank) const { return link_.entrants[static_cast<size_t>(tank)]; }

    detail::Link& link_;
};

namespace detail {

/// For the SDK's other parts: `Access::link(tank).wants(...)`, `.add<Struct>(...)`, `.events`, `.orders`.
struct Access {
    static Link& link(const Senses& tank) { return tank.link_; }
};

}  // namespace detail

}  // namespace tankyard
