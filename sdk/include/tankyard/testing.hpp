// Tests a bot with no arena and no test framework: script its events, and check its orders.
//
//     testing::Rig rig;
//     rig.scan({.position = {400, 500}});
//     TANKYARD_EXPECT(rig.step().fire == 1);
#pragma once

#include <tankyard/bot.hpp>
#include <tankyard/detail/tank_rules.hpp>
#include <tankyard/testing/wire.hpp>

#include <memory>

/// Ends the program with status 1, saying where, unless the condition holds.
#define TANKYARD_EXPECT(...) \
    ::tankyard::detail::expect(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)

namespace tankyard::detail {

inline void expect(bool holds, const char* condition, const char* file, int line) {
    if (holds) return;
    std::fprintf(stderr, "%s:%d: expected %s\n", file, line, condition);
    std::exit(1);
}

}  // namespace tankyard::detail

namespace tankyard::testing {

/// For a test program that holds several bots.
template <class Class>
const TankyardPlugin& plugin_of() {
    return detail::plugin_for<Class>;
}

/// One tank, alone on a field. It obeys its orders and hits walls by the referee's own code. Every other
/// event is the test's to give, and there is no drain for inactivity. Events reach the bot at the next
/// step(), in the order given. A bot's exception comes out as a BotError.
class Rig {
public:
    /// Makes the bot and starts its first round. By default it is the bot that this program's TANKYARD_BOT
    /// names.
    explicit Rig(Setup setup = {}, const TankyardPlugin& plugin = *tankyard_plugin())
        : setup_(std::move(setup)), plugin_(plugin) {
        auto packet = detail::setup_records(setup_);
        TankyardOutbox outbox = empty_outbox();
        bot_.reset(plugin_.create(packet.finish(detail::setup_head(setup_)), &outbox));
        detail::read_output({outbox.bytes, outbox.used}, output);
        detail::check_parameters({outbox.bytes, outbox.used}, setup_.parameters);
        start_round();
    }

    /// The tank. Change it freely between steps, before giving the events that depend on it.
    State state;
    /// What the bot has logged, shown, saved and sent.
    Output output;

    /// The turn that the next step plays.
    int turn_number() const { return turn_; }

    /// Plays one turn: the bot sees its state and events, and then the tank obeys.
    Orders step() {
        // The test may have changed it.
        if (state.energy != last_energy_) set_energy(state.energy);
        if (std::exchange(hit_fatally_, false) && std::exchange(alive_, false))
            events_.add<TankyardRecord>(TANKYARD_EVENT_DIED);
        const TankyardOrders given = call();
        const Orders orders = detail::decode(given);
        if (alive_) obey(given);
        scanned_enemies_.clear();
        ++turn_;
        return orders;
    }

    /// Plays several turns, and gives the last one's orders.
    Orders step(int turns) {
        for (; turns > 1; --turns) step();
        return step();
    }

    /// Gives a scan. The bearing and the distance are worked out from the position. With no tank named it is
    /// the first enemy, and with no energy it has 100; pass `disabled` for none.
    void scan(const Scan& other, bool disabled = false) {
        auto& event = events_.add<TankyardScanEvent>(TANKYARD_EVENT_SCAN);
        event.tank = named(other.tank);
        event.teammate = is_friend(event.tank) ? 1 : 0;
        if (!is_friend(event.tank)) scanned_enemies_.push_back(event.tank);
        event.x = other.position.x;
        event.y = other.position.y;
        event.bearing = bearing_to(other.position);
        event.distance = distance(state.position, other.position);
        event.heading = other.heading.as_heading().radians();
        event.speed = other.speed;
        event.energy = disabled ? 0 : other.energy > 0 ? other.energy : rules::start_energy;
    }

    /// Gives the scan of an enemy's missile.
    void missile_scan(Bullet missile, double speed) {
        missile.missile = true;
        missile.owner = named(missile.owner);
        auto& event = events_.add<TankyardMissileScanEvent>(TANKYARD_EVENT_MISSILE_SCAN);
        event.missile = detail::encode(missile);
        event.bearing = bearing_to(missile.position);
        event.distance = distance(state.position, missile.position);
        event.speed = speed;
    }

