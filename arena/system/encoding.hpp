#pragma once

#include <string>
#include <string_view>

namespace tankyard::arena {

/// Whether the bytes start with UTF-16's byte-order mark.
bool is_utf16(std::string_view bytes);

/// As UTF-8 with no byte-order mark: text that is UTF-8, UTF-16 or in the `legacy` code page, which is an
/// iconv name. Bytes that are none of them stay as they are, for printable() to show.
std::string decoded_text(std::string_view bytes, const char* legacy = "WINDOWS-1252");

}  // namespace tankyard::arena
