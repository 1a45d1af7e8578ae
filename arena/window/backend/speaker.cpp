#include "window/backend/speaker.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <algorithm>
#include <cmath>
#include <list>

#include "system/descriptor.hpp"
#include "window/backend/sfml_remarks.hpp"

namespace tankyard::arena::window {
namespace {

constexpr size_t max_voices = 24;

/// Without a sound card, ALSA and its like write a dozen lines to standard error as the device is opened.
class HiddenErrors {
public:
    HiddenErrors() { dup2(Descriptor(open("/dev/null", O_WRONLY | O_CLOEXEC)).get(), STDERR_FILENO); }
    ~HiddenErrors() { dup2(usual_.get(), STDERR_FILENO); }

private:
    Descriptor usual_{fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0)};
};

bool load_clip(sf::SoundBuffer& buffer, const std::vector<int16_t>& samples, unsigned rate) {
#if SFML_VERSION_MAJOR >= 3
    return buffer.loadFromSamples(samples.data(), samples.size(), 1, rate, {sf::SoundChannel::Mono});
#else
    return buffer.loadFromSamples(samples.data(), samples.size(), 1, rate);
#endif
}

}  // namespace

struct Speaker::Device {
    std::vector<sf::SoundBuffer> clips;
    /// Never played. SFML 3 closes the device whenever there is no sound.
    std::list<sf::Sound> keeps_open;
    std::list<sf::Sound> voices;
};

Speaker::Speaker(const std::vector<std::vector<int16_t>>& clips, unsigned samples_per_second)
    : device_(std::make_unique<Device>()) {
    const HiddenErrors hidden;
    const SfmlRemarks remarks;
    device_->clips.resize(clips.size());
    bool loaded = true;
    for (size_t i = 0; i < clips.size(); ++i)
        loaded = load_clip(device_->clips[i], clips[i], samples_per_second) && loaded;
    device_->keeps_open.emplace_back(device_->clips.at(0));
    // SFML tells of a missing device only by complaining, and would go on to complain of every call.
    if (!loaded || !remarks.text.str().empty()) device_.reset();
}

Speaker::~Speaker() = default;

void Speaker::play(size_t clip, double pitch, double pan) {
    if (!device_) return;
    std::list<sf::Sound>& voices = device_->voices;
    if (voices.size() == max_voices) voices.pop_front();
    sf::Sound& voice = voices.emplace_back(device_->clips[clip]);
    voice.setPitch(static_cast<float>(pitch));
    // On an arc in front of the listener, so that panning does not change the loudness.
    const auto angle = static_cast<float>(pan * 0.6);
    voice.setPosition({std::sin(angle), 0, -std::cos(angle)});
    voice.play();
}

void Speaker::silence() {
    if (device_) device_->voices.clear();
}

}  // namespace tankyard::arena::window