    /// Shoots the tank, and takes the damage from its energy. If that leaves none, it is dead at the next
    /// step.
    void hit_by_bullet(Bullet bullet) {
        bullet.owner = named(bullet.owner);
        set_energy(state.energy - rules::bullet_damage(bullet.power));
        if (state.energy == 0) hit_fatally_ = true;
        add_hit(TANKYARD_EVENT_HIT_BY_BULLET, bullet, setup_.id, state.energy).bearing =
            (bullet.heading + 180_deg - state.heading).as_bearing().radians();
    }

    /// Says that the tank's bullet hit, and gives the tank its reward.
    void bullet_hit(Bullet bullet, double victim_energy, TankId victim = no_tank) {
        bullet.owner = setup_.id;
        state.energy += rules::bullet_reward(bullet.power);
        add_hit(TANKYARD_EVENT_BULLET_HIT, bullet, named(victim), victim_energy);
    }

    /// Says that the tank's bullet reached a wall.
    void bullet_missed(const Bullet& bullet) { add_bullet(TANKYARD_EVENT_BULLET_MISSED, bullet); }

    /// Says that the tank's bullet met another.
    void bullet_hit_bullet(const Bullet& mine, const Bullet& other) {
        auto& event = events_.add<TankyardBulletHitBulletEvent>(TANKYARD_EVENT_BULLET_HIT_BULLET);
        event.bullet = detail::encode(mine);
        event.other = detail::encode(other);
    }

    /// Says that the tank hit a wall. It does so by itself if it drives into one.
    void hit_wall(Angle bearing) {
        events_.add<TankyardHitWallEvent>(TANKYARD_EVENT_HIT_WALL).bearing = bearing.as_bearing().radians();
    }

    /// Says that the tank collided with another.
    void hit_tank(const HitTank& hit) {
        auto& event = events_.add<TankyardHitTankEvent>(TANKYARD_EVENT_HIT_TANK);
        event.tank = named(hit.tank);
        event.my_fault = hit.my_fault ? 1 : 0;
        event.bearing = hit.bearing.as_bearing().radians();
        event.energy = hit.energy;
    }

    /// Says that another tank died, which leaves one fewer alive.
    void tank_death(TankId tank) {
        events_.add<TankyardTankDiedEvent>(TANKYARD_EVENT_TANK_DIED).tank = tank;
        --(is_friend(tank) ? state.teammates_alive : state.enemies_alive);
    }

    /// Delivers a teammate's text.
    void message(TankId sender, std::string_view text) { add_message(sender, 0, text); }
    /// Delivers a teammate's struct.
    template <detail::MessageStruct T>
    void message(TankId sender, const T& value) {
        add_message(sender, detail::message_tag<T>(), {reinterpret_cast<const char*>(&value), sizeof value});
    }

    /// Kills the tank, at once.
    void die() {
        alive_ = false;
        state.energy = 0;
        events_.add<TankyardRecord>(TANKYARD_EVENT_DIED);
        detail::decode(call());
    }

    /// Ends the round at once, and the battle too if it was the last. The next step is the next round's
    /// first.
    void end_round(const RoundEnd& end = {.place = 1}) {
        auto& event = events_.add<TankyardRoundEndedEvent>(TANKYARD_EVENT_ROUND_ENDED);
        event.place = end.place;
        event.score = end.score;
        if (round_ == setup_.rounds) events_.add<TankyardRecord>(TANKYARD_EVENT_BATTLE_ENDED);
        detail::decode(call());
        start_round();
    }

private:
    void start_round() {
        ++round_;
        turn_ = shots_ = 0;
        steady_ = 0;
        alive_ = true;
        hit_fatally_ = false;
        scanned_enemies_.clear();
        state = {};
        last_energy_ = state.energy;
        state.position = setup_.field.centre();
        for (TankId tank = 0; tank < static_cast<TankId>(setup_.tanks.size()); ++tank) {
            if (tank != setup_.id) ++(is_friend(tank) ? state.teammates_alive : state.enemies_alive);
        }
        events_.add<TankyardRecord>(TANKYARD_EVENT_ROUND_STARTED);
    }

