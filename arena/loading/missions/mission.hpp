// The missions of `tankyard learn`, as installed from docs/missions.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace tankyard::arena {

struct Mission {
    /// Its folder's, such as "01-drive".
    std::string name;
    /// From 1.
    size_t number = 0;
    std::filesystem::path starter{};
    std::filesystem::path solution{};
    std::filesystem::path challenge{};
    std::filesystem::path lesson_file{};

    // The parts of the lesson, as plain text.
    std::string title{};
    std::string lesson{};
    std::vector<std::string> hints{};
    std::string afterwards{};
    /// The SDK's headers that would do the student's work, such as "tankyard/radar.hpp".
    std::vector<std::string> barred_headers{};
};

/// In their order.
const std::vector<Mission>& all_missions();

/// By its name, its number, or its name without the number, in any letter case. Null if there is none.
const Mission* find_mission(std::string_view name);

/// The first of the mission's barred headers that a source includes.
std::optional<std::string> barred_header_in(const Mission& mission, const std::filesystem::path& source);

}  // namespace tankyard::arena
