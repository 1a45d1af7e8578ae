#pragma once

#include <fmt/format.h>

#include <functional>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace tankyard::arena {

/// Takes CSV in pieces, so that none of it need fit in memory.
using CsvSink = std::function<void(std::string_view)>;

/// Text is quoted and printable, and never a spreadsheet's formula. An empty optional is an empty cell.
class CsvWriter {
public:
    /// `header` is the first line, as it is; empty to write that with heading().
    CsvWriter(const CsvSink& sink, std::string header);

    template <class... Values>
    void cells(const Values&... values) {
        ((add(values), text_ += ','), ...);
    }

    /// A column's name, quoted only if it needs to be.
    void heading(std::string_view name);
    void end_row();
    void flush();

private:
    template <class Number>
        requires std::is_arithmetic_v<Number>
    void add(Number number) {
        fmt::format_to(std::back_inserter(text_), "{}", number);
    }

    template <class Value>
    void add(const std::optional<Value>& value) {
        if (value) add(*value);
    }

    void add(std::string_view text);

    const CsvSink& sink_;
    std::string text_;
};

}  // namespace tankyard::arena
