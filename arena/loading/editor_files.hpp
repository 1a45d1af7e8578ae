// What lets an editor understand a folder of bots.
#pragma once

#include <filesystem>

namespace tankyard::arena {

/// Writes compile_flags.txt for clangd, and .vscode/c_cpp_properties.json for VS Code's C/C++ extension. A
/// file that is there already is kept.
void add_editor_files(const std::filesystem::path& folder);

}  // namespace tankyard::arena
