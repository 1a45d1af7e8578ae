#include <algorithm>
#include <map>

#include "core/replay/staged_battle.hpp"
#include "harness/catch.hpp"
#include "window/sound/sound_cues.hpp"

namespace tankyard::arena::window {
namespace {

TEST_CASE("each sound is audible, unclipped, and free of clicks at its ends") {
    for (size_t i = 0; i < sound_count; ++i) {
        const std::vector<int16_t> samples = synthesise(static_cast<Sound>(i));
        const auto [lowest, highest] = std::ranges::minmax(samples);
        CHECK(std::max<int>(-lowest, highest) > 5000);
        CHECK(std::max<int>(-lowest, highest) < 30000);
        CHECK(samples.front() == 0);
        CHECK(samples.back() == 0);
    }
}

TEST_CASE("a battle is heard once, whatever the frame rate") {
    StagedBattle battle;
    battle.tanks = 2;
    for (const double seconds : {1 / 30.0, 1 / 144.0}) {
        Player player(recorded(battle));
        std::map<Sound, int> heard;
        while (!player.is_over()) {
            player.update(seconds, 60);
            for (const SoundCue& cue : sound_cues(player)) ++heard[cue.sound];
        }
        CHECK(heard[Sound::shot] > heard[Sound::explosion]);
        CHECK(heard[Sound::hit] > 0);
        CHECK(heard[Sound::explosion] == 2);
        CHECK(heard[Sound::round_won] == 1);
        CHECK(heard[Sound::win] == 1);
    }
}

TEST_CASE("seeking, stepping and racing are silent") {
    Player player(recorded(StagedBattle()));
    size_t cues = 0;
    size_t effects = 0;
    const auto update = [&](double speed) {
        player.update(1 / 60.0, speed);
        cues += sound_cues(player).size();
        effects += player.scene().effects().size();
    };
    for (int turn = 0; turn < 200; ++turn) {
        player.seek({1, turn});
        do update(30);
        while (player.is_seeking());
        update(0);
    }
    while (!player.is_over()) update(1000);
    CHECK(effects > 0);
    CHECK(cues == 0);
}

}  // namespace
}  // namespace tankyard::arena::window
