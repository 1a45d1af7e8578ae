// Battles without plugins, for the tests of replays and of the window.
#pragma once

#include <tankyard/random.hpp>

#include <limits>

#include "core/replay/playback.hpp"
#include "core/replay/recorder.hpp"

namespace tankyard::arena {

/// Keeps its blocks in memory, where a test may alter them.
class BlockList : public Recorder, public Recording {
public:
    using Recorder::Recorder;

    Block block(size_t index) const override {
        return index < blocks.size() ? std::make_shared<std::string>(blocks[index]) : nullptr;
    }

    std::vector<std::string> blocks;

private:
    void write_block(std::string_view block) override { blocks.emplace_back(block); }
};

/// Tanks that wander and shoot at what they scan, and now and then give orders that no sane bot would.
struct StagedBattle {
    size_t tanks = 3;
    int rounds = 2;
    uint64_t seed = 1;
    RuleSet rule_set = RuleSet::classic;
    /// When the last tank crashes, to sit out the later rounds.
    std::optional<Moment> crash;

    BattleResult play(BattleObserver& observer) const {
        BattleSetup setup;
        setup.rules.rounds = rounds;
        setup.rules.rule_set = rule_set;
        setup.rules.field = {500, 400};
        setup.rules.starts = {{100.0, {}, 90_deg}};
        setup.seed = seed;
        Lineup lineup;
        for (size_t seat = 0; seat < tanks; ++seat) {
            setup.seats.push_back({seat, false});
            lineup.side_names.push_back("bót " + std::to_string(seat));
        }
        lineup.tank_names = lineup.side_names;
        observer.on_start(setup, lineup);
        Battle battle(setup);
        Random random(seed);
        std::vector<Fault> faults;
        while (!battle.is_last_round()) {
            battle.start_round();
            observer.on_round_start(battle);
            while (!battle.round().over()) play_turn(battle, observer, random, faults);
            battle.end_round();
            observer.on_round_end(battle);
        }
        BattleResult result = battle.result();
        for (size_t side = 0; side < tanks; ++side) result.sides[side].name = lineup.side_names[side];
        result.sides.back().faults = faults;
        return result;
    }

    static TankyardOrders orders_for(const Tank& tank, Random& random) {
        using Limits = std::numeric_limits<double>;
        const std::array oddities{Limits::quiet_NaN(), Limits::infinity(), -Limits::max(),
                                  Limits::denorm_min(), -0.0};
        TankyardOrders orders{};
        orders.size = sizeof orders;
        orders.given = TANKYARD_ORDER_RADAR_TURN | TANKYARD_ORDER_DISTANCE | TANKYARD_ORDER_BODY_TURN;
        orders.radar_turn = 1;
        orders.distance = 100;
        orders.body_turn = random.uniform(-0.1, 0.2);
        for (const Event& event : tank.events) {
            if (event.record.kind != TANKYARD_EVENT_SCAN) continue;
            orders.given |=
                TANKYARD_ORDER_GUN_TURN | (random.chance(0.3) ? TANKYARD_ORDER_LAUNCH : TANKYARD_ORDER_FIRE);
            orders.gun_turn =
                (tank.motion.heading + radians(event.scan.bearing) - tank.gun_heading).as_bearing().radians();
            orders.fire_power = 3;
            orders.launch_target = event.scan.tank;
            orders.guidance = static_cast<uint32_t>(random.integer(0, 2));
            orders.guidance_gain = random.uniform(1, 4);
        }
        if (random.chance(0.05)) {
            orders.given = static_cast<uint32_t>(random.bits());
            orders.steady = static_cast<uint32_t>(random.bits());
            orders.launch_target = -7;
            orders.max_speed = orders.max_turn_rate = random.uniform(0, 9);
            orders.distance = orders.gun_turn = oddities[random.bits() % oddities.size()];
        }
        return orders;
    }

private:
    void play_turn(Battle& battle, BattleObserver& observer, Random& random,
                   std::vector<Fault>& faults) const {
        const Moment now = moment_of(battle);
        if (now == crash || (!faults.empty() && now.turn == 0)) {
            if (now == crash)
                faults.push_back({"bót " + std::to_string(tanks - 1), now.round, now.turn,
                                  FaultCause::stack_overflow, "in aim()"});
            battle.forfeit(tanks - 1);
            observer.on_fault(battle, tanks - 1, now == crash ? &faults.back() : nullptr);
        }
        for (size_t seat = 0; seat < tanks; ++seat) {
            if (!battle.round().tanks()[seat].alive) continue;
            if (now.turn % 50 == 0) send_output(battle, seat, observer);
            TankyardOrders orders = orders_for(battle.round().tanks()[seat], random);
            observer.on_orders(battle, seat, orders);
            battle.order(seat, orders);
        }
        battle.step();
        observer.on_step(battle);
    }

    static void send_output(const Battle& battle, size_t seat, BattleObserver& observer) {
        using detail::add_record;
        std::array<uint64_t, 64> buffer{};
        TankyardOutbox outbox{reinterpret_cast<unsigned char*>(buffer.data()), sizeof buffer, 0};
        const std::string turn = std::to_string(battle.round().turn());
        add_record<TankyardColours>(outbox, TANKYARD_OUTPUT_COLOURS)->body = 0xff0000ff;
        add_record<TankyardText>(outbox, TANKYARD_OUTPUT_SAVE, {{&TankyardText::text, "secret"}});
        add_record<TankyardText>(outbox, TANKYARD_OUTPUT_LOG, {{&TankyardText::text, "turn\x1b" + turn}});
        add_record<TankyardNamedText>(outbox, TANKYARD_OUTPUT_VALUE,
                                      {{&TankyardNamedText::name, "turn"}, {&TankyardNamedText::text, turn}});
        add_record<TankyardDrawing>(outbox, TANKYARD_OUTPUT_DRAWING)->a = 50;
        add_record<TankyardDrawing>(outbox, TANKYARD_OUTPUT_DRAWING)->a =
            std::numeric_limits<float>::quiet_NaN();
        observer.on_output(battle, seat, {buffer.data(), outbox.used});
    }
};

inline std::shared_ptr<BlockList> recorded(const StagedBattle& battle, bool with_debug_output = true) {
    auto blocks = std::make_shared<BlockList>(with_debug_output);
    battle.play(*blocks);
    return blocks;
}

}  // namespace tankyard::arena
