// The C entry points for a C++ bot. No exception gets past them.
#pragma once

#include <tankyard/detail/driver.hpp>

#include <cxxabi.h>
#include <cstdlib>

namespace tankyard::detail {

/// Reports the exception that is being handled. It survives a want of memory.
[[gnu::cold]] inline void report_exception(TankyardOutbox& outbox) noexcept {
    const char* what = nullptr;
    try {
        throw;
    } catch (const std::bad_alloc&) {
        add_record<TankyardRecord>(outbox, TANKYARD_OUTPUT_NO_MEMORY);
        return;
    } catch (const std::exception& error) {
        what = error.what();
    } catch (const char* text) {
        what = text;
    } catch (const std::string& text) {
        what = text.c_str();
    } catch (...) {
        what = nullptr;
    }
    const std::type_info* type = abi::__cxa_current_exception_type();
    const char* mangled = type ? type->name() : "exception";
    char* name = abi::__cxa_demangle(mangled, nullptr, nullptr, nullptr);
    char text[4096];
    std::snprintf(text, sizeof text, "uncaught %.200s%s%.3800s", name ? name : mangled, what ? ": " : "",
                  what ? what : "");
    std::free(name);
    // The error matters more than whatever filled the outbox.
    if (outbox.capacity - outbox.used < 2 * sizeof text) outbox.used = 0;
    tankyard_add_text(&outbox, TANKYARD_OUTPUT_ERROR, text, strlen(text));
}

/// False for an override, whether it is public or not.
template <class Class>
concept InheritsOnTurn = std::is_same_v<decltype(&Class::on_turn), void (Bot::*)()>;

template <class Class>
void* create_bot(const TankyardSetup* setup, TankyardOutbox* outbox) noexcept {
    static_assert(std::is_convertible_v<Class*, Bot*>, "A bot must derive publicly from tankyard::Bot");
    static_assert(std::is_default_constructible_v<Class>,
                  "A bot needs a public constructor with no arguments");
    try {
        if (creation.was_early)
            throw std::logic_error("a parameter must be a member of the bot, not a global");
        return new Driver(*setup, *outbox, []() -> Bot* { return new Class(); }, InheritsOnTurn<Class>);
    } catch (...) {
        report_exception(*outbox);
        return nullptr;
    }
}

inline void turn_bot(void* driver, const TankyardObservation* seen, TankyardOrders* orders,
                     TankyardOutbox* outbox) noexcept {
    try {
        if (driver) static_cast<Driver*>(driver)->turn(*seen, *orders, *outbox);
    } catch (...) {
        report_exception(*outbox);
    }
}

inline void destroy_bot(void* driver) noexcept {
    delete static_cast<Driver*>(driver);
}

template <class Class>
inline constexpr TankyardPlugin plugin_for{sizeof(TankyardPlugin), TANKYARD_ABI_VERSION, create_bot<Class>,
                                           turn_bot, destroy_bot};

}  // namespace tankyard::detail

/// What the compiler looks up when a bot's function that returns void uses co_await.
template <class Class, class... Arguments>
    requires std::is_base_of_v<tankyard::Bot, Class>
struct std::coroutine_traits<void, Class&, Arguments...> {
    static_assert(sizeof(Class) == 0,
                  "only a function that returns Script can co_await: write `Script run()`. A handler cannot "
                  "wait; it passes a Script to interrupt_and_resume()");
};
