#include "system/encoding.hpp"

#include <iconv.h>

#include <cstdint>

namespace tankyard::arena {
namespace {

/// In a code page, a letter with an accent is all but never followed by what would continue it in UTF-8.
bool is_in_code_page(std::string_view bytes) {
    for (size_t i = 0; i < bytes.size(); ++i) {
        if (static_cast<unsigned char>(bytes[i]) < 0x80) continue;
        return static_cast<unsigned char>(bytes[i]) < 0xc2 || i + 1 == bytes.size() ||
               static_cast<unsigned char>(bytes[i + 1]) >> 6U != 2;
    }
    return false;
}

std::string converted_to_utf8(std::string bytes, const char* encoding) {
    auto* const converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<intptr_t>(converter) == -1) return bytes;
    std::string text(bytes.size() * 3, '\0');
    char* in = bytes.data();
    char* out = text.data();
    size_t in_left = bytes.size();
    size_t out_left = text.size();
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    text.resize(text.size() - out_left);
    return text.append(in, in_left);
}

}  // namespace

bool is_utf16(std::string_view bytes) {
    return bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff");
}

std::string decoded_text(std::string_view bytes, const char* legacy) {
    if (is_utf16(bytes)) return converted_to_utf8(std::string(bytes), "UTF-16");
    if (is_in_code_page(bytes)) return converted_to_utf8(std::string(bytes), legacy);
    return std::string(bytes.substr(bytes.starts_with("\xef\xbb\xbf") ? 3 : 0));
}

}  // namespace tankyard::arena
