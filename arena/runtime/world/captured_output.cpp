#include "runtime/world/captured_output.hpp"

#include <stdio_ext.h>
#include <unistd.h>

#include <climits>
#include <cstdio>
#include <cwchar>
#include <ext/stdio_sync_filebuf.h>
#include <iostream>

namespace tankyard::arena {
namespace {

using Settings = CapturedOutput::Settings;

constexpr size_t longest_printed_line = 4096;

thread_local CapturedOutput* printing_bot = nullptr;
const std::array<std::ios*, 3> standard_streams{&std::cout, &std::cerr, &std::clog};
Settings usual_settings;

Settings current_settings() {
    const auto of = [](const std::ios* stream) {
        return CapturedOutput::StreamSettings{stream->rdbuf(), stream->rdstate(), stream->flags(),
                                              stream->precision(), stream->width()};
    };
    return {of(standard_streams[0]), of(standard_streams[1]), of(standard_streams[2])};
}

bool has_usual_settings(const std::ios& stream, const CapturedOutput::StreamSettings& usual) {
    return stream.rdbuf() == usual.buffer && stream.rdstate() == usual.state &&
           stream.flags() == usual.flags && stream.precision() == usual.precision &&
           stream.width() == usual.width;
}

void apply_settings(const Settings& settings) {
    for (size_t i = 0; i < settings.size(); ++i) {
        std::ios& stream = *standard_streams[i];
        stream.exceptions(std::ios::goodbit);
        stream.rdbuf(settings[i].buffer);
        stream.clear(settings[i].state);
        stream.flags(settings[i].flags);
        stream.precision(settings[i].precision);
        stream.width(settings[i].width);
    }
}

/// The C library cannot write wide characters to a captured FILE, so this converts them first.
class WideBuffer : public std::wstreambuf {
public:
    explicit WideBuffer(FILE* file) : file_(file) {}

private:
    int_type overflow(int_type character) override {
        char bytes[MB_LEN_MAX];
        std::mbstate_t state{};
        const size_t size = std::wcrtomb(bytes, static_cast<wchar_t>(character), &state);
        const bool converted = size <= sizeof bytes;
        std::fwrite(converted ? bytes : "?", 1, converted ? size : 1, file_);
        return character;
    }

    FILE* file_;
};

template <int descriptor>
ssize_t write_printed(void* /*cookie*/, const char* bytes, size_t size) {
    if (!printing_bot) return write(descriptor, bytes, size);
    printing_bot->print({bytes, size});
    return static_cast<ssize_t>(size);
}

template <int descriptor>
void capture_stream(FILE*& file, std::ostream& narrow, std::wostream& wide) {
    std::fflush(file);
    file = fopencookie(nullptr, "w", {nullptr, write_printed<descriptor>, nullptr, nullptr});
    setvbuf(file, nullptr, _IONBF, 0);
    // Never freed: the iostreams use them until the process ends.
    narrow.rdbuf(new __gnu_cxx::stdio_sync_filebuf<char>(file));
    wide.rdbuf(new WideBuffer(file));
}

}  // namespace

void capture_printing() {
    [[maybe_unused]] static const bool captured = [] {
        capture_stream<STDOUT_FILENO>(stdout, std::cout, std::wcout);
        capture_stream<STDERR_FILENO>(stderr, std::cerr, std::wcerr);
        std::clog.rdbuf(std::cerr.rdbuf());
        std::wclog.rdbuf(std::wcerr.rdbuf());
        usual_settings = current_settings();
        return true;
    }();
}

void CapturedOutput::begin(TankyardOutbox* log) {
    log_ = log;
    printing_bot = this;
    if (settings_) apply_settings(*settings_);
}

void CapturedOutput::end() {
    // After setvbuf(), the bot's text would wait in a buffer, and come out as the next bot's.
    for (FILE* file : {stdout, stderr}) {
        if (__fbufsize(file) <= 1) continue;
        std::fflush(file);
        setvbuf(file, nullptr, _IONBF, 0);
    }
    settings_.reset();
    if (!has_usual_settings(std::cout, usual_settings[0]) ||
        !has_usual_settings(std::cerr, usual_settings[1]) ||
        !has_usual_settings(std::clog, usual_settings[2])) {
        settings_ = current_settings();
        apply_settings(usual_settings);
    }
    if (!unfinished_line_.empty()) finish_line();
    printing_bot = nullptr;
}

void CapturedOutput::print(std::string_view text) {
    if (!log_) return;
    for (const char byte : text) {
        if (byte != '\n') unfinished_line_ += byte;
        if (byte == '\n' || unfinished_line_.size() == longest_printed_line) finish_line();
    }
}

void CapturedOutput::finish_line() {
    tankyard_add_text(log_, TANKYARD_OUTPUT_LOG, unfinished_line_.data(), unfinished_line_.size());
    unfinished_line_.clear();
}

}  // namespace tankyard::arena

// Plugins call this in place of the library's, which would point every bot's iostreams away from the capture.
bool std::ios_base::sync_with_stdio(bool /*sync*/) {
    return true;
}
