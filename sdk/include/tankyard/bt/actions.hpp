// Leaves made from lambdas. Each lambda takes no argument, or the TreeBot& that it acts for.
#pragma once

#include <tankyard/bt/blackboard.hpp>
#include <tankyard/script.hpp>

#include <type_traits>

namespace tankyard::bt {
namespace detail {

[[noreturn, gnu::cold, gnu::noinline]] inline void refuse_tankless_tree() {
    throw Error("this leaf drives a tank, so its tree must belong to a TreeBot");
}

inline TreeBot& bot_of(const Context& context) {
    if (!context.bot) refuse_tankless_tree();
    return *context.bot;
}

template <class Function>
auto call(Function& function, Context& context) {
    if constexpr (std::is_invocable_v<Function&>) {
        return function();
    } else {
        return function(bot_of(context));
    }
}

/// The status that `function` gives, as a Status or a bool; `otherwise` if it gives nothing.
template <class Function>
Status status_of(Function& function, Context& context, Status otherwise) {
    using Result = decltype(call(function, context));
    if constexpr (std::is_void_v<Result>) {
        call(function, context);
        return otherwise;
    } else if constexpr (std::is_same_v<Result, Status>) {
        return call(function, context);
    } else {
        static_assert(std::is_same_v<Result, bool>, "a leaf gives a bt::Status, a bool or nothing");
        return call(function, context) ? Status::success : Status::failure;
    }
}

template <class Function>
class Leaf final : public Node {
public:
    Leaf(const char* type, Function&& function) : Node(type), function_(std::move(function)) {}

private:
    Status on_tick(Context& context) override { return status_of(function_, context, Status::success); }

    Function function_;
};

template <class Function>
NodePtr leaf(const char* type, Function function) {
    return NodePtr(new Leaf<Function>(type, std::move(function)));
}

template <class Function>
NodePtr leaf(const char* type, std::initializer_list<ShownPort> ports, Function function) {
    return showing(ports, new Leaf<Function>(type, std::move(function)));
}

template <class Start, class Running, class Halt>
class LongAction final : public Node {
public:
    LongAction(Start start, Running running, Halt halt)
        : Node("Action"), start_(std::move(start)), running_(std::move(running)), halt_(std::move(halt)) {}

private:
    Status on_tick(Context& context) override {
        return running() ? status_of(running_, context, Status::running)
                         : status_of(start_, context, Status::running);
    }
    void on_halt(Context& context) override { call(halt_, context); }

    Start start_;
    Running running_;
    Halt halt_;
};

template <class Make, class Halt>
class ScriptAction final : public Node {
public:
    ScriptAction(Make make, Halt halt) : Node("Script"), make_(std::move(make)), halt_(std::move(halt)) {}

private:
    Status on_tick(Context& context) override {
        if (!running()) script_ = call(make_, context);
        script_.step();
        if (!script_.done()) return Status::running;
        script_ = {};
        return Status::success;
    }
    void on_halt(Context& context) override {
        script_ = {};
        call(halt_, context);
    }

    Make make_;
    Halt halt_;
    Script script_;
};

}  // namespace detail

/// Succeeds when `test` gives true.
template <class Test>
NodePtr condition(std::string label, Test test) {
    static_assert(std::is_same_v<decltype(detail::call(test, std::declval<Context&>())), bool>,
                  "a condition gives a bool");
    return named(std::move(label), detail::leaf("Condition", std::move(test)));
}

/// Calls `act` on each tick. It gives a Status, a bool, or nothing for success.
template <class Act>
NodePtr action(std::string label, Act act) {
    return named(std::move(label), detail::leaf("Action", std::move(act)));
}

/// An action of several turns: `start` on its first tick, `running` on each later one, and `halt` once if it
/// is interrupted. The first two give a Status, or nothing to go on running.
template <class Start, class Running, class Halt>
NodePtr action(std::string label, Start start, Running running, Halt halt) {
    using Action = detail::LongAction<Start, Running, Halt>;
    return named(std::move(label),
                 NodePtr(new Action(std::move(start), std::move(running), std::move(halt))));
}

/// Runs the Script that `make` gives, and succeeds when that ends. A halt destroys the script where it waits,
/// then calls `halt`.
template <class Make, class Halt>
NodePtr script(std::string label, Make make, Halt halt) {
    using Action = detail::ScriptAction<Make, Halt>;
    return named(std::move(label), NodePtr(new Action(std::move(make), std::move(halt))));
}

/// The same, with nothing to do on a halt.
template <class Make>
NodePtr script(std::string label, Make make) {
    return script(std::move(label), std::move(make), [] {});
}

/// Succeeds at once.
inline NodePtr always_success() {
    return detail::leaf("AlwaysSuccess", [] { return true; });
}

/// Fails at once.
inline NodePtr always_failure() {
    return detail::leaf("AlwaysFailure", [] { return false; });
}

}  // namespace tankyard::bt
