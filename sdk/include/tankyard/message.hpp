// What teammates tell each other: text, or any plain struct that holds no pointers.
#pragma once

#include <tankyard/abi.h>
#include <tankyard/events.hpp>

#include <optional>
#include <string_view>
#include <type_traits>
#include <typeinfo>

namespace tankyard {

namespace detail {

template <class T>
concept MessageStruct = std::is_class_v<T> && !std::is_convertible_v<T, std::string_view>;

/// T::tag if there is one; otherwise FNV-1a of the type's mangled name, on which GCC and Clang agree.
template <MessageStruct T>
uint32_t message_tag() {
    static_assert(std::is_trivially_copyable_v<T>, "A message is copied as bytes: no strings or vectors");
    static_assert(sizeof(T) <= TANKYARD_MAX_MESSAGE_BYTES, "A message holds at most 1024 bytes");
    if constexpr (requires { std::integral_constant<uint32_t, T::tag>{}; }) {
        return T::tag;
    } else {
        uint32_t hash = 0x811c9dc5U;
        for (const char c : std::string_view(typeid(T).name())) {
            hash = (hash ^ static_cast<unsigned char>(c)) * 0x01000193U;
        }
        return hash;
    }
}

}  // namespace detail

/// What a teammate sent in the last turn, for on_message().
struct Message {
    /// The teammate that sent it.
    TankId sender = no_tank;
    /// Says what the bytes are: 0 for text.
    uint32_t tag = 0;
    /// The text, or the struct's bytes. Valid only until the handler returns.
    std::string_view bytes{};

    /// The struct that was sent, if it was a T.
    template <detail::MessageStruct T>
    std::optional<T> as() const {
        if (tag != detail::message_tag<T>() || bytes.size() != sizeof(T)) return std::nullopt;
        T value{};
        memcpy(static_cast<void*>(&value), bytes.data(), sizeof value);
        return value;
    }
};

}  // namespace tankyard
