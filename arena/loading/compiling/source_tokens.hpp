#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tankyard::arena {

/// C++ source as words, numbers and single signs, with no comments. A string or a character is one token.
/// Nothing is preprocessed, so this serves only where a guess will do.
class SourceTokens {
public:
    explicit SourceTokens(std::string source);

    size_t size() const { return tokens_.size(); }
    /// Empty beyond either end.
    std::string_view word(size_t at) const;
    size_t line(size_t at) const { return tokens_[at].line; }
    /// The bracket that closes the one at `at`; size() if there is none.
    size_t partner(size_t at) const { return tokens_[at].partner; }
    /// The `;` or `}` that ends the statement which starts at `at`; size() if there is none.
    size_t end_of_statement(size_t at) const { return at < size() ? tokens_[at].statement_end : size(); }

private:
    struct Token {
        uint32_t start;
        uint32_t length;
        uint32_t line;
        uint32_t partner = 0;
        uint32_t statement_end = 0;
    };

    void match_brackets();

    std::string source_;
    std::vector<Token> tokens_;
};

}  // namespace tankyard::arena
