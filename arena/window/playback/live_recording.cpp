#include "window/playback/live_recording.hpp"

namespace tankyard::arena::window {
namespace {

constexpr size_t block_overhead_bytes = 100;
/// Enough for the timeline to show the whole of nearly any round.
constexpr size_t max_blocks_ahead = 20'000;

}  // namespace

Block LiveRecording::block(size_t index) const {
    const std::scoped_lock lock(mutex_);
    if (index == 0) return header_;
    return index >= first_kept_ && index - first_kept_ < kept_.size() ? kept_[index - first_kept_].block
                                                                      : nullptr;
}

bool LiveRecording::is_growing() const {
    const std::scoped_lock lock(mutex_);
    return growing_;
}

size_t LiveRecording::first_kept() const {
    const std::scoped_lock lock(mutex_);
    return first_kept_;
}

void LiveRecording::append(std::string_view block) {
    Block copy = std::make_shared<std::string>(block);
    const std::scoped_lock lock(mutex_);
    if (!watched_) return;
    if (!header_) {
        header_ = std::move(copy);
        return;
    }
    kept_.push_back({std::move(copy), total_bytes_});
    total_bytes_ += block.size() + block_overhead_bytes;
    for (; first_kept_ < viewer_block_ && total_bytes_ - kept_.front().offset > max_bytes_; ++first_kept_) {
        kept_.pop_front();
    }
}

void LiveRecording::wait_for_viewer(std::optional<Moment> moment, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    in_step_ = moment.has_value();
    if (end_wanted_ && total_bytes_ > max_bytes_) changed_.notify_all();
    changed_.wait(lock, stop,
                  [&] { return !watched_ || (moment ? viewer_moment_ >= *moment : !is_far_ahead()); });
}

bool LiveRecording::wait_for_the_end(const std::stop_token& stop) const {
    std::unique_lock lock(mutex_);
    end_wanted_ = true;
    changed_.notify_all();
    return changed_.wait(lock, stop, [&] { return !growing_ || in_step_ || total_bytes_ > max_bytes_; }) &&
           total_bytes_ <= max_bytes_;
}

bool LiveRecording::is_far_ahead() const {
    if (end_wanted_ && total_bytes_ <= max_bytes_) return false;
    const size_t passed = std::max(viewer_block_, first_kept_) - first_kept_;
    if (passed >= kept_.size()) return false;
    return kept_.size() - passed > max_blocks_ahead || total_bytes_ - kept_[passed].offset > max_bytes_ / 4;
}

void LiveRecording::finish() {
    const std::scoped_lock lock(mutex_);
    growing_ = false;
    changed_.notify_all();
}

void LiveRecording::viewer_is_at(const Playback& playback) {
    const std::scoped_lock lock(mutex_);
    viewer_block_ = playback.next_block();
    viewer_moment_ = playback.moment();
    changed_.notify_all();
}

void LiveRecording::viewer_has_left() {
    const std::scoped_lock lock(mutex_);
    watched_ = false;
    changed_.notify_all();
}

}  // namespace tankyard::arena::window
