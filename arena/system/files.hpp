#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace tankyard::arena {

/// A regular file's bytes. InputError if it is missing, unreadable, of another kind or over `max_bytes`.
std::string read_file(const std::filesystem::path& path, size_t max_bytes);

/// Replaces a regular file in one step, so a failure leaves the old content; a device or pipe is written in
/// place. InputError if the place cannot be written to.
void write_file(const std::filesystem::path& path, std::string_view content);

/// InputError unless write_file() could write there. Call it before long work.
void require_writable(const std::filesystem::path& path);

/// Writes a result to standard output. Throws if that fails, as on a full disk.
void print(std::string_view text);

}  // namespace tankyard::arena
