// Values as text, without iostreams, which are slow to compile and depend on the locale.
#pragma once

#include <tankyard/vec2.hpp>

#include <charconv>
#include <iosfwd>
#include <string>
#include <string_view>
#include <type_traits>

namespace tankyard::detail {

/// Passes its arguments to std::to_chars.
template <class... Arguments>
void print_number(std::string& text, Arguments... arguments) {
    char digits[64];
    text.append(digits, std::to_chars(digits, digits + sizeof digits, arguments...).ptr);
}

template <class T>
void print(std::string& text, const T& value) {
    if constexpr (std::is_same_v<T, bool>) {
        text += value ? "true" : "false";
    } else if constexpr (std::is_same_v<T, char> || std::is_convertible_v<T, std::string_view>) {
        text += value;
    } else if constexpr (std::is_integral_v<T>) {
        print_number(text, +value);
    } else if constexpr (std::is_enum_v<T>) {
        print_number(text, static_cast<long long>(value));
    } else if constexpr (std::is_floating_point_v<T>) {
        print_number(text, static_cast<double>(value), std::chars_format::general, 6);
    } else if constexpr (std::is_same_v<T, Angle>) {
        print(text, value.degrees());
        text += "\xc2\xb0";
    } else {
        static_assert(std::is_same_v<T, Vec2>, "Only text, numbers, enums, Angle and Vec2 can be printed");
        text += '(';
        print(text, value.x);
        text += ", ";
        print(text, value.y);
        text += ')';
    }
}

template <class... Parts>
std::string joined(const Parts&... parts) {
    std::string text;
    (print(text, parts), ...);
    return text;
}

struct PrintItWithLogInstead {};

}  // namespace tankyard::detail

namespace tankyard {

// Deleted, and not marked unavailable, since test frameworks ask whether a value can be streamed. A bot's own
// overload for std::ostream is preferred to these.
template <class Char, class Traits>
detail::PrintItWithLogInstead operator<<(std::basic_ostream<Char, Traits>&, const Vec2&) = delete;
template <class Char, class Traits>
detail::PrintItWithLogInstead operator<<(std::basic_ostream<Char, Traits>&, const Angle&) = delete;

}  // namespace tankyard
