// The names that Moodle and Canvas give to what students hand in.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace tankyard::arena {

struct DownloadedFile {
    std::filesystem::path path;
    /// As the student named it; empty for a folder that Moodle made.
    std::string own_name;
    /// Canvas numbers its uploads in order; 0 for Moodle.
    uint64_t upload = 0;
    bool late = false;
};

struct StudentFiles {
    std::string name;
    std::string course_id;
    /// Oldest first.
    std::vector<DownloadedFile> files;
};

/// Takes out of `paths` those named as Ann Lee_123_assignsubmission_file or leeann_LATE_123_456_bot-1.cpp,
/// and gives them by student. Since a sweep's bot_10_20_fast.so looks like the latter, those count only if
/// they come `from_zip`, or as a class's do: late, or under several names.
std::vector<StudentFiles> take_students_files(std::vector<std::filesystem::path>& paths, bool from_zip);

/// Without the -1 that Canvas adds when a name is handed in again.
std::string without_resubmission_number(const std::string& file_name);

}  // namespace tankyard::arena
