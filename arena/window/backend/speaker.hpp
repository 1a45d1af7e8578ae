#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace tankyard::arena::window {

/// Plays clips of one channel through SFML, several at once. With no audio device it does nothing.
class Speaker {
public:
    Speaker(const std::vector<std::vector<int16_t>>& clips, unsigned samples_per_second);
    ~Speaker();

    /// `pitch` is a factor, and `pan` runs from -1 on the left to 1 on the right.
    void play(size_t clip, double pitch, double pan);
    void silence();

private:
    struct Device;
    /// Null if there is none.
    std::unique_ptr<Device> device_;
};

}  // namespace tankyard::arena::window
