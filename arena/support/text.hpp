// Text from users and bots, made safe to show.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tankyard::arena {

/// One line of valid UTF-8: control characters, direction overrides and stray bytes become \xNN escapes.
std::string printable(std::string_view text);

/// The same, keeping newlines and tabs.
std::string printable_lines(std::string_view text);

/// The terminal columns that printable text takes.
size_t display_width(std::string_view text);

/// Whether cutting UTF-8 text before this byte would split a character.
bool continues_a_character(std::string_view text, size_t at);

/// U+FFFD for half a surrogate pair.
std::string utf8_of(char32_t code);

/// At most `max_bytes` of `text`, cut between characters, with "..." if any was cut.
std::string shortened(std::string_view text, size_t max_bytes);

/// In single quotes, printable and shortened, for a message.
std::string in_quotes(std::string_view text);

std::string_view trimmed(std::string_view text);
std::vector<std::string> split(std::string_view text, char separator);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);

/// "1 round", "2 rounds".
std::string counted(size_t count, std::string_view noun);

}  // namespace tankyard::arena
