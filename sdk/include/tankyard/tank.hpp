// All that a bot can know and do. A bot is a Tank; its parts and the SDK's helpers take a Tank&.
#pragma once

#include <tankyard/colour.hpp>
#include <tankyard/detail/print.hpp>
#include <tankyard/message.hpp>
#include <tankyard/script.hpp>
#include <tankyard/senses.hpp>

namespace tankyard {

/// How a missile steers.
enum class Guidance : uint32_t {
    pursuit = TANKYARD_GUIDANCE_PURSUIT,
    lead = TANKYARD_GUIDANCE_LEAD,
    proportional = TANKYARD_GUIDANCE_PROPORTIONAL
};

/// An order that has been given. Ignore it, or co_await it to wait until nothing of it remains.
class Order {
public:
    /// `co_await (ahead(100) && turn_right(90_deg))` waits for both.
    Order operator&&(Order other) const { return {*tank_, parts_ | other.parts_}; }

    /// Whether nothing remains of it.
    bool is_over() const {
        const auto over = [this](uint32_t part, double left) { return (parts_ & part) == 0 || left == 0; };
        return over(TANKYARD_ORDER_DISTANCE, tank_->distance_remaining()) &&
               over(TANKYARD_ORDER_BODY_TURN, tank_->turn_remaining().radians()) &&
               over(TANKYARD_ORDER_GUN_TURN, tank_->gun_turn_remaining().radians()) &&
               over(TANKYARD_ORDER_RADAR_TURN, tank_->radar_turn_remaining().radians());
    }

    /// Waits until nothing remains of it, and for at least one turn.
    auto operator co_await() const {
        struct Wait {
            Order order;
            bool is_over() const { return order.is_over(); }
            bool await_ready() const { return false; }
            void await_suspend(Script::Handle script) {
                script.promise().hold_for(*this);
                script.promise().awaited_orders = order.parts_;
            }
            void await_resume() const {}
        };
        return Wait{*this};
    }

private:
    friend class Tank;
    Order(const Senses& tank, uint32_t parts) : tank_(&tank), parts_(parts) {}

    const Senses* tank_;
    uint32_t parts_;
};

/// What a bot can do. Every Bot has these functions. An order returns at once, takes effect when the turn
/// ends, and replaces the last of its kind.
class Tank : public Senses {
public:
    // The body.

    /// Drives `distance` forwards, at up to 8 units a turn, and stops there. It returns at once: co_await it
    /// to wait.
    Order ahead(double distance) {
        ++link_.order_counts.drives;
        return give(TANKYARD_ORDER_DISTANCE, orders().distance, distance);
    }
    /// Drives `distance` backwards. It returns at once: co_await it to wait.
    Order back(double distance) { return ahead(-distance); }
    /// Turns the body clockwise by `angle`, such as `90_deg`: 10 degrees a turn at rest, and 4 at full speed.
    Order turn_right(Angle angle) {
        ++link_.order_counts.turns;
        return give(TANKYARD_ORDER_BODY_TURN, orders().body_turn, angle);
    }
    /// Turns the body anticlockwise by `angle`, such as `90_deg`.
    Order turn_left(Angle angle) { return turn_right(-angle); }
    /// Turns the body to face `direction`, counted from north, the short way round.
    Order turn_to(Angle direction) { return turn_right((direction - heading()).as_bearing()); }
    /// Brakes, and stops turning the body.
    Order stop() {
        return give(TANKYARD_ORDER_DISTANCE, orders().distance, 0.0) &&
               give(TANKYARD_ORDER_BODY_TURN, orders().body_turn, 0.0);
    }
    /// Limits the speed, in units a turn, until the round ends.
    void set_max_speed(double limit) { give(TANKYARD_ORDER_MAX_SPEED, orders().max_speed, limit); }
    /// Limits how far the body turns in one turn, until the round ends.
    void set_max_turn_rate(Angle limit) { give(TANKYARD_ORDER_MAX_TURN_RATE, orders().max_turn_rate, limit); }

    // The gun.

    /// Turns the gun clockwise by `angle`, at 20 degrees a turn. A negative angle is anticlockwise.
    Order turn_gun(Angle angle) {
        ++link_.order_counts.gun_turns;
        link_.pending_shot.reset();
        return give(TANKYARD_ORDER_GUN_TURN, orders().gun_turn, angle);
    }
    /// Turns the gun to `direction`, counted from north, the short way round.
    Order turn_gun_to(Angle direction) { return turn_gun((direction - gun_heading()).as_bearing()); }
    /// A steady gun keeps its heading when the body turns.
    void steady_gun(bool on = true) { set_steady(TANKYARD_STEADY_GUN_ON_BODY, on); }

