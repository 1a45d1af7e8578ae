#pragma once

#include <string>
#include <string_view>

namespace tankyard::arena {

/// The length of the comment, string, character or text block that `source` starts with; 0 if there is none.
size_t java_comment_or_literal_length(std::string_view source);

/// As UTF-8, with the same lines. Its comments keep only plain ASCII, since javac refuses one that is in
/// another encoding or holds a path such as "C:\users". If the code itself is not Unicode, it is read as
/// Windows-1252.
std::string source_for_javac(std::string_view bytes);

}  // namespace tankyard::arena
