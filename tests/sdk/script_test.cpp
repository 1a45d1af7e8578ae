#include "helpers.hpp"

namespace {

TEST_CASE("a script waits for its orders while handlers fire, and restarts each round") {
    struct Walker : Bot {
        Script run() override {
            co_await ahead(100);
            log(position());
            co_await (turn_gun(360_deg) && turn_right(20_deg));
            log(heading(), ' ', gun_heading());
        }
        void on_scan(const Scan&) override { log("scan"); }
    };
    auto rig = rig_for<Walker>();
    for (int round = 0; round < 2; ++round) {
        rig.step(3);
        rig.scan({});
        rig.step(60);
        CHECK(std::exchange(rig.output.log, {}) == Lines{"scan", "(400, 400)", "20° 20°"});
        rig.end_round();
    }
}

TEST_CASE("every wait lasts at least a turn, and calling a script costs none") {
    struct Waiter : Bot {
        Script nothing() { co_return; }
        Script inner() {
            co_await wait_turns(3);
            log(turn_number());
        }
        Script run() override {
            for (int call = 0; call < 100'000; ++call) co_await nothing();
            co_await inner();
            log(turn_number());
            co_await ahead(0);
            co_await wait_turns(-5);
            co_await wait_until([] { return true; });
            log(turn_number());
            co_await wait_until([this] { return turn_number() == 9; });
            log(turn_number());
        }
    };
    auto rig = rig_for<Waiter>();
    rig.step(12);
    CHECK(rig.output.log == Lines{"3", "3", "6", "9"});
}

TEST_CASE("an exception passes from a script to its caller, and then to the arena") {
    struct Faulty : Bot {
        Script fail() {
            co_await next_turn();
            throw std::runtime_error("oops");
        }
        Script run() override {
            try {
                co_await fail();
            } catch (const std::runtime_error& error) {
                log(error.what());
            }
            co_await fail();
        }
    };
    auto rig = rig_for<Faulty>();
    rig.step(2);
    CHECK(rig.output.log == Lines{"oops"});
    CHECK_THROWS_WITH(rig.step(), "uncaught std::runtime_error: oops");
}

TEST_CASE("an interruption holds the main script, and may replace itself") {
    struct Jumpy : Bot {
        Script run() override {
            while (true) {
                log("main ", turn_number());
                co_await next_turn();
            }
        }
        Script dodge(bool again) {
            log("dodge ", turn_number());
            if (again) interrupt(dodge(false));
            co_await wait_turns(2);
        }
        void on_scan(const Scan&) override { interrupt(dodge(true)); }
    };
    auto rig = rig_for<Jumpy>();
    rig.step();
    rig.scan({});
    rig.step(4);
    CHECK(rig.output.log == Lines{"main 0", "dodge 1", "dodge 2", "main 4"});
}

TEST_CASE("interrupt() loses the move that run() awaited, and interrupt_and_resume() finishes it") {
    struct Walker : Bot {
        Script wiggle() { co_await back(10); }
        Script pause() { co_await wait_turns(9); }
        Script run() override {
            co_await (ahead(200) && turn_gun(350_deg));
            log(std::lround(position().y - 300), ' ', gun_heading());
        }
        void on_turn() override {
            if (turn_number() != 5) return;
            if (way == "replace") interrupt(wiggle());
            if (way == "resume") interrupt_and_resume(wiggle());
            if (way == "pause") interrupt_and_resume(pause());
        }
        const std::string way = parameter("way", "");
    };
    const auto ending = [](const char* way) {
        auto rig = rig_for<Walker>({.parameters = {{"way", way}}});
        rig.step(80);
        return rig.output.log;
    };
    // It has driven 15 when it is interrupted, and backs up 10.
    CHECK(ending("replace") == Lines{"5 350°"});
    CHECK(ending("resume") == Lines{"190 350°"});
    // A move that went on meanwhile is not made twice.
    CHECK(ending("pause") == Lines{"200 350°"});
}

TEST_CASE("a resuming interruption is not restarted, and gives way only to a higher priority") {
    struct Busy : Bot {
        Script run() override {
            while (true) {
                log("main ", turn_number());
                co_await next_turn();
            }
        }
        Script act(std::string name, double distance) {
            log(name, ' ', turn_number());
            co_await ahead(distance);
            log(name, " done at ", std::lround(position().y - 300));
        }
        void on_hit_by_bullet(const HitByBullet&) override { interrupt_and_resume(act("hit", -20), 1); }
        void on_scan(const Scan&) override { accepted += interrupt_and_resume(act("scan", 50)) ? 1 : 0; }
        void on_round_end(const RoundEnd&) override { log("accepted ", accepted); }
        int accepted = 0;
    };
    auto rig = rig_for<Busy>();
    for (int turn = 0; turn < 8; ++turn) {
        if (turn == 3) rig.hit_by_bullet({.power = 1});
        rig.scan({});
        rig.step();
    }
    while (rig.output.log.size() < 5) rig.step();
    CHECK(Lines(rig.output.log.begin(), rig.output.log.begin() + 4) ==
          Lines{"scan 0", "hit 3", "hit done at -14", "scan done at 30"});
    CHECK(rig.output.log[4].starts_with("main"));
    rig.end_round();
    CHECK(rig.output.log.back() == "accepted 1");
}

TEST_CASE("a script's frame is used again") {
    detail::FramePool pool;
    void* frame = pool.take(100);
    pool.give_back(frame, 100);
    void* larger = pool.take(129);
    CHECK(larger != frame);
    CHECK(pool.take(128) == frame);
    pool.give_back(frame, 128);
    pool.give_back(larger, 129);
    pool.clear();
}

}  // namespace