    /// Shoots with a `power` from 0.1 to 3, which costs that much energy. It does nothing while the gun is
    /// hot. The bullet leaves along gun_heading() as it is now, before any turn that was just ordered.
    Order fire(double power) { return give(TANKYARD_ORDER_FIRE, orders().fire_power, power); }

    /// Turns the gun to `direction`, counted from north, whatever the body does, and fires once it is there,
    /// unless it is hot then. That is next turn at the soonest. Any later order to turn the gun calls the
    /// shot off.
    Order aim_and_fire(Angle direction, double power) {
        const Order order = turn_gun_to(direction);
        // A turn of the gun just before this is harmless, and no slip.
        --link_.order_counts.gun_turns;
        if (std::isfinite(direction.radians())) link_.pending_shot = {direction, power};
        return order;
    }

    /// Under the guided rules, sends a missile at a tank that was scanned this turn. `gain` is pursuit's turn
    /// factor or the navigation constant; 0 gives the default.
    Order launch(TankId target, Guidance guidance = Guidance::proportional, double gain = 0) {
        orders().launch_target = target;
        orders().guidance = static_cast<uint32_t>(guidance);
        return give(TANKYARD_ORDER_LAUNCH, orders().guidance_gain, gain);
    }

    // The radar.

    /// Turns the radar clockwise by `angle`, at 45 degrees a turn. It scans all that its beam crosses.
    Order turn_radar(Angle angle) {
        ++link_.order_counts.radar_turns;
        return give(TANKYARD_ORDER_RADAR_TURN, orders().radar_turn, angle);
    }
    /// Turns the radar to `direction`, counted from north, the short way round.
    Order turn_radar_to(Angle direction) { return turn_radar((direction - radar_heading()).as_bearing()); }
    /// A steady radar keeps its heading when the gun or the body turns.
    void steady_radar(bool on = true) { steady_radar(on, on); }
    /// The same, with a choice for the gun's turns and another for the body's.
    void steady_radar(bool against_gun, bool against_body) {
        set_steady(TANKYARD_STEADY_RADAR_ON_GUN, against_gun);
        set_steady(TANKYARD_STEADY_RADAR_ON_BODY, against_body);
    }
    /// Scans in the coming turn even if nothing moves.
    Order rescan() { return give(TANKYARD_ORDER_SCAN); }

    /// This tank's own random numbers, which the battle's seed decides.
    Random& random() { return link_.random; }

    /// Paints the tank, as in `set_colours({.body = colours::red, .gun = 0x30343c})`.
    void set_colours(const TankColours& parts) {
        if (auto* record = link_.add<TankyardColours>(TANKYARD_OUTPUT_COLOURS)) {
            record->body = parts.body.rgba();
            record->gun = parts.gun.rgba();
            record->radar = parts.radar.rgba();
            record->bullet = parts.bullet.rgba();
            record->beam = parts.beam.rgba();
        }
    }

    // Teams.

    /// For the constructor: trades the radar for 20 more energy.
    void become_droid() {
        detail::link_being_created("become_droid()").add<TankyardRecord>(TANKYARD_OUTPUT_DROID);
    }
    /// Sends a text, which arrives in the teammate's on_message() on the next turn. False, and nothing is
    /// sent, past 1,024 bytes or 16 messages in a turn, or if that tank is no teammate.
    bool tell(TankId teammate, std::string_view text) { return post(teammate, 0, text); }
    /// Sends a struct of plain values with no pointers. The teammate reads it with Message::as().
    template <detail::MessageStruct T>
    bool tell(TankId teammate, const T& value) {
        return post(teammate, detail::message_tag<T>(),
                    {reinterpret_cast<const char*>(&value), sizeof value});
    }
    /// Sends a text or a struct to every teammate, as tell() does.
    template <class T>
    bool tell_team(const T& message) {
        return tell(no_tank, message);
    }

    /// Hands back up to 200 kB, which --keep-data or --save-data writes out; the battle's last call counts.
    /// False if it is too large.
    bool save_data(std::string_view bytes) {
        if (bytes.size() <= TANKYARD_MAX_SAVE_BYTES) return link_.add_text(TANKYARD_OUTPUT_SAVE, bytes);
        log("Not saved: ", bytes.size(), " bytes is over the limit of ", TANKYARD_MAX_SAVE_BYTES);
        return false;
    }

    // Debugging. Each costs one test when nobody is looking.

