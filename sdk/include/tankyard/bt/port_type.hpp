// How a port's value is written in XML.
#pragma once

#include <tankyard/detail/read_number.hpp>
#include <tankyard/vec2.hpp>

#include <charconv>
#include <optional>
#include <string>
#include <string_view>

namespace tankyard::bt {

/// Specialise this to allow literals of your own type. Without that, it can still pass through the
/// blackboard.
template <class T>
struct PortType {
    /// For editors.
    static constexpr std::string_view name = "custom";
    /// Completes "must be".
    static std::string allowed() { return "a blackboard entry, such as {key}"; }
    /// The value that a literal spells; nothing if it spells none.
    static std::optional<T> parse(std::string_view /*text*/) { return std::nullopt; }
    /// The literal for a value.
    static std::string text(const T& /*value*/) { return {}; }
    /// @private Leave this out of a specialisation.
    using Unspecialised = T;
};

namespace detail {

template <class T>
concept HasSpelling = requires(const T& value) { PortType<T>::text(value); } &&
                      !requires { typename PortType<T>::Unspecialised; };

/// The shortest text that reads back as the same number, with no exponent for a whole one.
class NumberText {
public:
    explicit NumberText(double number) {
        char* const limit = digits_ + sizeof digits_;
        // The sign of a NaN differs between processors.
        if (std::isnan(number)) number = std::numeric_limits<double>::quiet_NaN();
        const bool whole = std::fabs(number) < 1e15 && number == std::floor(number);
        const char* end = whole ? std::to_chars(digits_, limit, number + 0.0, std::chars_format::fixed).ptr
                                : std::to_chars(digits_, limit, number).ptr;
        size_ = static_cast<size_t>(end - digits_);
    }
    std::string_view view() const { return {digits_, size_}; }

private:
    char digits_[32];
    size_t size_;
};

inline std::string_view trimmed(std::string_view text) {
    const size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

template <class Number>
struct NumberPort {
    static std::optional<Number> parse(std::string_view text) {
        const std::optional<Number> value = tankyard::detail::read_number<Number>(trimmed(text));
        return value && std::isfinite(*value) ? value : std::nullopt;
    }

    static std::string text(Number value) { return std::string(NumberText(value).view()); }
};

}  // namespace detail

/// A whole number.
template <>
struct PortType<int> : detail::NumberPort<int> {
    static constexpr std::string_view name = "int";
    static std::string allowed() { return "a whole number"; }
};

/// A finite number.
template <>
struct PortType<double> : detail::NumberPort<double> {
    static constexpr std::string_view name = "double";
    static std::string allowed() { return "a number"; }
};

/// `true` or `false`, or 1 or 0.
template <>
struct PortType<bool> {
    static constexpr std::string_view name = "bool";
    static std::string allowed() { return "true or false"; }
    static std::optional<bool> parse(std::string_view text) {
        if (text == "true" || text == "True" || text == "TRUE" || text == "1") return true;
        if (text == "false" || text == "False" || text == "FALSE" || text == "0") return false;
        return std::nullopt;
    }
    static std::string text(bool value) { return value ? "true" : "false"; }
};

/// Any text.
template <>
struct PortType<std::string> {
    static constexpr std::string_view name = "std::string";
    static std::string allowed() { return "text"; }
    static std::optional<std::string> parse(std::string_view text) { return std::string(text); }
    static std::string text(const std::string& value) { return value; }
};

/// A number of degrees.
template <>
struct PortType<Angle> {
    static constexpr std::string_view name = "Angle";
    static std::string allowed() { return "a number of degrees"; }
    static std::optional<Angle> parse(std::string_view text) {
        const auto number = PortType<double>::parse(text);
        return number ? std::optional(degrees(*number)) : std::nullopt;
    }
    /// Rounded, so that 30 degrees, which is stored in radians, reads as 30.
    static std::string text(Angle value) {
        return PortType<double>::text(std::round(value.degrees() * 1e9) / 1e9);
    }
};

/// A point, as in `400;300`.
template <>
struct PortType<Vec2> {
    static constexpr std::string_view name = "Vec2";
    static std::string allowed() { return "a point, such as 400;300"; }
    static std::optional<Vec2> parse(std::string_view text) {
        const size_t middle = text.find(';');
        if (middle == std::string_view::npos) return std::nullopt;
        const auto x = PortType<double>::parse(text.substr(0, middle));
        const auto y = PortType<double>::parse(text.substr(middle + 1));
        return x && y ? std::optional(Vec2{*x, *y}) : std::nullopt;
    }
    static std::string text(Vec2 value) {
        return PortType<double>::text(value.x) + ";" + PortType<double>::text(value.y);
    }
};

/// The base of an enumeration's PortType, which adds `name`, and `words`: a name for each value from 0 up.
template <class Enum>
struct EnumPort {
    /// Lists the words.
    static std::string allowed() {
        std::string list;
        for (const std::string_view word : PortType<Enum>::words) {
            list.append(list.empty() ? "one of " : ", ").append(word);
        }
        return list;
    }
    /// The value that has this word.
    static std::optional<Enum> parse(std::string_view text) {
        for (size_t i = 0; i < std::size(PortType<Enum>::words); ++i) {
            if (PortType<Enum>::words[i] == text) return static_cast<Enum>(i);
        }
        return std::nullopt;
    }
    /// The word for a value.
    static std::string text(Enum value) {
        const auto index = static_cast<size_t>(value);
        return std::string(index < std::size(PortType<Enum>::words) ? PortType<Enum>::words[index] : "?");
    }
};

}  // namespace tankyard::bt
