#include "system/encoding.hpp"

#include <iconv.h>

#include <cstdint>
#include <optional>

namespace tankyard::arena {
namespace {

/// Nothing unless the encoding is known and all the bytes are in it.
std::optional<std::string> converted_to_utf8(std::string_view bytes, const std::string& encoding) {
    auto* const converter = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<intptr_t>(converter) == -1) return std::nullopt;
    std::string input(bytes);
    std::string text(bytes.size() * 4, '\0');
    char* in = input.data();
    char* out = text.data();
    size_t in_left = input.size();
    size_t out_left = text.size();
    iconv(converter, &in, &in_left, &out, &out_left);
    // Some converters hold a letter back in case an accent follows.
    iconv(converter, nullptr, nullptr, &out, &out_left);
    iconv_close(converter);
    return in_left == 0 ? std::optional(text.substr(0, text.size() - out_left)) : std::nullopt;
}

}  // namespace

bool is_utf16(std::string_view bytes) {
    return bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff");
}

bool is_utf8(std::string_view bytes) {
    return converted_to_utf8(bytes, "UTF-8").has_value();
}

bool is_known_encoding(const std::string& name) {
    return converted_to_utf8("", name).has_value();
}

std::string decoded_text(std::string_view bytes, const std::string& encoding) {
    if (bytes.starts_with("\xef\xbb\xbf")) return std::string(bytes.substr(3));
    if (!is_utf16(bytes) && (encoding.empty() || is_utf8(bytes))) return std::string(bytes);
    return converted_to_utf8(bytes, is_utf16(bytes) ? "UTF-16" : encoding).value_or(std::string(bytes));
}

}  // namespace tankyard::arena
