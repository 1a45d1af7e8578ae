#include "window/sound/sound_cues.hpp"

#include <algorithm>

namespace tankyard::arena::window {
namespace {

constexpr double max_audible_speed = 200;
/// When the winner is announced, after the last explosion.
constexpr double winner_delay_turns = 14;

std::optional<Sound> sound_of(Effect::Kind kind) {
    switch (kind) {
        case Effect::Kind::muzzle: return Sound::shot;
        case Effect::Kind::hit:
        case Effect::Kind::clash: return Sound::hit;
        case Effect::Kind::bump: return Sound::bump;
        case Effect::Kind::explosion: return Sound::explosion;
        case Effect::Kind::miss: break;
    }
    return std::nullopt;
}

}  // namespace

std::vector<SoundCue> sound_cues(const Player& player) {
    const std::optional<Player::Stretch>& played = player.last_played();
    if (!played || played->speed > max_audible_speed) return {};
    const auto is_new = [&](double time) { return time >= played->from && time < player.time(); };
    std::vector<SoundCue> cues;
    for (const Effect& effect : player.scene().effects()) {
        const std::optional<Sound> sound = sound_of(effect.kind);
        if (!sound || !is_new(effect.time) || std::ranges::count(cues, *sound, &SoundCue::sound) > 0)
            continue;
        const double across = effect.position.x / player.header().setup.rules.field.width;
        cues.push_back({*sound, 1.3 - 0.15 * std::min(effect.power, rules::max_power),
                        std::clamp(2 * across - 1, -1.0, 1.0)});
    }
    if (player.playback().round_ended() && is_new(player.moment().turn + winner_delay_turns))
        cues.push_back({player.playback().battle_ended() ? Sound::win : Sound::round_won});
    return cues;
}

}  // namespace tankyard::arena::window
