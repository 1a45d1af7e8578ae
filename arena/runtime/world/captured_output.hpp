// What bots print. The standard streams belong to the process, but each bot gets its own lines and settings.
#pragma once

#include <tankyard/abi.h>

#include <array>
#include <ios>
#include <optional>
#include <string>

namespace tankyard::arena {

/// From now on, what a bot writes to stdout, stderr and the iostreams goes to its CapturedOutput.
void capture_printing();

/// One bot's use of the standard streams, which capture_printing() must have captured.
class CapturedOutput {
public:
    /// Between these two calls, what this thread prints becomes lines in `log`, or is dropped if that is
    /// null.
    void begin(TankyardOutbox* log);
    void end();

    void print(std::string_view text);

    /// What a bot may change in std::cout, std::cerr or std::clog: std::fixed, say, or failbit to mute it.
    struct StreamSettings {
        std::streambuf* buffer;
        std::ios::iostate state;
        std::ios::fmtflags flags;
        std::streamsize precision;
        std::streamsize width;
    };
    using Settings = std::array<StreamSettings, 3>;

private:
    void finish_line();

    TankyardOutbox* log_ = nullptr;
    std::string unfinished_line_;
    /// Set only if the bot changed any.
    std::optional<Settings> settings_;
};

}  // namespace tankyard::arena
