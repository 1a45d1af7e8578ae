#include "support/text.hpp"

#include <array>
#include <climits>
#include <clocale>
#include <cwchar>

namespace tankyard::arena {
namespace {

struct Character {
    char32_t code = 0;
    /// Zero where the bytes are not UTF-8.
    size_t length = 0;
};

/// While it lives, the C library takes this thread's text as UTF-8. The user's locale may not be, and the
/// process's own must stay "C" for numbers.
class Utf8Locale {
public:
    Utf8Locale() {
        static const auto utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        before_ = uselocale(utf8);
    }
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;
    ~Utf8Locale() { uselocale(before_); }

private:
    locale_t before_;
};

Character first_character(std::string_view text) {
    if (const auto lead = static_cast<unsigned char>(text.front()); lead < 0x80) return {lead, 1};
    const Utf8Locale locale;
    std::mbstate_t state{};
    wchar_t code = 0;
    const size_t length = std::mbrtowc(&code, text.data(), text.size(), &state);
    // Errors are huge lengths, and glibc accepts codes beyond Unicode's.
    return length > text.size() || code > 0x10ffff ? Character{}
                                                   : Character{static_cast<char32_t>(code), length};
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
    const Utf8Locale locale;
    const int width = wcwidth(static_cast<wchar_t>(code));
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

bool continues_a_character(std::string_view text, size_t at) {
    return at < text.size() && (static_cast<unsigned char>(text[at]) & 0xc0U) == 0x80U;
}

std::string utf8_of(char32_t code) {
    const Utf8Locale locale;
    std::mbstate_t state{};
    std::array<char, MB_LEN_MAX> bytes{};
    const size_t length = std::wcrtomb(bytes.data(), static_cast<wchar_t>(code), &state);
    return length > bytes.size() ? "\ufffd" : std::string(bytes.data(), length);
}

std::string shortened(std::string_view text, size_t max_bytes) {
    if (text.size() <= max_bytes) return std::string(text);
    while (max_bytes > 0 && continues_a_character(text, max_bytes)) --max_bytes;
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
