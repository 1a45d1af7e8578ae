// What a student's file holds, as far as it can be read.
#pragma once

#include <filesystem>
#include <set>
#include <string_view>

#include "support/errors.hpp"

namespace tankyard::arena {

/// Whatever cannot be read holds nothing; if that is all there is, preparing it says why.
template <class Read>
auto or_nothing(const Read& read) -> decltype(read()) {
    try {
        return read();
    } catch (const InputError&) {
        return {};
    }
}

bool file_holds(const std::filesystem::path& file, std::string_view text);

/// A bot's file, a folder or a zip.
bool may_hold_bot(const std::filesystem::path& path);

/// Whether a C or C++ file has TANKYARD_BOT.
bool defines_bot(const std::filesystem::path& file);

std::set<std::filesystem::path> trees_included_by(const std::filesystem::path& tree);

}  // namespace tankyard::arena
