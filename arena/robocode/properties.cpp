#include "robocode/properties.hpp"

#include <charconv>

#include "support/text.hpp"
#include "system/encoding.hpp"

namespace tankyard::arena {
namespace {

constexpr std::string_view property_spaces = " \t\f";

/// Adds a UTF-16 code unit to UTF-8 text. The second of a surrogate pair replaces the first with the whole.
void append_code_unit(std::string& text, char32_t code) {
    const auto from_end = [&](size_t count) { return static_cast<unsigned char>(text[text.size() - count]); };
    if (code >> 10U == 0x37 && text.size() >= 3 && from_end(3) == 0xed && from_end(2) >> 4U == 0xa) {
        code = 0x10000 + ((from_end(2) & 0xfU) << 16U | (from_end(1) & 0x3fU) << 10U | (code & 0x3ffU));
        text.resize(text.size() - 3);
    }
    unsigned following = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>(following == 0 ? code : 0xff80U >> following | code >> (6 * following));
    while (following-- > 0) text += static_cast<char>(0x80U | (code >> (6 * following) & 0x3fU));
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
        const char letter = text[++i];
        const std::string_view digits = text.substr(i + 1, 4);
        uint16_t unit = 0;
        if (letter == 'u' &&
            std::from_chars(digits.data(), digits.data() + digits.size(), unit, 16).ptr - digits.data() ==
                4) {
            append_code_unit(plain, unit);
            i += 4;
        } else {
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
