#include "helpers.hpp"

namespace {

struct Reporter : Bot {
    void on_round_start() override { log("round ", round_number(), " of ", round_count()); }
    void on_tank_death(TankId tank) override { log(name_of(tank), " died, leaving ", enemies_alive()); }
    void on_bullet_missed(const Bullet& bullet) override { log("missed ", bullet.id); }
    void on_bullet_hit_bullet(const Bullet& mine, const Bullet& other) override {
        log("clash ", mine.power, ' ', other.power, ' ', other.position, ' ', other.heading);
    }
    void on_bullet_hit(const BulletHit& hit) override { log("hit ", hit.victim, ' ', hit.victim_energy); }
    void on_hit_tank(const HitTank& hit) override { log("rammed ", hit.direction, ' ', hit.my_fault); }
    void on_hit_wall(const HitWall& hit) override { log("wall ", hit.bearing); }
    void on_hit_by_bullet(const HitByBullet& hit) override { log("shot ", hit.bearing, ' ', hit.damage); }
    void on_scan(const Scan& scan) override {
        log("enemy ", scan.position, ' ', scan.direction, ' ', scan.bearing, ' ', scan.distance);
    }
    void on_teammate_scan(const Scan& scan) override { log("friend ", scan.tank); }
    void on_missile_scan(const MissileScan& scan) override {
        log("missile ", scan.direction, ' ', scan.missile.missile, ' ', has_missiles());
        launch(scan.missile.owner, Guidance::lead, 2);
    }
    void on_death() override { log("dead ", is_alive()); }
    void on_round_end(const RoundEnd& end) override { log("end ", end.won()); }
    void on_battle_end() override { log("battle over"); }
    void on_turn() override { log("turn ", turn_number()); }
};

const std::vector<testing::Seat> two_a_side{{"me", 0}, {"mate", 0}, {"foe", 1}, {"other", 1}};

TEST_CASE("each event reaches its handler, and on_turn follows while orders count") {
    auto rig = rig_for<Reporter>({.tanks = two_a_side, .rounds = 2, .missiles = true});
    rig.state.heading = 90_deg;
    rig.tank_death(3);
    rig.bullet_missed({.id = 7});
    rig.bullet_hit_bullet({.power = 1}, {.position = {5, 6}, .heading = 45_deg, .power = 2});
    rig.bullet_hit({.power = 1}, 96);
    rig.hit_tank({.bearing = 90_deg, .my_fault = true});
    rig.hit_wall(-90_deg);
    rig.hit_by_bullet({.heading = 0_deg, .power = 3});
    rig.scan({.position = {400, 500}});
    rig.scan({.tank = 1, .position = {100, 100}});
    rig.missile_scan({.position = {300, 300}}, 10);
    const auto launch = rig.step().launch.value();
    CHECK((launch.target == 2 && launch.guidance == Guidance::lead && launch.gain == 2));
    rig.die();
    rig.end_round({.place = 2});
    rig.step();
    rig.end_round();
    CHECK(rig.output.log == Lines{"round 1 of 2", "other died, leaving 1", "missed 7", "clash 1 2 (5, 6) 45°",
                                  "hit 2 96", "rammed 180° true", "wall -90°", "shot 90° 16",
                                  "enemy (400, 500) 0° -90° 200", "friend 1", "missile 270° true true",
                                  "turn 0", "dead false", "end false", "round 2 of 2", "turn 0", "end true",
                                  "battle over"});
}

TEST_CASE("a constructor's orders are given at the start of every round, and only then") {
    struct Opener : Bot {
        Opener() {
            steady_gun();
            set_max_speed(5);
        }
        void on_turn() override { show("steady", is_gun_steady()); }
    };
    auto rig = rig_for<Opener>();
    for (int round = 0; round < 2; ++round) {
        CHECK(rig.step().max_speed == 5);
        CHECK(!rig.step().max_speed);
        CHECK(rig.output.values["steady"] == "true");
        rig.end_round();
    }
}

TEST_CASE("what remains includes the orders just given") {
    struct Driver : Bot {
        void on_round_start() override { back(100) && turn_to(350_deg); }
        void on_turn() override { log(distance_remaining(), ' ', turn_remaining()); }
    };
    auto rig = rig_for<Driver>();
    rig.step(2);
    CHECK(rig.output.log == Lines{"-100 -10°", "-99 0°"});
}

TEST_CASE("aim_and_fire fires once, on arrival, whatever the body does") {
    struct Sniper : Bot {
        Sniper() { steady_gun(parameter("steady", false)); }
        void on_round_start() override {
            aim_and_fire(100_deg, 2);
            turn_left(endless_turn);
        }
        void on_fired(const Bullet& bullet) override { log(bullet.heading, ' ', bullet.power); }
    };
    auto rig = rig_for<Sniper>({.parameters = {{"steady", GENERATE("yes", "no")}}});
    rig.step(60);
    CHECK(rig.output.log == Lines{"100° 2"});
}

TEST_CASE("turning the gun calls off an aimed shot") {
    struct Waverer : Bot {
        void on_round_start() override { aim_and_fire(40_deg, 2) && rescan(); }
        void on_scan(const Scan&) override { turn_gun_to(40_deg); }
    };
    auto rig = rig_for<Waverer>();
    rig.step();
    rig.scan({});
    rig.step(10);
    CHECK(rig.state.energy == 100);
}

struct Thrower : Bot {
    const int what = parameter("what", 0, 0, 4);
    Thrower() {
        if (what == 0) throw std::invalid_argument("too soon");
    }
    void on_turn() override {
        if (what == 1) throw std::bad_alloc();
        if (what == 2) throw 42;
        if (what == 3) throw "plain";
        ahead(std::nan(""));
    }
};

TEST_CASE("exceptions stop at the boundary, with their type and text") {
    const auto run = [](const char* what) { rig_for<Thrower>({.parameters = {{"what", what}}}).step(); };
    CHECK_THROWS_WITH(run("0"), "uncaught std::invalid_argument: too soon");
    CHECK_THROWS_WITH(run("1"), "out of memory");
    CHECK_THROWS_WITH(run("2"), "uncaught int");
    CHECK_THROWS_WITH(run("3"), "uncaught char const*: plain");
    CHECK_THROWS_WITH(run("4"), "an order was NaN");
    CHECK_THROWS_WITH(Thrower(), ContainsSubstring("testing::Rig"));
}

TEST_CASE("debug output is sent only to someone who is looking") {
    struct Artist : Bot {
        void on_turn() override {
            log("a");
            show("b", 1.5);
            draw_line({}, {1, 1});
            fill_circle({}, 3, colours::red.faded(0.5));
            draw_rectangle({}, {1, 1}, 0x102030);
            draw_text({}, 12);
        }
    };
    const bool watched = GENERATE(true, false);
    auto rig = rig_for<Artist>({.watched = watched});
    rig.step();
    CHECK(rig.output.drawings == (watched ? 4 : 0));
    CHECK(rig.output.log.size() + rig.output.values.size() == (watched ? 2 : 0));
    CHECK(Colour(16, 32, 300).faded(0).rgba() == 0x1020ff00);
}

struct Rally {
    Vec2 place;
};
struct Retreat {
    Vec2 place;
};

TEST_CASE("messages keep their type, and their limits") {
    struct Talker : Bot {
        Talker() { become_droid(); }
        void on_message(const Message& message) override {
            if (const auto rally = message.as<Rally>()) tell(message.sender, Retreat{rally->place * 2});
            if (message.tag != 0) return;
            log(message.bytes, ' ', tell(2, "enemy"), ' ', tell_team(std::string(1025, 'x')), ' ',
                is_leader(0));
            while (tell_team("more")) continue;
        }
    };
    auto rig = rig_for<Talker>({.tanks = two_a_side});
    CHECK(rig.output.droid);
    rig.message(1, Retreat{{9, 9}});
    rig.message(1, Rally{{1, 2}});
    rig.step();
    REQUIRE(rig.output.messages.size() == 1);
    CHECK(rig.output.messages[0].to == 1);
    CHECK(rig.output.messages[0].as<Retreat>().value().place == Vec2{2, 4});
    rig.message(1, "hello");
    rig.step();
    CHECK(rig.output.log == Lines{"hello false false true"});
    CHECK(rig.output.messages.size() == 16);
}

TEST_CASE("a bot reads its data folder and saves a blob of limited size") {
    struct Learner : Bot {
        const std::optional<std::string> known = read_data("helpers.hpp");
        void on_battle_end() override {
            log(read_data("absent").has_value(), read_data("tracks").has_value());
            save_data(known.value_or("nothing"));
            save_data(std::string(204'801, 'x'));
        }
    };
    auto rig = rig_for<Learner>({.rounds = 1, .data_folder = TANKYARD_SOURCE_DIR "/tests/sdk"});
    rig.step();
    rig.end_round();
    CHECK(rig.output.saved.value().starts_with("#pragma once\n"));
    CHECK(rig.output.log == Lines{"falsefalse", "Not saved: 204801 bytes is over the limit of 204800"});
}

}  // namespace