    /// Writes one line of the bot's log from text, numbers, angles and points: `log("enemy at ",
    /// enemy.position)`. The logarithm is std::log().
    template <class... Parts>
    void log(const Parts&... parts) const {
        if (link_.wants(TANKYARD_WANTS_LOG)) link_.add_text(TANKYARD_OUTPUT_LOG, detail::joined(parts...));
    }

    /// Shows a named value in the window until it is replaced: `show("range", enemy.distance)`.
    template <class... Parts>
    void show(std::string_view name, const Parts&... parts) const {
        if (!link_.wants(TANKYARD_WANTS_VALUES)) return;
        const std::string text = detail::joined(parts...);
        link_.add<TankyardNamedText>(TANKYARD_OUTPUT_VALUE,
                                     {{&TankyardNamedText::name, name}, {&TankyardNamedText::text, text}});
    }

    /// Whether drawings, which last one turn, are wanted. It may save work but must never change play.
    bool is_watched() const { return link_.wants(TANKYARD_WANTS_DRAWINGS); }

    /// Draws a line in the window, for this turn.
    void draw_line(Vec2 from, Vec2 to, Colour colour = colours::white) const {
        draw_shape(TANKYARD_SHAPE_LINE, false, from, to, colour);
    }
    /// Draws a circle's outline in the window, for this turn.
    void draw_circle(Vec2 centre, double radius, Colour colour = colours::white) const {
        draw_shape(TANKYARD_SHAPE_CIRCLE, false, centre, {radius, 0}, colour);
    }
    /// Draws a disc in the window, for this turn.
    void fill_circle(Vec2 centre, double radius, Colour colour = colours::white) const {
        draw_shape(TANKYARD_SHAPE_CIRCLE, true, centre, {radius, 0}, colour);
    }
    /// Draws a rectangle's outline in the window, for this turn.
    void draw_rectangle(Vec2 corner, Vec2 opposite, Colour colour = colours::white) const {
        draw_shape(TANKYARD_SHAPE_RECTANGLE, false, corner, opposite, colour);
    }
    /// Draws a solid rectangle in the window, for this turn.
    void fill_rectangle(Vec2 corner, Vec2 opposite, Colour colour = colours::white) const {
        draw_shape(TANKYARD_SHAPE_RECTANGLE, true, corner, opposite, colour);
    }
    /// Writes a text, a number, an angle or a point on the field, for this turn.
    template <class Text>
    void draw_text(Vec2 at, const Text& text, Colour colour = colours::white) const {
        if (is_watched()) draw_shape(TANKYARD_SHAPE_TEXT, false, at, {}, colour, detail::joined(text));
    }

private:
    friend class Bot;
    Tank() = default;
    ~Tank() = default;

    TankyardOrders& orders() { return link_.orders; }
    Order give(uint32_t part) {
        orders().given |= part;
        return {*this, part};
    }
    Order give(uint32_t part, double& slot, double amount) {
        slot = amount;
        return give(part);
    }
    Order give(uint32_t part, double& slot, Angle amount) { return give(part, slot, amount.radians()); }

    void set_steady(uint32_t bit, bool on) {
        orders().steady = on ? steady() | bit : steady() & ~bit;
        give(TANKYARD_ORDER_STEADY);
    }

    bool post(TankId to, uint32_t tag, std::string_view bytes) {
        if (bytes.size() > TANKYARD_MAX_MESSAGE_BYTES) return false;
        if (link_.messages_sent >= TANKYARD_MAX_MESSAGES_PER_TURN) return false;
        if (to != no_tank && !is_teammate(to)) return false;
        auto* record =
            link_.add<TankyardMessage>(TANKYARD_OUTPUT_MESSAGE, {{&TankyardMessage::bytes, bytes}});
        if (!record) return false;
        record->tank = to;
        record->tag = tag;
        ++link_.messages_sent;
        return true;
    }

    void draw_shape(uint16_t shape, bool filled, Vec2 at, Vec2 other, Colour colour,
                    std::string_view text = {}) const {
        if (!is_watched()) return;
        auto* record = link_.add<TankyardDrawing>(TANKYARD_OUTPUT_DRAWING, {{&TankyardDrawing::text, text}});
        if (!record) return;
        record->shape = shape;
        record->filled = filled ? 1 : 0;
        record->colour = colour.rgba();
        record->x = static_cast<float>(at.x);
        record->y = static_cast<float>(at.y);
        record->a = static_cast<float>(other.x);
        record->b = static_cast<float>(other.y);
    }
};

}  // namespace tankyard
