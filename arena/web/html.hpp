// Builds markup in which all that is not markup stays text.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace tankyard::arena {

/// Markup that is safe as it stands.
struct Html {
    std::string text;

    bool empty() const { return text.empty(); }
    Html& operator+=(const Html& more) {
        text += more.text;
        return *this;
    }
    friend Html operator+(Html first, const Html& second) { return std::move(first += second); }
};

/// Printable, and safe between tags or in a quoted attribute.
Html escaped(std::string_view text);

template <class Value>
auto as_markup(const Value& value) {
    if constexpr (std::is_same_v<Value, Html>) {
        return std::string_view(value.text);
    } else if constexpr (std::is_arithmetic_v<Value>) {
        return value;
    } else {
        return escaped(value).text;
    }
}

/// As fmt::format(), with each string escaped.
template <class... Values>
Html html(fmt::format_string<decltype(as_markup(std::declval<Values>()))...> pattern,
          const Values&... values) {
    return {fmt::format(pattern, as_markup(values)...)};
}

/// A name within a line, whose order it leaves alone even if it is written from right to left.
Html isolated(std::string_view name);

/// A line that stands out; nothing if `words` is empty.
Html notice(const Html& words);

/// A panel with a heading; nothing if `body` is empty.
Html section(std::string_view id, std::string_view title, const Html& body);

}  // namespace tankyard::arena
