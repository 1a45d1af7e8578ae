// Nodes that count turns.
#pragma once

#include <tankyard/bt/decorators.hpp>

namespace tankyard::bt {

/// A length of time: a number of turns, or an entry that holds one.
class Turns {
public:
    /// A constant.
    Turns(int turns) : amount_(turns) {}
    /// An entry, read each time that the timer starts.
    Turns(Entry<int> turns) : amount_(std::move(turns)) {}
    /// A port's value.
    Turns(const Input<int>& turns) : amount_(turns) {}

    /// From milliseconds, at 30 turns a second, rounded up.
    static Turns from_msec(const Input<int>& msec) {
        Turns turns(msec);
        turns.in_msec_ = true;
        return turns;
    }

    /// The present length, in turns.
    int64_t count() const { return in_msec_ ? (int64_t{*amount_} * 30 + 999) / 1000 : *amount_; }

    /// @private For the node's label.
    detail::ShownPort port() const { return {in_msec_ ? "msec" : "turns", amount_}; }

private:
    Input<int> amount_;
    bool in_msec_ = false;
};

namespace detail {

/// Starts afresh on each tick that finds its node not running.
class Timer {
public:
    explicit Timer(Turns length) : length_(std::move(length)) {}

    bool expired(const Node& node, const Context& context) {
        if (!node.running()) {
            turns_ = length_.count();
            end_ = context.now + turns_;
        }
        return context.now >= end_;
    }

    /// The length as it was when the timer started.
    int64_t turns() const { return turns_; }

private:
    Turns length_;
    int64_t turns_ = 0;
    int64_t end_ = 0;
};

class Timeout final : public Decorator {
public:
    Timeout(Turns length, NodePtr node) : Decorator("Timeout", std::move(node)), timer_(std::move(length)) {}

private:
    Status on_tick(Context& context) override {
        if (!timer_.expired(*this, context) || timer_.turns() == 0) return child().tick(context);
        child().halt(context);
        return Status::failure;
    }

    Timer timer_;
};

class Delay final : public Decorator {
public:
    Delay(Turns length, NodePtr node) : Decorator("Delay", std::move(node)), timer_(std::move(length)) {}

private:
    Status on_tick(Context& context) override {
        return timer_.expired(*this, context) ? child().tick(context) : Status::running;
    }

    Timer timer_;
};

class Sleep final : public Node {
public:
    explicit Sleep(Turns length) : Node("Sleep"), timer_(std::move(length)) {}

private:
    Status on_tick(Context& context) override {
        return timer_.expired(*this, context) ? Status::success : Status::running;
    }

    Timer timer_;
};

class Cooldown final : public Decorator {
public:
    Cooldown(Turns length, NodePtr node)
        : Decorator("Cooldown", std::move(node)), length_(std::move(length)) {}

private:
    Status on_tick(Context& context) override {
        if (context.now <= rests_until_) {
            explain("it is cooling down");
            return Status::failure;
        }
        const Status status = child().tick(context);
        if (status == Status::success || (running() && status != Status::running)) rest(context);
        return status;
    }
    void on_halt(Context& context) override { rest(context); }
    void on_reset() override { rests_until_ = 0; }

    void rest(const Context& context) { rests_until_ = context.now + length_.count(); }

    Turns length_;
    int64_t rests_until_ = 0;
};

}  // namespace detail

/// Gives its child so many ticks; on the next it halts the child and fails. 0 means no limit.
inline NodePtr timeout(const Turns& length, NodePtr child) {
    return detail::showing({length.port()}, new detail::Timeout(length, std::move(child)));
}

/// Runs idle for so many ticks, then runs its child.
inline NodePtr delay(const Turns& length, NodePtr child) {
    return detail::showing({length.port()}, new detail::Delay(length, std::move(child)));
}

/// Runs for so many ticks, then succeeds.
inline NodePtr sleep_for(const Turns& length) {
    return detail::showing({length.port()}, new detail::Sleep(length));
}

/// Fails for so many turns after its child has succeeded or stopped running. A child that fails at once has
/// done nothing, and starts no cooldown.
inline NodePtr cooldown(const Turns& length, NodePtr child) {
    return detail::showing({length.port()}, new detail::Cooldown(length, std::move(child)));
}

}  // namespace tankyard::bt
