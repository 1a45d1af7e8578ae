#include "loading/missions/mission.hpp"

#include <algorithm>
#include <cctype>

#include "loading/compiling/source_outline.hpp"
#include "loading/compiling/source_set.hpp"
#include "support/text.hpp"
#include "system/files.hpp"
#include "system/installation.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

/// docs/missions/README.md gives the layout.
void read_lesson(Mission& mission) {
    std::string* part = &mission.lesson;
    bool in_hints = false;
    for (std::string line : split(read_file(mission.lesson_file, max_source_bytes), '\n')) {
        if (line.starts_with("# ")) {
            mission.title = line.substr(2);
        } else if (line.starts_with("## ")) {
            in_hints = line == "## Hints";
            part = &mission.afterwards;
        } else if (in_hints && line.size() > 3 && line.substr(1, 2) == ". ") {
            mission.hints.push_back(line.substr(3));
        } else if (in_hints) {
            if (!line.empty() && !mission.hints.empty())
                mission.hints.back().append("\n").append(trimmed(line));
        } else if (!line.starts_with("```")) {
            const std::vector<std::string> quoted = split(line, '`');
            for (size_t at = 1; line.starts_with("By hand:") && at < quoted.size(); at += 2)
                mission.barred_headers.push_back("tankyard/" + quoted[at]);
            if (line.starts_with("**")) std::erase(line, '*');
            part->append(line).append("\n");
        }
    }
    for (std::string* text : {&mission.lesson, &mission.afterwards}) *text = std::string(trimmed(*text));
}

Mission read_mission(const fs::path& folder, size_t number) {
    const std::string extension = fs::exists(folder / "starter.xml") ? ".xml" : ".cpp";
    Mission mission{.name = folder.filename(),
                    .number = number,
                    .starter = folder / ("starter" + extension),
                    .solution = folder / ("solution" + extension),
                    .challenge = folder / "challenge.toml",
                    .lesson_file = folder / "lesson.md"};
    read_lesson(mission);
    return mission;
}

}  // namespace

const std::vector<Mission>& all_missions() {
    static const std::vector<Mission> missions = [] {
        std::vector<fs::path> folders;
        for (const auto& entry : fs::directory_iterator(libexec_folder() / "missions")) {
            if (entry.is_directory()) folders.push_back(entry.path());
        }
        std::ranges::sort(folders);
        std::vector<Mission> found;
        found.reserve(folders.size());
        for (const fs::path& folder : folders) found.push_back(read_mission(folder, found.size() + 1));
        return found;
    }();
    return missions;
}

const Mission* find_mission(std::string_view name) {
    std::string wanted(trimmed(name));
    for (char& letter : wanted)
        letter = letter == '_' || letter == ' '
                     ? '-'
                     : static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    for (const Mission& mission : all_missions()) {
        const size_t dash = mission.name.find('-');
        for (const std::string& spelling : {mission.name, mission.name.substr(0, dash),
                                            mission.name.substr(dash + 1), std::to_string(mission.number)}) {
            if (spelling == wanted) return &mission;
        }
    }
    return nullptr;
}

std::optional<std::string> barred_header_in(const Mission& mission, const fs::path& source) {
    const std::vector<std::string> included = included_names(read_file(source, max_source_bytes));
    const auto found = std::ranges::find_first_of(included, mission.barred_headers);
    return found == included.end() ? std::nullopt : std::optional(*found);
}

}  // namespace tankyard::arena
