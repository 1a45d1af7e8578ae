#include <tankyard/driving.hpp>

#include "helpers.hpp"

namespace {

TEST_CASE("the laws turn the right way") {
    const Mover self{{}, 0_deg, 10};
    const Mover crossing{{0, 100}, 90_deg, 5};
    CHECK(axis_chase({}, {20, -3}, 8) == Vec2{8, -3});
    CHECK(pursuit(self, {-5, 0}).degrees() == about(-90));
    CHECK(pursuit(self, {5, 0}, 0.1).degrees() == about(9));
    CHECK(lead_pursuit(self, crossing).degrees() == about(30));
    CHECK(proportional_navigation(self, crossing, 4).radians() == about(0.2));
    CHECK(proportional_navigation({{}, 30_deg, 10}, crossing).radians() == about(0));
    CHECK(flee(self, {5, 0}).degrees() == about(-90));
    CHECK(closing_turn_factor(500, 400, 0.1, 0.5) == 0.1);
    CHECK(closing_turn_factor(100, 400, 0.1, 0.5) == about(0.4));
    CHECK(orbit({0, 100}, {}, 100, Spin::clockwise).degrees() == about(90));
    CHECK(orbit({0, 900}, {}, 100, Spin::anticlockwise).degrees() == about(225));
    CHECK(go_to({}, 0_deg, {0, -50}).distance == about(-50));
}

TEST_CASE("zero distance and zero speed give no NaN") {
    const Mover self{{30, 30}, 20_deg, GENERATE(0.0, 8.0)};
    const Mover other{{30, GENERATE(30.0, 90.0)}, 50_deg, GENERATE(0.0, 8.0)};
    const Vec2 there = other.position;
    for (const Angle turn :
         {pursuit(self, there), lead_pursuit(self, other), proportional_navigation(self, other),
          flee(self, there), orbit(self.position, there, 0, Spin::clockwise),
          go_to(self.position, self.heading, there).turn,
          wall_smoothed({}, 180_deg, Spin::clockwise, {}, self.speed),
          1_deg * closing_turn_factor(0, 0, 0.1, 1)}) {
        CHECK(std::isfinite(turn.radians()));
    }
}

TEST_CASE("proportional navigation meets a crossing target sooner than pursuit") {
    const auto turns_taken = [](auto law) {
        const Field field{5000, 5000};
        Mover self{{100, 100}, 0_deg, 10};
        Mover target{{100, 600}, 90_deg, 7};
        int turns = 0;
        for (; turns < 500 && distance(self.position, target.position) > 18; ++turns) {
            self.turn_rate = limited(law(self, target), 6_deg);
            self = predicted(self, field, 1);
            target = predicted(target, field, 1);
        }
        return turns;
    };
    const int chasing = turns_taken([](Mover self, Mover target) { return pursuit(self, target.position); });
    CHECK(chasing < 100);
    CHECK(turns_taken([](Mover self, Mover target) { return proportional_navigation(self, target); }) <
          chasing - 10);
    CHECK(turns_taken([](Mover self, Mover target) { return lead_pursuit(self, target); }) < chasing - 10);
}

struct Roamer : Bot {
    const int mode = parameter("mode", 0, 0, 2);
    const Vec2 point{random().uniform(0, 800), random().uniform(0, 600)};

    void on_turn() override {
        if (mode == 0) drive_around(*this, point, 300, point.x < 400 ? Spin::clockwise : Spin::anticlockwise);
        if (mode == 1) drive_away(*this, point);
    }
    Script run() override {
        if (mode != 2) co_return;
        co_await travel_to(*this, point);
        show("short by", std::round(distance_to(field().clamp(point))));
    }
    void on_hit_wall(const HitWall&) override { log("wall on turn ", turn_number()); }
};

TEST_CASE("orbiting and fleeing keep off the walls") {
    for (uint64_t seed = 0; seed < 20; ++seed) {
        for (const char* mode : {"0", "1"}) {
            auto rig = rig_for<Roamer>({.parameters = {{"mode", mode}}, .seed = seed});
            double travelled = 0;
            for (int turn = 0; turn < 400; ++turn) {
                rig.step();
                travelled += std::fabs(rig.state.speed);
            }
            CAPTURE(seed, mode);
            CHECK(rig.output.log.empty());
            CHECK(travelled > 400 * 6);
        }
    }
}

TEST_CASE("travel_to arrives and stops") {
    for (uint64_t seed = 0; seed < 40; ++seed) {
        auto rig = rig_for<Roamer>({.parameters = {{"mode", "2"}}, .seed = seed});
        rig.step(120);
        CAPTURE(seed);
        CHECK(rig.output.values["short by"] == "0");
        CHECK(rig.state.speed == 0);
    }
}

}  // namespace
