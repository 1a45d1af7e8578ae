#pragma once

#include <filesystem>

namespace tankyard::arena {

enum class Output { replay, picture, report, junit };

/// InputError if `file` cannot be written, or holds something else that Tankyard reads. With its file's name
/// left out, `--record my_bot.cpp walls fire` would otherwise destroy a bot.
void require_output_file(const std::filesystem::path& file, Output output);

}  // namespace tankyard::arena
