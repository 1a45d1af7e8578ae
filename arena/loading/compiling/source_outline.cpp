#include "loading/compiling/source_outline.hpp"

#include "loading/compiling/source_tokens.hpp"
#include "support/text.hpp"

namespace tankyard::arena {

bool has_bot_macro(std::string_view text) {
    const SourceTokens tokens{std::string(text)};
    for (size_t at = 0; at < tokens.size(); ++at) {
        if (tokens.word(at) == "TANKYARD_BOT" || tokens.word(at) == "tankyard_plugin") return true;
    }
    return false;
}

std::vector<std::string> included_names(std::string_view text) {
    std::vector<std::string> names;
    if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
    for (const std::string& line : split(text, '\n')) {
        std::string_view rest = trimmed(line);
        if (!rest.starts_with('#')) continue;
        rest = trimmed(rest.substr(1));
        const size_t open = rest.find_first_of("\"<");
        if (!rest.starts_with("include") || open == rest.npos) continue;
        names.emplace_back(rest.substr(open + 1, rest.find_first_of("\">", open + 1) - open - 1));
    }
    return names;
}

}  // namespace tankyard::arena
