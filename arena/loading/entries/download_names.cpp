#include "loading/entries/download_names.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <tuple>

#include "support/text.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

struct DownloadName {
    std::string student;
    std::string course_id;
    DownloadedFile file;
    bool is_canvas = false;
};

bool is_id(const std::string& word) {
    return !word.empty() && word.size() <= 18 && word.find_first_not_of("0123456789") == word.npos;
}

std::optional<DownloadName> parse_download_name(const fs::path& path) {
    const std::vector<std::string> words = split(path.filename().string(), '_');
    const auto between = [&](size_t from, size_t to) {
        return joined(
            {words.begin() + static_cast<ptrdiff_t>(from), words.begin() + static_cast<ptrdiff_t>(to)}, "_");
    };
    const size_t count = words.size();
    for (size_t id = 1; id + 2 < count; ++id) {
        if (is_id(words[id]) && words[id + 1] == "assignsubmission")
            return DownloadName{between(0, id), words[id], {path, between(id + 3, count)}};
    }
    for (size_t id = 1; id + 1 < count; ++id) {
        const std::string& next = words[id + 1];
        const bool is_upload = is_id(next) && id + 2 < count;
        if (!is_id(words[id]) || (!is_upload && next != "text.html" && next != "link.html")) continue;
        const bool late = id > 1 && (words[id - 1] == "LATE" || words[id - 1] == "late");
        return DownloadName{
            between(0, late ? id - 1 : id),
            words[id],
            {path, between(is_upload ? id + 2 : id + 1, count), is_upload ? std::stoull(next) : 0, late},
            true};
    }
    return std::nullopt;
}

bool is_canvas_download(const std::vector<DownloadName>& names, bool from_zip) {
    std::set<std::string> students;
    std::map<std::string, std::string> student_by_id;
    bool any_late = false;
    for (const DownloadName& name : names) {
        if (!name.is_canvas) continue;
        if (student_by_id.try_emplace(name.course_id, name.student).first->second != name.student)
            return false;
        students.insert(name.student);
        any_late |= name.file.late;
    }
    return from_zip || any_late || students.size() > 1;
}

}  // namespace

std::vector<StudentFiles> take_students_files(std::vector<fs::path>& paths, bool from_zip) {
    std::vector<DownloadName> names;
    for (const fs::path& path : paths) {
        const auto name = parse_download_name(path);
        if (name && !trimmed(name->student).empty()) names.push_back(*name);
    }
    if (!is_canvas_download(names, from_zip))
        std::erase_if(names, [](const DownloadName& name) { return name.is_canvas; });
    std::ranges::sort(names, {},
                      [](const DownloadName& name) { return std::tie(name.file.upload, name.file.path); });

    std::map<std::pair<std::string, std::string>, std::vector<DownloadedFile>> files;
    std::set<fs::path> taken;
    for (const DownloadName& name : names) {
        files[{name.student, name.course_id}].push_back(name.file);
        taken.insert(name.file.path);
    }
    std::erase_if(paths, [&](const fs::path& path) { return taken.contains(path); });
    std::vector<StudentFiles> students;
    students.reserve(files.size());
    for (const auto& [student, own] : files) students.push_back({student.first, student.second, own});
    return students;
}

std::string without_resubmission_number(const std::string& file_name) {
    const fs::path file = file_name;
    const std::string stem = file.stem();
    const size_t dash = stem.rfind('-');
    if (dash == stem.npos || dash == 0 || !is_id(stem.substr(dash + 1))) return file_name;
    return stem.substr(0, dash) + file.extension().string();
}

}  // namespace tankyard::arena
