#include "support/text.hpp"

#include <clocale>
#include <cwchar>

namespace tankyard::arena {
namespace {

struct Character {
    char32_t code = 0;
    /// Zero where the bytes are not UTF-8.
    size_t length = 0;
};

bool is_continuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

Character first_character(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) return {lead, 1};
    if (lead < 0xc2 || lead > 0xf4) return {};
    const size_t length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    if (text.size() < length) return {};
    char32_t code = lead & (0x7fU >> length);
    for (const char byte : text.substr(1, length - 1)) {
        if (!is_continuation(byte)) return {};
        code = code << 6U | (static_cast<unsigned char>(byte) & 0x3fU);
    }
    const bool overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
    const bool surrogate = code >= 0xd800 && code <= 0xdfff;
    return overlong || surrogate || code > 0x10ffff ? Character{} : Character{code, length};
}

bool controls_display(char32_t code) {
    return code < 0x20 || (code >= 0x7f && code <= 0x9f) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

std::string escape_controls(std::string_view text, bool keep_layout) {
    std::string safe;
    while (!text.empty()) {
        const auto [code, length] = first_character(text);
        if (length != 0 && (!controls_display(code) || (keep_layout && (code == '\n' || code == '\t')))) {
            safe += text.substr(0, length);
            text.remove_prefix(length);
        } else {
            constexpr std::string_view digits = "0123456789abcdef";
            const auto byte = static_cast<unsigned char>(text.front());
            safe += {'\\', 'x', digits[byte / 16U], digits[byte % 16U]};
            text.remove_prefix(1);
        }
    }
    return safe;
}

size_t columns_of(char32_t code) {
    if (code < 0x80) return 1;
    // The user's locale may not be UTF-8, and the process's own must stay "C" for numbers.
    static const auto utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const auto before = uselocale(utf8);
    const int width = wcwidth(static_cast<wchar_t>(code));
    uselocale(before);
    return width < 0 ? 1 : static_cast<size_t>(width);
}

}  // namespace

std::string printable(std::string_view text) {
    return escape_controls(text, false);
}

std::string printable_lines(std::string_view text) {
    return escape_controls(text, true);
}

size_t display_width(std::string_view text) {
    size_t width = 0;
    while (!text.empty()) {
        const auto [code, length] = first_character(text);
        width += columns_of(code);
        text.remove_prefix(length == 0 ? 1 : length);
    }
    return width;
}

std::string shortened(std::string_view text, size_t max_bytes) {
    if (text.size() <= max_bytes) return std::string(text);
    while (max_bytes > 0 && is_continuation(text[max_bytes])) --max_bytes;
    return std::string(text.substr(0, max_bytes)) + "...";
}

std::string in_quotes(std::string_view text) {
    return "'" + printable(shortened(text, 300)) + "'";
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n\f\v";
    const size_t first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    while (true) {
        const size_t end = text.find(separator);
        parts.emplace_back(text.substr(0, end));
        if (end == std::string_view::npos) return parts;
        text.remove_prefix(end + 1);
    }
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        if (&part != &parts.front()) text += separator;
        text += part;
    }
    return text;
}

std::string counted(size_t count, std::string_view noun) {
    return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace tankyard::arena
