// Which file: the bots in what was handed in, and which of them count. docs/courses.md has the rules.
#pragma once

#include <set>

#include "course/downloads.hpp"
#include "loading/archive.hpp"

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

/// A bot, by its main file.
struct Candidate : HandedFile {
    /// For one of Robocode's robots or teams, its name with its package.
    std::string robot{};
    /// A team's, in the same form.
    std::vector<std::string> members{};
    /// Why it does not count, as in "Left out as ..."; empty if it does.
    std::string left_out{};
};

/// What was handed in at one time.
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

/// Oldest first. All that is unpacked is added to `unpacked_bytes`.
std::vector<Attempt> attempts_of(const HandIn& hand_in, const std::string& encoding,
                                 uint64_t& unpacked_bytes);

/// Those that the roster's `file` names: by path or the end of one, by folder, or by class.
std::vector<const Candidate*> candidates_named(const Attempt& attempt, const std::string& file);

/// What to compile or read for one of the attempt's candidates: its file or folder, or a team's members.
std::vector<NamedBot> bots_of(const Candidate& candidate, const Attempt& attempt);

/// Those of the files and folders side by side in a DIR that are there for another's use: headers, the trees
/// that another includes, and the classes that a robot needs.
std::set<std::filesystem::path> parts_among(const std::vector<std::filesystem::path>& paths);

/// Whether a C or C++ file has TANKYARD_BOT.
bool defines_bot(const std::filesystem::path& file);

}  // namespace tankyard::arena
