// What was handed in at one time: its files, and the bots among them.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "loading/bot_files.hpp"

namespace tankyard::arena {

/// A file of an attempt.
struct HandedFile {
    std::filesystem::path path;
    /// The folder that was handed in or unpacked; for a loose file, that file.
    std::filesystem::path root;
    /// From the top of its download, through any zips, as the roster's `file` names it.
    std::string shown;
    /// That of its upload.
    uint64_t order = 0;
    bool is_unpacked = false;
};

/// Values of Candidate::left_out that no row mentions: a part of another, what is built from another, and the
/// nearest thing to a bot where there is none.
inline constexpr const char* as_part = "parts";
inline constexpr const char* as_built = "built";
inline constexpr const char* as_doubtful = "doubtful";

/// A bot, by its main file.
struct Candidate : HandedFile {
    /// For one of Robocode's robots or teams, its name with its package.
    std::string robot{};
    /// A team's, in the same form.
    std::vector<std::string> members{};
    /// Why it does not count, as in "Left out as ..."; empty if it does.
    std::string left_out{};

    bool is_left_out() const { return !left_out.empty() && left_out != as_doubtful; }
    /// A source is 0, a jar 1 and a class 2.
    int distance_from_source() const {
        return extension_of(path) == ".class" ? 2 : is_in_jar(path) || extension_of(path) == ".jar" ? 1 : 0;
    }
};

struct Attempt {
    /// Its uploads, for a message.
    std::string shown;
    std::vector<HandedFile> files{};
    std::vector<Candidate> candidates{};
    /// Why a part of it could not be read.
    std::vector<std::string> problems{};
    /// For the student and the teacher, in whole sentences.
    std::vector<std::string> notes{};
};

}  // namespace tankyard::arena
