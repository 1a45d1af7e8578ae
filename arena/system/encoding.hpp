#pragma once

#include <string>
#include <string_view>

namespace tankyard::arena {

/// Whether the bytes start with UTF-16's byte-order mark.
bool is_utf16(std::string_view bytes);

bool is_utf8(std::string_view bytes);

/// Whether iconv knows this name.
bool is_known_encoding(const std::string& name);

/// As UTF-8 with no byte-order mark: text that is Unicode, or else is in `encoding`, which may be empty.
/// Other bytes stay as they are.
std::string decoded_text(std::string_view bytes, const std::string& encoding = "");

}  // namespace tankyard::arena
