pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3>=3.35)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

tankyard_add_part(tournament FOLDERS . schedule store report compare
    PUBLIC arena_ranking arena_runner Threads::Threads
    PRIVATE PkgConfig::sqlite PkgConfig::zstd nlohmann_json::nlohmann_json)

# The report's style and script become string constants.
file(READ ../web/report.css report_css)
file(READ ../web/report.js report_js)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../web/report.css ../web/report.js)
file(CONFIGURE OUTPUT generated/report_assets.hpp @ONLY CONTENT [[
#pragma once
inline constexpr const char* report_css = R"asset(@report_css@)asset";
inline constexpr const char* report_js = R"asset(@report_js@)asset";
]])
target_include_directories(arena_tournament SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
