#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <stop_token>

#include "core/replay/playback.hpp"

namespace tankyard::arena::window {

/// A recording that one thread adds to while another shows it. Its memory is bounded: the battle waits when
/// it is far ahead of the viewer, and the oldest blocks that the viewer has passed are forgotten.
class LiveRecording : public Recording {
public:
    explicit LiveRecording(size_t max_bytes = size_t{256} << 20U) : max_bytes_(max_bytes) {}

    Block block(size_t index) const override;
    bool is_growing() const override;
    size_t first_kept() const override;

    void append(std::string_view block);
    /// Returns when the viewer is near enough or, given a moment, has reached it.
    void wait_for_viewer(std::optional<Moment> moment, const std::stop_token& stop);
    void finish();

    /// Lets the battle run ahead of the viewer, and returns when it has ended; at once if it keeps in step
    /// with the viewer. False if stopped, or if it does not all fit in memory.
    bool wait_for_the_end(const std::stop_token& stop) const;

    void viewer_is_at(const Playback& playback);
    /// From now on nothing waits and nothing is kept.
    void viewer_has_left();

private:
    struct Kept {
        Block block;
        /// The memory that all the blocks before it took.
        size_t offset = 0;
    };

    bool is_far_ahead() const;

    size_t max_bytes_;
    mutable std::mutex mutex_;
    mutable std::condition_variable_any changed_;
    mutable bool end_wanted_ = false;
    bool in_step_ = false;
    Block header_;
    std::deque<Kept> kept_;
    size_t first_kept_ = 1;
    size_t total_bytes_ = 0;
    bool growing_ = true;
    bool watched_ = true;
    size_t viewer_block_ = 1;
    Moment viewer_moment_;
};

}  // namespace tankyard::arena::window
