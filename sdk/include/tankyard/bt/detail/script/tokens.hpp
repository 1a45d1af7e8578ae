// A script's text, cut into names, numbers, quoted texts and symbols.
#pragma once

#include <tankyard/bt/detail/slot.hpp>

namespace tankyard::bt::detail {

/// A mistake at a byte of a script. Program turns it into a ScriptError, with the file, line and column.
struct MistakeAt {
    size_t at;
    std::string message;
};

struct Token {
    enum class Kind { name, number, text, symbol, end };

    Kind kind;
    size_t at;
    /// Without the quotes of a text.
    std::string_view text;
    double number = 0;

    bool is(std::string_view symbol) const { return kind == Kind::symbol && text == symbol; }
};

class Tokenizer {
public:
    explicit Tokenizer(std::string_view source) : source_(source) {}

    /// Throws MistakeAt.
    [[gnu::cold]] Token next() {
        while (std::string_view(" \t\r\n").find(peek()) != std::string_view::npos) ++at_;
        start_ = at_;
        if (at_ == source_.size()) return take(Token::Kind::end);
        if (is_digit(peek()) || (peek() == '.' && is_digit(peek(1)))) return number();
        if (is_letter(peek()) || peek() == '@') return name();
        return peek() == '\'' || peek() == '"' ? quoted_text() : symbol();
    }

private:
    static bool is_digit(char c) { return c >= '0' && c <= '9'; }
    static bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }
    char peek(size_t ahead = 0) const { return at_ + ahead < source_.size() ? source_[at_ + ahead] : '\0'; }
    Token take(Token::Kind kind) const { return {kind, start_, source_.substr(start_, at_ - start_)}; }
    [[noreturn]] void fail(std::string message) const { throw MistakeAt{start_, std::move(message)}; }

    /// Letters, digits and single dots: ".." is an operator.
    void skip_word() {
        while (is_letter(peek()) || is_digit(peek()) || (peek() == '.' && peek(1) != '.')) ++at_;
    }

    Token name() {
        ++at_;
        skip_word();
        const Token token = take(Token::Kind::name);
        if (token.text == "@") fail("'@' must be followed by an entry's name");
        return token;
    }

    Token number() {
        const bool hex = peek() == '0' && (peek(1) == 'x' || peek(1) == 'X');
        skip_word();
        const char last = source_[at_ - 1];
        if (!hex && (last == 'e' || last == 'E') && (peek() == '+' || peek() == '-')) {
            ++at_;
            skip_word();
        }
        Token token = take(Token::Kind::number);
        std::optional<double> value;
        if (hex) {
            int64_t whole = 0;
            const char* end = token.text.data() + token.text.size();
            const auto read = std::from_chars(token.text.data() + 2, end, whole, 16);
            if (read.ec == std::errc() && read.ptr == end) value = static_cast<double>(whole);
        } else {
            value = PortType<double>::parse(token.text);
        }
        if (!value) fail(in_quotes(token.text) + " is not a number");
        token.number = *value;
        return token;
    }

    Token quoted_text() {
        const size_t end = source_.find(peek(), start_ + 1);
        if (end == std::string_view::npos) fail("this text has no closing quote");
        at_ = end + 1;
        return {Token::Kind::text, start_, source_.substr(start_ + 1, end - start_ - 1)};
    }

    Token symbol() {
        constexpr std::string_view pairs[] = {
            ":=", "+=", "-=", "*=", "/=", "==", "!=", "<=", ">=", "&&", "||", ".."};
        for (const std::string_view pair : pairs) {
            if (source_.substr(at_, 2) != pair) continue;
            at_ += 2;
            return take(Token::Kind::symbol);
        }
        const char first = source_[at_++];
        if (std::string_view("+-*/%&|^~!<>=?:(),;").find(first) != std::string_view::npos)
            return take(Token::Kind::symbol);
        if (first == '{') fail("a script names an entry without braces");
        if (first == '#') fail("a script has no comments; put an XML comment before its node");
        while ((static_cast<unsigned char>(peek()) >> 6U) == 2) ++at_;
        fail(in_quotes(take(Token::Kind::symbol).text) + " has no meaning in a script");
    }

    std::string_view source_;
    size_t at_ = 0;
    size_t start_ = 0;
};

}  // namespace tankyard::bt::detail