    TankyardOrders call() {
        TankyardObservation seen = detail::encode(state);
        seen.round = round_;
        seen.turn = turn_;
        seen.steady = steady_;
        if (alive_) seen.state |= TANKYARD_STATE_ALIVE;
        TankyardOrders orders{};
        orders.size = sizeof orders;
        TankyardOutbox outbox = empty_outbox();
        plugin_.turn(bot_.get(), events_.finish(seen), &orders, &outbox);
        detail::read_output({outbox.bytes, outbox.used}, output);
        return orders;
    }

    void set_energy(double energy) {
        detail::set_energy(state, state.energy, energy);
        last_energy_ = state.energy;
    }

    void obey(const TankyardOrders& orders) {
        detail::take_lasting_orders(state, state, steady_, orders);
        if (detail::can_shoot(state)) shoot(orders);
        detail::cool_and_turn(state, state, steady_, setup_.gun_cooling);
        detail::drive(state, along(state.heading));
        if (const auto hit = detail::stop_at_walls(state, setup_.field)) {
            set_energy(state.energy - hit->damage);
            hit_wall(hit->outward - state.heading);
        }
    }

    void shoot(const TankyardOrders& orders) {
        const bool launches =
            setup_.missiles && detail::orders_launch(orders) &&
            std::count(scanned_enemies_.begin(), scanned_enemies_.end(), orders.launch_target) != 0;
        if (!launches && !detail::is_given(orders, TANKYARD_ORDER_FIRE, orders.fire_power)) return;
        const detail::ShotFigures shot = launches ? detail::missile_figures(state.energy)
                                                  : detail::bullet_figures(orders.fire_power, state.energy);
        set_energy(state.energy - shot.power);
        state.gun_heat += shot.heat;
        add_bullet(TANKYARD_EVENT_FIRED,
                   {++shots_, setup_.id, state.position, state.gun_heading, shot.power, launches});
    }

    TankyardBulletEvent& add_bullet(uint32_t kind, const Bullet& bullet) {
        auto& event = events_.add<TankyardBulletEvent>(kind);
        event.bullet = detail::encode(bullet);
        event.victim = no_tank;
        return event;
    }

    TankyardBulletEvent& add_hit(uint32_t kind, const Bullet& bullet, TankId victim, double victim_energy) {
        auto& event = add_bullet(kind, bullet);
        event.victim = victim;
        event.victim_energy = victim_energy;
        event.damage = rules::bullet_damage(bullet.power);
        return event;
    }

    void add_message(TankId sender, uint32_t tag, std::string_view bytes) {
        auto& event =
            events_.add<TankyardMessage>(TANKYARD_EVENT_MESSAGE, {{&TankyardMessage::bytes, bytes}});
        event.tank = sender;
        event.tag = tag;
    }

    bool is_friend(TankId tank) const {
        return setup_.tanks.at(static_cast<size_t>(tank)).side ==
               setup_.tanks.at(static_cast<size_t>(setup_.id)).side;
    }

    /// `tank`, or the first enemy for no_tank.
    TankId named(TankId tank) const {
        if (tank != no_tank) return tank;
        for (tank = 0; is_friend(tank);) ++tank;
        return tank;
    }

    double bearing_to(Vec2 point) const {
        return ((point - state.position).heading() - state.heading).as_bearing().radians();
    }

    TankyardOutbox empty_outbox() {
        return {reinterpret_cast<unsigned char*>(outbox_.data()), static_cast<uint32_t>(outbox_.size() * 8),
                0};
    }

    Setup setup_;
    TankyardPlugin plugin_;
    std::unique_ptr<void, void (*)(void*)> bot_{nullptr, plugin_.destroy ? plugin_.destroy : +[](void*) {}};
    detail::PacketWriter<TankyardObservation> events_{65536};
    std::vector<uint64_t> outbox_ = std::vector<uint64_t>(65536);
    int round_ = 0;
    int turn_ = 0;
    int shots_ = 0;
    uint32_t steady_ = 0;
    bool alive_ = true;
    bool hit_fatally_ = false;
    double last_energy_ = 0;
    /// In the coming step, so a missile can be launched at them.
    std::vector<TankId> scanned_enemies_;
};

}  // namespace tankyard::testing
