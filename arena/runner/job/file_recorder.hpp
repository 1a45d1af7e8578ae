#pragma once

#include <cstdio>
#include <filesystem>

#include "core/replay/file.hpp"
#include "core/replay/recorder.hpp"

namespace tankyard::arena {

/// `--record FILE` and `--record-debug`.
struct RecordOptions {
    /// Empty to record nothing.
    std::filesystem::path file;
    bool debug_output = false;
};

/// Writes each round as it ends, so a run that is killed leaves a part that plays.
class FileRecorder : public Recorder {
public:
    /// InputError if the file cannot be written. It is left as it is until the battle starts.
    explicit FileRecorder(const RecordOptions& options);

    /// It logs this when it stops recording.
    static constexpr const char* full_warning =
        "the replay has reached its limit of 1 GiB; the rest of the battle is not recorded";
    bool is_full() const { return written_ > max_replay_file_bytes; }

private:
    void write_block(std::string_view block) override;

    struct Close {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };

    std::filesystem::path path_;
    std::unique_ptr<std::FILE, Close> file_;
    size_t written_ = 0;
};

}  // namespace tankyard::arena
