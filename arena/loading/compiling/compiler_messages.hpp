// What GCC or Clang printed, retold for the bot's author.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "loading/compiling/source_set.hpp"

namespace tankyard::arena {

/// Each is printable, and may have several lines. One that arose in a header of the SDK or of a library
/// starts at the author's line that led there, and the classic mistakes are explained.
struct CompilerMessages {
    std::vector<std::string> errors;
    std::vector<std::string> warnings;
};

CompilerMessages read_compiler_output(std::string_view output, const SourceSet& set);

/// The first few messages whole, then the first line of each, up to a limit that is named if it is reached.
std::vector<std::string> abridged(std::vector<std::string> messages);

/// Printable, with paths as the author knows them.
std::string with_short_paths(std::string text, const SourceSet& set);

}  // namespace tankyard::arena
