#include "loading/compiling/source_outline.hpp"

#include <algorithm>

#include "loading/compiling/source_tokens.hpp"
#include "support/text.hpp"

namespace tankyard::arena {
namespace {

/// What stands before a ; or a {.
struct Declaration {
    std::vector<std::string_view> tokens;

    bool has(std::string_view token) const { return std::ranges::find(tokens, token) != tokens.end(); }
    /// An = within brackets is a default argument.
    bool is_variable() const { return std::ranges::find(tokens, "=") < std::ranges::find(tokens, "("); }
    bool opens_scope() const {
        return !has("(") && !has("=") && (has("namespace") || has("extern") || has("class") || has("struct"));
    }
    std::string name() const {
        const auto end =
            std::ranges::find_if(tokens, [](auto sign) { return sign == "(" || sign == "[" || sign == "="; });
        return end == tokens.begin() ? "" : std::string(*(end - 1));
    }
};

}  // namespace

void SourceOutline::read(std::string_view text) {
    const SourceTokens tokens{std::string(text)};
    for (size_t at = 0; at < tokens.size(); ++at)
        defines_bot |= tokens.word(at) == "TANKYARD_BOT" || tokens.word(at) == "tankyard_plugin";
    Declaration declaration;
    size_t directive_line = 0;
    for (size_t at = 0; at < tokens.size(); ++at) {
        const std::string_view token = tokens.word(at);
        if (token == "#") directive_line = tokens.line(at);
        if (tokens.line(at) == directive_line) continue;
        if (token != "{" && token != "}" && token != ";") {
            declaration.tokens.push_back(token);
            continue;
        }
        const bool is_function = declaration.has("(");
        if (declaration.is_variable() || (is_function && token == "{")) {
            defined.insert(declaration.name());
        } else if (token == ";" && (is_function || declaration.has("extern"))) {
            declared.insert(declaration.name());
        }
        if (token == "{" && !declaration.opens_scope()) at = tokens.partner(at);
        declaration.tokens.clear();
    }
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
