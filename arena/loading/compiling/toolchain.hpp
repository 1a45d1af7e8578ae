// The compiler that builds bots.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace tankyard::arena {

/// $CXX, or else g++ or clang++.
std::filesystem::path find_compiler();
bool compiler_is_clang();

/// Changes whenever the compiler or the SDK does.
const std::string& toolchain_key();

/// What every bot is compiled with, whatever its optimisation.
std::vector<std::string> common_compiler_flags();

}  // namespace tankyard::arena
