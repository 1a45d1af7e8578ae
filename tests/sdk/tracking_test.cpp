#include <tankyard/radar.hpp>

#include "helpers.hpp"

namespace {

TEST_CASE("a turn rate is wrapped, and divided by the turns between scans") {
    ScanHistory scans;
    CHECK(scans.average_speed() == 0);
    scans.add({.heading = 350_deg, .speed = 8, .turn = 1});
    CHECK(scans.turn_rate() == 0_deg);
    scans.add({.heading = 10_deg, .speed = 2, .turn = 5});
    CHECK(scans.turn_rate().degrees() == about(5));
    scans.add({.heading = 7_deg, .speed = -2, .turn = 6});
    CHECK(scans.mean_absolute_turn_rate().degrees() == about(4));
    CHECK(scans.average_speed() == about(1));
    for (int turn = 7; turn < 200; ++turn) scans.add({.turn = turn});
    CHECK(scans[1000].turn == 200 - 64);
    scans.add({.turn = 3});
    CHECK(scans.size() == 1);
}

struct Watcher : Bot {
    Enemies enemies{*this};
    void on_turn() override {
        sweep_radar(*this, enemies);
        show("nearest", enemies.nearest() ? enemies.nearest()->id() : no_tank);
        for (const Enemy& enemy : enemies) {
            if (const auto shot = enemy.shot()) log(shot->power, " from ", shot->origin, " on ", shot->turn);
        }
    }
};

TEST_CASE("a drop in energy is a shot only if nothing else explains it") {
    auto rig = rig_for<Watcher>();
    const auto see = [&](double energy, Vec2 position = {100, 100}, double speed = 0) {
        rig.scan({.position = position, .speed = speed, .energy = energy});
        rig.step();
    };
    see(100);
    see(99);  // Its gun is still hot.
    rig.step(40);
    see(99);
    rig.bullet_hit({.power = 0.5}, 97);
    see(97);
    rig.hit_tank({});
    see(96.4);
    rig.state.energy -= 0.1;
    see(96.3, {22, 100}, 8);
    see(93.3, {18, 100});
    CHECK(rig.output.log.empty());

    rig.hit_by_bullet({.power = 1});
    see(93.3 + 3 - 1.5);
    CHECK(rig.output.log == Lines{"1.5 from (18, 100) on 46"});
}

TEST_CASE("enemies are forgotten when they die and when the round ends") {
    auto rig = rig_for<Watcher>({.tanks = {{"me", 0}, {"mate", 0}, {"near", 1}, {"far", 2}}});
    rig.scan({.tank = 1, .position = {400, 340}});
    rig.scan({.tank = 2, .position = {400, 400}});
    rig.scan({.tank = 3, .position = {400, 500}});
    rig.step();
    CHECK(rig.output.values["nearest"] == "2");
    rig.tank_death(2);
    rig.step();
    CHECK(rig.output.values["nearest"] == "3");
    rig.end_round();
    rig.step();
    CHECK(rig.output.values["nearest"] == "-1");
}

TEST_CASE("the standard algorithms take the enemies as a range") {
    static_assert(std::ranges::forward_range<Enemies>);
    struct Counter : Bot {
        Enemies enemies{*this};
        void on_turn() override {
            const auto energy_of = [](const Enemy& enemy) { return enemy.latest().energy; };
            log(std::distance(enemies.begin(), enemies.end()), " known, the weakest ",
                std::ranges::min_element(enemies, {}, energy_of)->id());
        }
    };
    auto rig = rig_for<Counter>({.tanks = {{"me", 0}, {"strong", 1}, {"unseen", 2}, {"weak", 3}}});
    rig.scan({.tank = 1, .position = {100, 100}, .energy = 80});
    rig.scan({.tank = 3, .position = {200, 100}, .energy = 20});
    rig.step();
    CHECK(rig.output.log == Lines{"2 known, the weakest 3"});
}

TEST_CASE("the melee sweep turns towards the enemy that has gone longest unseen") {
    auto rig = rig_for<Watcher>({.tanks = {{"me", 0}, {"a", 1}, {"b", 2}}});
    const double side = GENERATE(-1.0, 1.0);
    rig.scan({.tank = 1, .position = {400 + side * 200, 300}});
    rig.step();
    rig.state.radar_heading = 0_deg;
    rig.scan({.tank = 2, .position = {400, 500}});
    CHECK(rig.step().radar_turn == endless_turn * side);
}

}  // namespace
