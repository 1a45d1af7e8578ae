#include "loading/robots/java_text.hpp"

#include <algorithm>

#include "system/encoding.hpp"

namespace tankyard::arena {
namespace {

bool ends_line(char letter) {
    return letter == '\n' || letter == '\r';
}

}  // namespace

size_t java_comment_or_literal_length(std::string_view source) {
    if (source.starts_with("//")) return std::min(source.find_first_of("\r\n"), source.size());
    if (source.starts_with("/*")) return std::min(source.find("*/", 2), source.size() - 2) + 2;
    if (!source.starts_with('"') && !source.starts_with('\'')) return 0;
    const std::string_view quote = source.substr(0, source.starts_with(R"(""")") ? 3 : 1);
    for (size_t at = quote.size(); at < source.size(); at += source[at] == '\\' ? 2U : 1U) {
        if (source.substr(at).starts_with(quote)) return at + quote.size();
        if (quote.size() == 1 && ends_line(source[at])) return at;
    }
    return source.size();
}

std::string source_for_javac(std::string_view bytes) {
    std::string text = is_utf16(bytes) ? decoded_text(bytes) : std::string(bytes);
    for (size_t at = 0; at < text.size();) {
        const size_t length = java_comment_or_literal_length(std::string_view(text).substr(at));
        const size_t end = at + length;
        for (size_t inner = at; text[at] == '/' && inner < end; ++inner) {
            if (!ends_line(text[inner]) && (text[inner] == '\\' || text[inner] < ' ' || text[inner] > '~'))
                text[inner] = ' ';
        }
        at = std::max(end, at + 1);
    }
    return decoded_text(text, "WINDOWS-1252");
}

}  // namespace tankyard::arena
