// Leaves that give one of a tank's own orders. With `wait` true, each runs until its order is carried out,
// and a halt calls the rest off. With `wait` false it succeeds at once, and the order goes on by itself.
#pragma once

#include <tankyard/bt/actions.hpp>
#include <tankyard/bt/tree_bot.hpp>

namespace tankyard::bt {
namespace detail {

inline constexpr ByDefault<bool> waits_by_default{true};

template <class Amount>
class GiveOrder final : public Node {
public:
    using Give = Order (Tank::*)(Amount amount);

    /// `cancel` is the order that calls `give` off when its amount is 0.
    GiveOrder(const char* type, const Input<Amount>& amount, const Input<bool>& wait, Give give, Give cancel)
        : Node(type), amount_(amount), wait_(wait), give_(give), cancel_(cancel) {}

private:
    Status on_tick(Context& context) override {
        if (!running()) order_ = (bot_of(context).*give_)(*amount_);
        return *wait_ && !order_->is_over() ? Status::running : Status::success;
    }
    void on_halt(Context& context) override { (context.bot->*cancel_)({}); }

    Input<Amount> amount_;
    Input<bool> wait_;
    Give give_;
    Give cancel_;
    std::optional<Order> order_;
};

template <class Amount>
[[gnu::cold]] NodePtr ordering(const char* type, const char* port, const Input<Amount>& amount,
                               const Input<bool>& wait, Order (Tank::*give)(Amount),
                               Order (Tank::*cancel)(Amount)) {
    return showing({{port, amount}, {"wait", wait}}, new GiveOrder<Amount>(type, amount, wait, give, cancel));
}

}  // namespace detail

/// Drives forwards, or backwards if negative. A wall or a tank in the way ends it early, and it still
/// succeeds.
inline NodePtr ahead(const Input<double>& distance, const Input<bool>& wait = detail::waits_by_default) {
    return detail::ordering("Ahead", "distance", distance, wait, &Tank::ahead, &Tank::ahead);
}

/// Drives backwards.
inline NodePtr back(const Input<double>& distance, const Input<bool>& wait = detail::waits_by_default) {
    return detail::ordering("Back", "distance", distance, wait, &Tank::back, &Tank::ahead);
}

/// Turns the body clockwise by `angle`.
inline NodePtr turn(const Input<Angle>& angle, const Input<bool>& wait = detail::waits_by_default) {
    return detail::ordering("Turn", "angle", angle, wait, &Tank::turn_right, &Tank::turn_right);
}

/// Turns the body to `direction`, from north, the short way round.
inline NodePtr turn_to(const Input<Angle>& direction, const Input<bool>& wait = detail::waits_by_default) {
    return detail::ordering("TurnTo", "direction", direction, wait, &Tank::turn_to, &Tank::turn_right);
}

/// Turns the gun clockwise by `angle`.
inline NodePtr turn_gun(const Input<Angle>& angle, const Input<bool>& wait = detail::waits_by_default) {
    return detail::ordering("TurnGun", "angle", angle, wait, &Tank::turn_gun, &Tank::turn_gun);
}

/// Turns the gun to `direction`, from north, the short way round.
inline NodePtr turn_gun_to(const Input<Angle>& direction,
                           const Input<bool>& wait = detail::waits_by_default) {
    return detail::ordering("TurnGunTo", "direction", direction, wait, &Tank::turn_gun_to, &Tank::turn_gun);
}

/// Turns the radar clockwise by `angle`.
inline NodePtr turn_radar(const Input<Angle>& angle, const Input<bool>& wait = detail::waits_by_default) {
    return detail::ordering("TurnRadar", "angle", angle, wait, &Tank::turn_radar, &Tank::turn_radar);
}

/// Turns the radar to `direction`, from north, the short way round.
inline NodePtr turn_radar_to(const Input<Angle>& direction,
                             const Input<bool>& wait = detail::waits_by_default) {
    return detail::ordering("TurnRadarTo", "direction", direction, wait, &Tank::turn_radar_to,
                            &Tank::turn_radar);
}

/// Brakes and stops turning. It succeeds at once.
inline NodePtr stop() {
    return detail::leaf("Stop", [](TreeBot& bot) { bot.stop(); });
}

/// Limits the speed for the rest of the round. It succeeds at once.
inline NodePtr set_max_speed(const Input<double>& speed) {
    return detail::leaf("SetMaxSpeed", {{"speed", speed}},
                        [speed](TreeBot& bot) { bot.set_max_speed(*speed); });
}

}  // namespace tankyard::bt
