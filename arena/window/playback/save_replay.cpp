#include "window/playback/save_replay.hpp"

#include "core/replay/file.hpp"
#include "core/replay/recorder.hpp"
#include "support/errors.hpp"
#include "system/files.hpp"

namespace tankyard::arena::window {
namespace {

struct MemoryRecorder : Recorder {
    using Recorder::Recorder;

    void write_block(std::string_view block) override { bytes += framed_block(block); }

    std::string bytes = replay_preamble();
};

}  // namespace

bool save_replay(const std::shared_ptr<const Recording>& recording, const std::filesystem::path& file,
                 const std::stop_token& stop) {
    const auto* live = dynamic_cast<const LiveRecording*>(recording.get());
    if (live && !live->wait_for_the_end(stop)) {
        if (stop.stop_requested()) throw Stopped();
        throw InputError(
            "This battle is too long to save from the window; use `tankyard battle --record FILE`");
    }
    // Recording it again joins a live battle's blocks, one a turn, into ones that compress well.
    Playback playback(recording);
    MemoryRecorder recorder(playback.header().has_debug_output);
    recorder.on_start(playback.header().setup, playback.header().lineup);
    while (playback.advance(recorder)) {
    }
    recorder.flush();
    write_file(file, recorder.bytes);
    return playback.battle_ended();
}

}  // namespace tankyard::arena::window
