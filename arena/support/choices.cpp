#include "support/choices.hpp"

#include "support/errors.hpp"
#include "support/text.hpp"

namespace tankyard::arena {

std::string folded(std::string_view name) {
    std::string plain;
    for (const char letter : name) {
        if (letter == '_' || letter == '-' || letter == ' ') continue;
        plain += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return plain;
}

size_t parse_choice(std::string_view text, const std::vector<std::string>& names, std::string_view what) {
    for (size_t i = 0; i < names.size(); ++i) {
        if (folded(names[i]) == folded(text)) return i;
    }
    throw InputError(std::string(what) + " must be one of " + joined(names, ", ") + "; not " +
                     in_quotes(text));
}

}  // namespace tankyard::arena
