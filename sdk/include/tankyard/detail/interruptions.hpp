// The scripts that have put a bot's run() aside.
#pragma once

#include <tankyard/tank.hpp>

#include <utility>
#include <vector>

namespace tankyard::detail {

/// What was left of each order when a script replaced it.
class DisplacedOrders {
public:
    /// Steps the script, and notes the orders that it is the first to replace.
    void step(Script& script, const Tank& tank, Link& link) {
        const Remaining before{tank.distance_remaining(), tank.turn_remaining(), tank.gun_turn_remaining(),
                               tank.radar_turn_remaining(), link.pending_shot};
        const TankyardOrders earlier = link.orders;
        script.step();
        // An order counts as the script's if it is new in this turn, or differs from a handler's.
        const auto replaced = [&](uint32_t part, double TankyardOrders::* amount) {
            const bool same = (earlier.given & part) != 0 && earlier.*amount == link.orders.*amount;
            if ((link.orders.given & ~parts_ & part) == 0 || same) return false;
            parts_ |= part;
            return true;
        };
        if (replaced(TANKYARD_ORDER_DISTANCE, &TankyardOrders::distance)) left_.distance = before.distance;
        if (replaced(TANKYARD_ORDER_BODY_TURN, &TankyardOrders::body_turn)) left_.body = before.body;
        if (replaced(TANKYARD_ORDER_RADAR_TURN, &TankyardOrders::radar_turn)) left_.radar = before.radar;
        if (replaced(TANKYARD_ORDER_GUN_TURN, &TankyardOrders::gun_turn)) {
            left_.gun = before.gun;
            left_.shot = before.shot;
        }
    }

    void give_again(Tank& tank) const {
        if (left_.distance != 0) tank.ahead(left_.distance);
        if (left_.body != Angle{}) tank.turn_right(left_.body);
        if (left_.radar != Angle{}) tank.turn_radar(left_.radar);
        if (left_.gun != Angle{}) tank.turn_gun(left_.gun);
        if (left_.shot) tank.aim_and_fire(left_.shot->direction, left_.shot->power);
    }

private:
    struct Remaining {
        double distance = 0;
        Angle body;
        Angle gun;
        Angle radar;
        std::optional<PendingShot> shot;
    };

    uint32_t parts_ = 0;
    Remaining left_;
};

/// A stack, of which only the top runs. A running script may add to it or replace it, so entries are only
/// marked as over here, and removed between steps.
class Interruptions {
public:
    void replace(Script script) {
        for (Entry& entry : stack_) entry.over = true;
        if (!script.done()) stack_.push_back({std::move(script), 0, false, false, {}});
    }

    bool push(Script script, int priority) {
        const Entry* running = top();
        if (script.done() || (running && running->priority >= priority)) return false;
        stack_.push_back({std::move(script), priority, true, false, {}});
        return true;
    }

    bool any() const { return top() != nullptr; }
    /// The one that runs, if any().
    const Script& running() const { return top()->script; }
    void clear() { stack_.clear(); }

    /// Steps the top script, and the one beneath each that ends.
    void step(Tank& tank, Link& link) {
        while (!stack_.empty()) {
            std::erase_if(stack_, [](const Entry& entry) { return entry.over; });
            const size_t count = stack_.size();
            if (count == 0) return;
            // Held outside, as the stack may grow and move during the step.
            Script script = std::move(stack_.back().script);
            DisplacedOrders displaced = stack_.back().displaced;
            displaced.step(script, tank, link);

            Entry& entry = stack_[count - 1];
            if (script.done() && entry.resumes && !entry.over) displaced.give_again(tank);
            entry.over = entry.over || script.done();
            entry.script = std::move(script);
            entry.displaced = displaced;
            if (!entry.over || stack_.size() > count) return;
        }
    }

private:
    struct Entry {
        Script script;
        int priority;
        bool resumes;
        bool over;
        DisplacedOrders displaced;
    };

    const Entry* top() const {
        for (size_t index = stack_.size(); index-- > 0;) {
            if (!stack_[index].over) return &stack_[index];
        }
        return nullptr;
    }

    std::vector<Entry> stack_;
};

}  // namespace tankyard::detail
