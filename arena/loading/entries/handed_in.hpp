// Makes one bot of what one entrant handed in, however it was packed.
#pragma once

#include <optional>

#include "loading/entrant.hpp"
#include "loading/entries/download_names.hpp"
#include "loading/entries/entry_parts.hpp"

namespace tankyard::arena {

struct FoundEntry {
    /// The bot's file or folder, which may be in the cache. With a problem, what was handed in.
    std::filesystem::path path;
    /// Empty if the path names it.
    std::string name;
    Submission submission;
    /// Why it cannot play, if that is plain already.
    std::optional<std::string> problem{};
    /// How much of the cache it has taken.
    uint64_t unpacked_bytes = 0;
};

/// For a file, a folder or a zip, with the parts that lie beside it.
FoundEntry entry_of(const EntryWithParts& files);

/// Of several versions, the newest counts.
FoundEntry entry_of(const StudentFiles& student);

/// The bot in a zip; any other path as it is. InputError if the zip holds none.
std::filesystem::path unzipped(const std::filesystem::path& bot);

/// Why an entry cannot play, with what was handed in named on the first line.
std::string naming_file(const Submission& submission, const std::string& reason);

/// How to mend a file that looks like an entry but is no bot, such as lee.7z; empty for any other.
std::string cure_for_stray(const std::filesystem::path& file);

}  // namespace tankyard::arena
