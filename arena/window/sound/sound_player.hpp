#pragma once

#include <optional>

#include "window/backend/speaker.hpp"
#include "window/sound/sound_cues.hpp"

namespace tankyard::arena::window {

/// Plays cues. The audio device is left alone until the first.
class SoundPlayer {
public:
    void play(const SoundCue& cue) {
        if (muted_) return;
        if (!speaker_) {
            std::vector<std::vector<int16_t>> clips(sound_count);
            for (size_t i = 0; i < clips.size(); ++i) clips[i] = synthesise(static_cast<Sound>(i));
            speaker_.emplace(clips, samples_per_second);
        }
        speaker_->play(static_cast<size_t>(cue.sound), cue.pitch, cue.pan);
    }

    bool is_muted() const { return muted_; }
    void set_muted(bool muted) {
        muted_ = muted;
        if (muted && speaker_) speaker_->silence();
    }

private:
    bool muted_ = false;
    std::optional<Speaker> speaker_;
};

}  // namespace tankyard::arena::window
