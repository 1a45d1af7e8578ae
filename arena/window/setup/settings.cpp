#include "window/setup/settings.hpp"

#include <cstdlib>
#include <filesystem>

#include "robocode/properties.hpp"
#include "system/files.hpp"
#include "system/log.hpp"
#include "window/panels/file_dialog.hpp"

namespace tankyard::arena::window {
namespace {

constexpr size_t max_settings_bytes = size_t{16} << 20U;
constexpr const char* settings_version = "1";

std::filesystem::path settings_file() {
    const char* given = std::getenv("XDG_CONFIG_HOME");
    return (given && given[0] == '/' ? given : home_folder() / ".config") / "tankyard" / "window.properties";
}

Settings read_any_version() {
    Settings settings;
    try {
        for (Property& property : parse_properties(read_file(settings_file(), max_settings_bytes)))
            settings[property.key] = std::move(property.value);
    } catch (const std::runtime_error&) {
        return {};
    }
    return settings;
}

bool is_from_another_version(const Settings& settings) {
    return settings.contains("version") && settings.at("version") != settings_version;
}

std::string property_text(std::string_view value) {
    std::string text;
    for (const char letter : value)
        text += letter == '\\'   ? "\\\\"
                : letter == '\n' ? "\\n"
                : letter == '\r' ? "\\r"
                                 : std::string(1, letter);
    return text;
}

}  // namespace

Settings read_settings() {
    Settings settings = read_any_version();
    return is_from_another_version(settings) ? Settings{} : settings;
}

void write_settings(const std::string& prefix, const Settings& changed) {
    Settings settings = read_any_version();
    if (is_from_another_version(settings)) return;
    std::erase_if(settings, [&](const auto& setting) { return setting.first.starts_with(prefix); });
    settings.insert(changed.begin(), changed.end());
    settings["version"] = settings_version;
    std::string text;
    for (const auto& [key, value] : settings) text += key + '=' + property_text(value) + '\n';
    try {
        std::filesystem::create_directories(settings_file().parent_path());
        write_file(settings_file(), text);
    } catch (const std::runtime_error& error) {
        log_warning(std::string("the window's settings were not saved: ") + error.what());
    }
}

}  // namespace tankyard::arena::window
