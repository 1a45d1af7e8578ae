// The names that learning platforms give to what students hand in.
#pragma once

#include <cstdint>
#include <string>

namespace tankyard::arena {

enum class Platform { none, moodle, canvas, blackboard, brightspace };

/// What the name of a file or folder in a download says. Any part may be empty.
struct UploadName {
    Platform platform = Platform::none;
    /// A student's or a group's; for Blackboard, ASSIGNMENT_LOGIN.
    std::string owner;
    /// The platform's own number for them, which is seldom the school's.
    std::string id{};
    /// As the student named it.
    std::string file{};
    /// Greater for a later upload.
    uint64_t order = 0;
    bool late = false;
};

/// Its platform is `none` if it is no such name.
UploadName parse_upload_name(const std::string& name);

/// Without the -1 or the UUID that Canvas adds when a name is handed in again.
std::string without_resubmission_mark(const std::string& file_name);

}  // namespace tankyard::arena
