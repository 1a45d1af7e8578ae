#pragma once

#include <filesystem>
#include <string>

namespace tankyard::arena {

/// A plugin's file, read and examined without running any of it.
class PluginImage {
public:
    static constexpr size_t max_file_bytes = size_t{256} << 20U;

    /// InputError if it is no plugin for this machine. The message calls it `shown_as`.
    static PluginImage read(const std::filesystem::path& path, const std::string& shown_as);

    /// For a process that was handed bytes().
    explicit PluginImage(std::string bytes) : bytes_(std::move(bytes)) {}

    /// What the loader needs, changed so that copies of it share no globals.
    const std::string& bytes() const { return bytes_; }

    /// The same with its symbols and debug information, unless the file has changed since.
    std::string bytes_with_symbols() const;

    /// SHA-256 of bytes(), in hexadecimal.
    const std::string& hash() const { return hash_; }

    /// The AddressSanitizer library that must be loaded before it, if any.
    const std::string& sanitizer_library() const { return sanitizer_library_; }

private:
    std::string bytes_;
    std::filesystem::path path_;
    std::string hash_;
    std::string sanitizer_library_;
};

}  // namespace tankyard::arena
