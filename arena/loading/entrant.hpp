// Who fights: bots that have been found, compiled and read.
#pragma once

#include "runtime/bot_program.hpp"

namespace tankyard::arena {

/// In one tournament.
inline constexpr size_t max_entrants = 3000;

/// Who handed an entry in, and as what. Any part may be empty, and all but `fell_back` is private.
struct Submission {
    /// The person's own name, from the roster or the download. The entrant's name is the public one.
    std::string owner;
    std::string course_id;
    /// What was handed in, by its path within the DIR.
    std::string file;
    /// For the owner and the teacher, such as that it was late, or why it fell back.
    std::string note;
    /// An earlier version plays, since this one is broken.
    bool fell_back = false;

    bool operator==(const Submission&) const = default;
};

/// A bot, or a team with its leader first.
struct Entrant {
    /// Printable, and unique among those that were entered together.
    std::string name;
    /// A BOT argument that finds it again from any folder, without its label.
    std::string spec;
    /// SHA-256 in hexadecimal, over the members' plugins, trees, data folders and parameters.
    std::string content_hash;
    std::vector<BotProgram> members;
    Submission submission{};
};

using EntrantPtr = std::shared_ptr<const Entrant>;

/// An entry that takes no part in a tournament.
struct Rejection {
    std::string name;
    /// Printable; a compiler's message has several lines.
    std::string reason;
    Submission submission{};
    /// On the roster, with nothing handed in.
    bool absent = false;
};

}  // namespace tankyard::arena
