#include "robocode/properties.hpp"

#include <charconv>
#include <optional>

#include "support/text.hpp"
#include "system/encoding.hpp"

namespace tankyard::arena {
namespace {

constexpr std::string_view property_spaces = " \t\f";

/// The UTF-16 code unit of the escape with which the text starts, if it does.
std::optional<char32_t> escaped_unit(std::string_view text) {
    uint16_t unit = 0;
    if (text.size() < 6 || !text.starts_with("\\u")) return std::nullopt;
    if (std::from_chars(&text[2], text.data() + 6, unit, 16).ptr != text.data() + 6) return std::nullopt;
    return unit;
}

/// Text pasted from a web page brings no-break spaces.
std::string with_plain_spaces(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const bool no_break = text.starts_with("\xc2\xa0");
        plain += no_break ? ' ' : text.front();
        text.remove_prefix(no_break ? 2 : 1);
    }
    return plain;
}

std::string_view without_indent(std::string_view text) {
    return text.substr(std::min(text.size(), text.find_first_not_of(property_spaces)));
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : text.empty() ? 0 : 1);
    return trimmed(line);
}

bool is_continued(std::string_view line) {
    return (line.size() - (line.find_last_not_of('\\') + 1)) % 2 == 1;
}

std::string unescaped(std::string_view text) {
    std::string plain;
    for (size_t i = 0; i < text.size(); ++i) {
        if (text[i] != '\\' || i + 1 == text.size()) {
            plain += text[i];
            continue;
        }
        if (std::optional<char32_t> code = escaped_unit(text.substr(i))) {
            i += 5;
            const char32_t next = escaped_unit(text.substr(i + 1)).value_or(0);
            if (*code >> 10U == 0x36 && next >> 10U == 0x37) {
                code = 0x10000 + ((*code & 0x3ffU) << 10U | (next & 0x3ffU));
                i += 6;
            }
            plain += utf8_of(*code);
        } else {
            const char letter = text[++i];
            const size_t control = std::string_view("tnrf").find(letter);
            plain += control == std::string_view::npos ? letter : "\t\n\r\f"[control];
        }
    }
    return std::string(trimmed(plain));
}

Property property_in(std::string_view text, int line) {
    size_t end = 0;
    while (end < text.size() && std::string_view("=: \t\f").find(text[end]) == std::string_view::npos) {
        end += text[end] == '\\' && end + 1 < text.size() ? 2 : 1;
    }
    std::string_view value = without_indent(text.substr(end));
    if (value.starts_with('=') || value.starts_with(':')) value.remove_prefix(1);
    return {unescaped(text.substr(0, end)), unescaped(value), line};
}

}  // namespace

std::vector<Property> parse_properties(std::string_view bytes) {
    const std::string text = with_plain_spaces(decoded_text(bytes, "ISO-8859-1"));
    std::vector<Property> properties;
    std::string_view rest = text;
    for (int number = 1; !rest.empty(); ++number) {
        std::string_view line = take_line(rest);
        if (line.empty() || line.front() == '#' || line.front() == '!') continue;
        const int first = number;
        std::string whole;
        for (; is_continued(line); ++number) {
            whole += line.substr(0, line.size() - 1);
            line = take_line(rest);
        }
        properties.push_back(property_in(whole.append(line), first));
    }
    return properties;
}

}  // namespace tankyard::arena
