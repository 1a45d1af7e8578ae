#include <map>
#include <thread>

#include "core/replay/staged_battle.hpp"
#include "harness/catch.hpp"
#include "window/backend/raster.hpp"
#include "window/field/camera.hpp"
#include "window/panels/picture.hpp"
#include "window/playback/driver.hpp"
#include "window/playback/live_recording.hpp"
#include "window/playback/player.hpp"

namespace tankyard::arena::window {
namespace {

constexpr double unlimited = std::numeric_limits<double>::infinity();

void go_to(Player& player, Moment goal) {
    player.seek(goal);
    while (player.is_seeking()) player.update(0, 0);
}

void take_step(Player& player, int turns) {
    player.step(turns);
    while (player.is_seeking()) player.update(0, 0);
}

/// Sends a block to a live recording on each turn, and waits as a live battle does.
struct Feeder : Recorder {
    LiveRecording& recording;

    explicit Feeder(LiveRecording& target) : Recorder(true), recording(target) {}
    void write_block(std::string_view block) override { recording.append(block); }
    void on_step(const Battle& battle) override {
        Recorder::on_step(battle);
        flush();
        recording.wait_for_viewer({}, {});
    }
};

TEST_CASE("any turn is the same however it is reached") {
    StagedBattle battle;
    battle.rounds = 80;
    const auto recording = recorded(battle);
    std::map<Moment, uint64_t> hashes;
    BattleObserver nobody;
    for (Playback straight(recording); straight.advance(nobody);)
        hashes[straight.moment()] = straight.battle().hash();

    Player player(recording);
    Random random(3);
    for (int jump = 0; jump < 150; ++jump) {
        const Moment goal{random.integer(1, battle.rounds), random.integer(0, 900)};
        go_to(player, goal);
        REQUIRE(player.moment() == std::prev(hashes.upper_bound(goal))->first);
        REQUIRE(player.playback().battle().hash() == hashes.at(player.moment()));
    }
}

TEST_CASE("a picture of a turn does not depend on the way to it") {
    const auto recording = recorded({});
    Player forwards(recording);
    Player backwards(recording);
    go_to(forwards, {1, 150});
    go_to(backwards, {2, 100});
    go_to(backwards, {1, 150});
    const Viewpoint viewpoint{0, false, true, false};
    const std::string picture = picture_of(forwards, viewpoint, {});
    CHECK(picture == picture_of(backwards, viewpoint, {}));
    take_step(backwards, -1);
    CHECK(picture != picture_of(backwards, viewpoint, {}));
}

TEST_CASE("the frame rate does not change the pace, and poses glide between turns") {
    const auto recording = recorded({});
    Player player(recording);
    go_to(player, {1, 0});
    const int frames = GENERATE(16, 128);
    for (int frame = 0; frame < frames; ++frame) player.update(1.0 / frames, 8);
    REQUIRE(player.moment() == Moment{1, 8});
    const Vec2 before = player.pose(0).position;
    player.update(0.25, 1);
    const Vec2 after = player.round().tanks()[0].motion.position;
    REQUIRE(distance(before, after) > 1);
    CHECK(player.time() == 8.25);
    CHECK(distance(player.pose(0).position, before + (after - before) / 4) < 1e-9);
}

TEST_CASE("steps cross rounds in both directions and stop at the ends") {
    const auto recording = recorded({});
    const std::vector<int> lengths = played_through(recording).result().round_turns;
    Player player(recording);
    go_to(player, {1, 0});
    take_step(player, -1);
    CHECK(player.moment() == Moment{1, 0});
    go_to(player, {2, 0});
    take_step(player, -1);
    CHECK(player.moment() == Moment{1, lengths[0]});
    take_step(player, 1);
    CHECK(player.moment() == Moment{2, 0});
    take_step(player, 100'000);
    take_step(player, 1);
    CHECK(player.moment() == Moment{2, lengths[1]});
    CHECK_FALSE(player.is_at_cut());
}

TEST_CASE("moves that are asked for within one frame add up") {
    StagedBattle battle;
    battle.rounds = 4;
    Player player(recorded(battle));
    go_to(player, {1, 5});
    for (const int rounds : {1, 1, 1, -1}) player.skip_rounds(rounds);
    player.seek_turn(20);
    take_step(player, 2);
    CHECK(player.moment() == Moment{3, 22});
}

TEST_CASE("the scores on show are the battle's, and the chart covers its round") {
    StagedBattle battle;
    battle.crash = Moment{2, 40};
    const auto recording = recorded(battle);
    const BattleResult result = played_through(recording).result();
    Player player(recording);
    while (!player.playback().battle_ended() || player.chart().last_turn < result.round_turns[1])
        player.update(0.01, unlimited);
    for (size_t side = 0; side < result.sides.size(); ++side) {
        CHECK(player.scene().side_scores()[side].score == Approx(result.sides[side].score.total()));
        CHECK(player.scene().side_scores()[side].wins == result.sides[side].firsts);
    }
    CHECK(cause_in_words(player.scene().tanks()[2].fault.value()) == "stack overflow");
    const auto dead = std::ranges::count(player.round().tanks(), false, &Tank::alive);
    CHECK(std::ranges::count(player.chart().marks, true, &RoundChart::Mark::death) == dead);
    CHECK(player.chart().energies.front() == std::vector<float>(3, 100));
}

TEST_CASE("each shot in the air is followed") {
    StagedBattle battle;
    battle.tanks = 6;
    battle.rule_set = GENERATE(RuleSet::classic, RuleSet::guided);
    Player player(recorded(battle));
    size_t checked = 0;
    for (go_to(player, {1, 0}); !player.playback().round_ended(); take_step(player, 1)) {
        std::vector<Vec2> drawn;
        std::vector<Vec2> real;
        for (const Projectile& shot : player.scene().shots()) {
            if (shot.flying) drawn.push_back(shot.at(player.time()));
        }
        for (const Bullet& bullet : player.round().bullets()) real.push_back(bullet.position);
        REQUIRE(drawn == real);
        checked += real.size();
    }
    CHECK(checked > 100);
}

TEST_CASE("debug output is shown for its own turn, as plain text and finite shapes") {
    Player player(recorded({}));
    go_to(player, {1, 50});
    CHECK(player.scene().tanks()[0].debug.drawings.size() == 1);
    take_step(player, 1);
    const TankDebug& debug = player.scene().tanks()[0].debug;
    CHECK(debug.drawings.empty());
    CHECK(debug.values.at(0).text == "50");
    CHECK(debug.log.back()->text == "turn\\x1b50");
    take_step(player, -2);
    CHECK(player.scene().tanks()[0].debug.values.at(0).text == "0");
}

TEST_CASE("a damaged recording plays up to its damage, and can be rewound") {
    const auto recording = recorded({});
    recording->blocks.back().back() ^= 1;
    Player player(recording);
    go_to(player, {2, rules::turn_limit});
    CHECK_THAT(player.damage(), ContainsSubstring("recorded hash"));
    go_to(player, {1, 10});
    CHECK(player.moment() == Moment{1, 10});
}

TEST_CASE("a long live battle is watched to its end in bounded memory") {
    constexpr size_t budget = 400'000;
    StagedBattle battle;
    battle.rounds = 40;
    const auto live = std::make_shared<LiveRecording>(budget);
    BattleResult result;
    std::jthread playing([&] {
        Feeder feeder(*live);
        result = battle.play(feeder);
        live->finish();
    });
    while (!live->block(0)) std::this_thread::yield();
    Player player(live);
    size_t most_kept = 0;
    while (!player.playback().battle_ended()) {
        player.update(0.1, 1000);
        live->viewer_is_at(player.playback());
        size_t kept = 0;
        for (size_t i = live->first_kept(); const Block block = live->block(i); ++i) kept += block->size();
        most_kept = std::max(most_kept, kept);
    }
    playing.join();
    CHECK(player.playback().result() == result);
    CHECK(most_kept < budget);
    go_to(player, {1, 0});
    CHECK(player.moment().round > 1);
    CHECK(player.moment().round < battle.rounds);
}

TEST_CASE("a driver who points at an enemy can launch at it") {
    BattleSetup setup{{}, 1, {{0, false}, {1, false}}};
    setup.rules.rule_set = RuleSet::guided;
    Battle battle(setup);
    battle.start_round();
    Controls controls;
    controls.aim = battle.round().tanks()[1].motion.position;
    controls.launch = true;
    while (battle.round().bullets().empty() && battle.round().turn() < 100) {
        battle.order(0, orders_for(controls, battle.round().tanks()[0]));
        battle.step();
    }
    REQUIRE(battle.round().bullets().size() == 1);
    CHECK(battle.round().bullets()[0].missile);
}

TEST_CASE("zooming keeps the point under the mouse, and the field in view") {
    const Box view{0, 0, 816, 616};
    Camera camera;
    const Projection whole = camera.project({}, view);
    CHECK(whole({0, 0}) == Vec2{8, 608});
    camera.zoom_about({300, 200}, 2, whole);
    const Projection near = camera.project({}, view);
    CHECK(near.scale == 2);
    CHECK(near({300, 200}) == whole({300, 200}));
    camera.drag({5000, -5000}, near);
    CHECK(camera.project({}, view)({0, 0}) == Vec2{8, 608});
}

TEST_CASE("triangles that share an edge cover each pixel once") {
    const auto at = [](float x, float y) { return Vertex{x, y, 0, 0, {100, 100, 100, 255}}; };
    const std::array square{at(1, 1), at(7, 1), at(7, 7), at(1, 1), at(1, 7), at(7, 7)};
    Raster raster({8, 8});
    const uint8_t backdrop = raster.bytes()[0];
    raster.draw({0, 0, 8, 6, true, square}, {});
    for (size_t y = 0; y < 8; ++y) {
        for (size_t x = 0; x < 8; ++x) {
            const bool inside = x >= 1 && x < 7 && y >= 1 && y < 6;
            REQUIRE(raster.bytes()[(y * 8 + x) * 3] == backdrop + (inside ? 100 : 0));
        }
    }
}

}  // namespace
}  // namespace tankyard::arena::window
