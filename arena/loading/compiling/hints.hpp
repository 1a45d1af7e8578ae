// What to do about a compiler's message. The SDK says what it can itself, so that an editor shows it too.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace tankyard::arena {

/// `lines` are the author's source, and end with the line at fault; there are none if that is unknown.
/// Nothing for a message that is not known, and an empty text for one that needs no more words.
std::optional<std::string> hint_for(std::string_view message, std::span<const std::string> lines);

}  // namespace tankyard::arena
