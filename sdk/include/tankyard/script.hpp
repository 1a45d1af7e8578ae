// Coroutines, for straight-line code that spans many turns. Every wait lasts at least one turn, so a loop
// that waits cannot hang. Every co_await yields void, because g++ 12 miscompiles one inside a condition.
#pragma once

#include <tankyard/detail/frames.hpp>

#include <coroutine>
#include <cstdint>
#include <exception>

namespace tankyard {

namespace detail {
class Driver;
}

/// A C++20 coroutine: a function that returns Script can pause at `co_await`, and goes on from there in a
/// later turn. It does nothing until it is awaited, stepped or given to interrupt(). Take arguments by value:
/// a reference to an event is dead by the next turn.
class [[nodiscard("a Script does nothing until you co_await it or pass it to interrupt()")]] Script {
public:
    struct promise_type {
        Script get_return_object() { return Script(Handle::from_promise(*this)); }
        std::suspend_always initial_suspend() noexcept { return {}; }
        std::suspend_always final_suspend() noexcept { return {}; }
        void return_void() {}
        void unhandled_exception() { error = std::current_exception(); }

        // NOLINTNEXTLINE(misc-new-delete-overloads): a coroutine's frame is freed with its size.
        static void* operator new(size_t size) { return detail::frame_pool.take(size); }
        static void operator delete(void* frame, size_t size) { detail::frame_pool.give_back(frame, size); }

        /// Holds the script until `wait.is_over()`, which is asked once in each later step.
        template <class Wait>
        void hold_for(Wait& wait) {
            awaited = &wait;
            is_over = [](void* erased) { return static_cast<Wait*>(erased)->is_over(); };
            awaited_script = nullptr;
            awaited_orders = 0;
        }

        void* awaited = nullptr;
        bool (*is_over)(void*) = nullptr;
        /// One of these is set if the wait is for nothing else.
        const Script* awaited_script = nullptr;
        uint32_t awaited_orders = 0;
        std::exception_ptr error;
    };
    /// @private For the SDK's own waits.
    using Handle = std::coroutine_handle<promise_type>;

    /// A script that is already done.
    Script() = default;
    /// Takes over the coroutine. A Script cannot be copied.
    Script(Script&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
    Script& operator=(Script&& other) noexcept {
        Script taken(std::move(other));
        std::swap(handle_, taken.handle_);
        return *this;
    }
    ~Script() {
        if (handle_) handle_.destroy();
    }

    /// Whether it has run to its end.
    bool done() const { return !handle_ || handle_.done(); }

    /// Runs to the next wait, if the last is over. Bot does this for run(); call it once a turn to run other
    /// scripts alongside. What the script throws comes out here.
    void step() {
        proceed();
        rethrow();
    }

    /// `co_await other()` runs another script to its end.
    auto operator co_await() {
        struct Call {
            Script* script;
            bool is_over() const { return script->proceed(); }
            bool await_ready() const { return is_over(); }
            void await_suspend(Handle caller) {
                caller.promise().hold_for(*this);
                caller.promise().awaited_script = script;
            }
            void await_resume() const { script->rethrow(); }
        };
        return Call{this};
    }

private:
    friend class detail::Driver;

    explicit Script(Handle handle) : handle_(handle) {}

    /// The TANKYARD_ORDER_ bits of the orders whose end is all that it waits for; 0 for any other wait.
    uint32_t awaited_orders() const {
        const Script* script = this;
        while (!script->done() && script->handle_.promise().awaited_script)
            script = script->handle_.promise().awaited_script;
        return script->done() ? 0 : script->handle_.promise().awaited_orders;
    }

    /// Gives done().
    bool proceed() {
        if (done()) return true;
        const promise_type& promise = handle_.promise();
        if (!promise.is_over || promise.is_over(promise.awaited)) handle_.resume();
        return handle_.done();
    }

    void rethrow() {
        if (handle_ && handle_.promise().error) {
            std::rethrow_exception(std::exchange(handle_.promise().error, nullptr));
        }
    }

    Handle handle_;
};

namespace detail {

template <class Condition>
struct [[nodiscard("this waits only if you co_await it")]] Until {
    Condition condition;

    bool is_over() { return static_cast<bool>(condition()); }
    bool await_ready() const { return false; }
    void await_suspend(Script::Handle script) { script.promise().hold_for(*this); }
    void await_resume() const {}
};

}  // namespace detail

/// Waits for the first later turn on which `condition()` is true.
template <class Condition>
detail::Until<Condition> wait_until(Condition condition) {
    return {std::move(condition)};
}

/// `co_await wait_turns(n)` waits for `count` turns, and at least one.
inline auto wait_turns(int count) {
    return wait_until([count]() mutable { return count <= 1 || --count < 1; });
}

/// `co_await next_turn()` ends this turn, and goes on in the next.
inline auto next_turn() {
    return wait_turns(1);
}

}  // namespace tankyard
