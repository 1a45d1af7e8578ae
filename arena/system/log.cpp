#include "system/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_color_sinks.h>

#include <cstdlib>

#include "support/text.hpp"

namespace tankyard::arena {
namespace {

spdlog::logger make_logger(const char* pattern) {
    const char* no_colour = std::getenv("NO_COLOR");
    const auto mode = no_colour && *no_colour ? spdlog::color_mode::never : spdlog::color_mode::automatic;
    spdlog::logger logger("tankyard", std::make_shared<spdlog::sinks::stderr_color_sink_mt>(mode));
    logger.set_pattern(pattern);
    return logger;
}

void log_at(spdlog::level::level_enum level, std::string_view message) {
    static spdlog::logger plain = make_logger("%v");
    static spdlog::logger labelled = make_logger("%^%l:%$ %v");
    const std::string text = printable_lines(message);
    (level == spdlog::level::info ? plain : labelled).log(level, spdlog::string_view_t(text));
}

}  // namespace

void log_info(std::string_view message) {
    log_at(spdlog::level::info, message);
}

void log_warning(std::string_view message) {
    log_at(spdlog::level::warn, message);
}

void log_error(std::string_view message) {
    log_at(spdlog::level::err, message);
}

}  // namespace tankyard::arena
