// Replays as files: a signature, a version, and each block as a zstd frame.
#pragma once

#include "core/replay/recording.hpp"

namespace tankyard::arena {

inline constexpr std::string_view replay_signature = "TANKYARD REPLAY\n";
inline constexpr size_t max_replay_file_bytes = size_t{1} << 30U;

/// What a file starts with.
std::string replay_preamble();

/// A block as it stands in a file.
std::string framed_block(std::string_view block);

class ReplayFile : public Recording {
public:
    /// InputError if these bytes are no replay, a newer one, or one whose blocks do not lie end to end. A
    /// last block that is cut short is left out.
    explicit ReplayFile(std::string bytes);

    uint32_t version() const override { return version_; }
    Block block(size_t index) const override;

private:
    std::string bytes_;
    uint32_t version_;
    /// Where each block's length stands.
    std::vector<uint32_t> offsets_;
};

}  // namespace tankyard::arena
