// Replays as files: a signature, a version, and each block as a zstd frame.
#pragma once

#include <cstdio>
#include <filesystem>

#include "replay/recorder.hpp"
#include "replay/recording.hpp"

namespace tankyard::arena {

inline constexpr std::string_view replay_signature = "TANKYARD REPLAY\n";
inline constexpr size_t max_replay_file_bytes = size_t{1} << 30U;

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

private:
    void write_block(std::string_view block) override;

    struct Close {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };

    std::filesystem::path path_;
    std::unique_ptr<std::FILE, Close> file_;
    size_t written_ = 0;
};

class ReplayFile : public Recording {
public:
    /// InputError if these bytes are no replay, a newer one, or one whose blocks do not lie end to end. A
    /// last block that is cut short is left out.
    explicit ReplayFile(std::string bytes);

    Block block(size_t index) const override;

private:
    std::string bytes_;
    /// Where each block's length stands.
    std::vector<uint32_t> offsets_;
};

}  // namespace tankyard::arena
