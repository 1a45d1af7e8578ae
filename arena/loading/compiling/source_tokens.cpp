#include "loading/compiling/source_tokens.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

namespace tankyard::arena {
namespace {

/// Beyond this a file is a table of data, and the rest of it is not looked at.
constexpr size_t max_source_tokens = 2'000'000;

bool is_word_letter(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

/// The length of the token, comment or space that `rest` starts with.
size_t length_of_first(std::string_view rest) {
    const auto through = [&](std::string_view end, size_t from) {
        const size_t at = rest.find(end, from);
        return at == rest.npos ? rest.size() : at + end.size();
    };
    if (rest.starts_with("//")) return through("\n", 2);
    if (rest.starts_with("/*")) return through("*/", 2);
    if (rest.starts_with("R\"")) {
        const std::string_view mark = rest.substr(2, 16);
        return through(')' + std::string(mark.substr(0, mark.find('('))) + '"', 2);
    }
    const char first = rest.front();
    size_t length = 1;
    if (first == '"' || first == '\'') {
        while (length < rest.size() && rest[length] != first && rest[length] != '\n')
            length += rest[length] == '\\' ? size_t{2} : size_t{1};
        return std::min(length + 1, rest.size());
    }
    const bool is_number = std::isdigit(static_cast<unsigned char>(first)) != 0;
    while (is_word_letter(first) && length < rest.size() &&
           (is_word_letter(rest[length]) || (is_number && rest[length] == '\'')))
        ++length;
    return length;
}

}  // namespace

SourceTokens::SourceTokens(std::string source) : source_(std::move(source)) {
    uint32_t line = 1;
    for (size_t start = 0; start < source_.size() && tokens_.size() < max_source_tokens;) {
        const std::string_view rest = std::string_view(source_).substr(start);
        const std::string_view text = rest.substr(0, length_of_first(rest));
        if (std::isspace(static_cast<unsigned char>(text.front())) == 0 && !text.starts_with("//") &&
            !text.starts_with("/*")) {
            tokens_.push_back({static_cast<uint32_t>(start), static_cast<uint32_t>(text.size()), line});
        }
        line += static_cast<uint32_t>(std::ranges::count(text, '\n'));
        start += text.size();
    }
    match_brackets();
}

std::string_view SourceTokens::word(size_t at) const {
    return at < size() ? std::string_view(source_).substr(tokens_[at].start, tokens_[at].length) : "";
}

void SourceTokens::match_brackets() {
    const auto none = static_cast<uint32_t>(size());
    std::vector<uint32_t> closers;
    for (uint32_t at = none; at-- > 0;) {
        Token& token = tokens_[at];
        const std::string_view sign = word(at);
        token.partner = none;
        if (sign == ")" || sign == "}") closers.push_back(at);
        if ((sign == "(" || sign == "{") && !closers.empty()) {
            token.partner = closers.back();
            closers.pop_back();
        }
        size_t end = sign == ";"   ? at
                     : sign == "{" ? token.partner
                                   : end_of_statement((sign == "(" ? token.partner : at) + 1);
        if (sign == "if" && word(end + 1) == "else") end = end_of_statement(end + 2);
        token.statement_end = static_cast<uint32_t>(end);
    }
}

}  // namespace tankyard::arena
