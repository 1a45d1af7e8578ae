#include "support/shell_word.hpp"

#include <algorithm>
#include <cctype>

#include "support/text.hpp"

namespace tankyard::arena {

std::string shell_word(std::string_view text) {
    const auto is_plain = [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
               std::string_view("_-./:=,+").find(letter) != std::string_view::npos;
    };
    if (!text.empty() && std::ranges::all_of(text, is_plain)) return std::string(text);
    return '\'' + joined(split(printable(text), '\''), "'\\''") + '\'';
}

}  // namespace tankyard::arena
