#include "loading/source_outline.hpp"

#include <algorithm>
#include <cctype>

#include "support/text.hpp"

namespace tankyard::arena {
namespace {

bool is_word_letter(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

/// The length of the comment, directive, string, word or sign that `text` starts with.
size_t token_length(std::string_view text) {
    const auto through = [&](std::string_view end, size_t from) {
        const size_t at = text.find(end, from);
        return at == text.npos ? text.size() : at + end.size();
    };
    if (text.starts_with("/*")) return through("*/", 2);
    if (text.starts_with("//") || text.starts_with('#')) return through("\n", 1);
    size_t length = 1;
    if (text.front() == '"' || text.front() == '\'') {
        // A quote that is left open, such as that in 1'000, ends with its line.
        while (length < text.size() && text[length] != text.front() && text[length] != '\n')
            length += text[length] == '\\' ? 2U : 1U;
        return std::min(length + 1, text.size());
    }
    while (is_word_letter(text.front()) && length < text.size() && is_word_letter(text[length])) ++length;
    return length;
}

/// What stands before a ; or a {.
struct Declaration {
    std::vector<std::string_view> tokens;

    bool has(std::string_view token) const { return std::ranges::find(tokens, token) != tokens.end(); }
    bool is_function() const { return has("(") && !has("="); }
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
    Declaration declaration;
    size_t body_depth = 0;
    while (!text.empty()) {
        const std::string_view token = text.substr(0, token_length(text));
        text.remove_prefix(token.size());
        if (token == "TANKYARD_BOT" || token == "tankyard_plugin") defines_bot = true;
        if (body_depth > 0) {
            if (token == "{") ++body_depth;
            if (token == "}") --body_depth;
        } else if (token == "{" || token == "}" || token == ";") {
            const bool is_function = declaration.is_function();
            if (declaration.has("=") || (is_function && token == "{")) {
                defined.insert(declaration.name());
            } else if (token == ";" && (is_function || declaration.has("extern"))) {
                declared.insert(declaration.name());
            }
            if (token == "{" && !declaration.opens_scope()) body_depth = 1;
            declaration.tokens.clear();
        } else if (is_word_letter(token.front()) || token == "(" || token == "[" || token == "=") {
            declaration.tokens.push_back(token);
        }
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
