// Prints the hash of `tankyard battle crazy hunter predictor ram_fire spin_bot --rounds 5 --seed 1`, with the
// referee, the SDK and those bots compiled together, so that one quick build tests a compiler and its flags.
#include <cstdio>
#include <tankyard/bot.hpp>

#include "runner/packets.hpp"

namespace {
std::vector<const TankyardPlugin*> plugins;
}

#undef TANKYARD_BOT
#define TANKYARD_BOT(Class) \
    const auto* const entered_##Class = plugins.emplace_back(&detail::plugin_for<Class>);
#include "crazy/crazy.cpp"
#include "hunter/hunter.cpp"
#include "predictor/predictor.cpp"
#include "ram_fire/ram_fire.cpp"
#include "spin_bot/spin_bot.cpp"

int main() {
    arena::BattleJob job{0, {}, 1, {}};
    job.rules.rounds = 5;
    arena::BattleSetup setup{job.rules, job.seed, {}};
    for (size_t seat = 0; seat < plugins.size(); ++seat) {
        job.entrants.push_back(std::make_shared<arena::Entrant>(arena::Entrant{"", "", "", {{}}}));
        setup.seats.push_back({seat, false});
    }
    arena::RecordBuffer input;
    arena::RecordBuffer output;
    void* const packet = input.room(TANKYARD_MAX_DEBUG_BYTES).bytes;
    std::vector<void*> bots;
    for (size_t seat = 0; seat < plugins.size(); ++seat) {
        arena::write_setup(packet, job, arena::members_of(job), seat, 0, 1);
        TankyardOutbox outbox = output.room(TANKYARD_MAX_DEBUG_BYTES);
        bots.push_back(plugins[seat]->create(static_cast<TankyardSetup*>(packet), &outbox));
    }

    arena::Battle battle(setup);
    const auto call_bots = [&] {
        const arena::Round& round = battle.round();
        for (size_t seat = 0; seat < bots.size(); ++seat) {
            const arena::Tank& tank = round.tanks()[seat];
            if (!tank.alive && tank.death_turn != round.turn() && !round.over()) continue;
            arena::write_observation(packet, battle, seat, {});
            TankyardOrders orders{};
            orders.size = sizeof orders;
            TankyardOutbox outbox = output.room(TANKYARD_MAX_DEBUG_BYTES);
            plugins[seat]->turn(bots[seat], static_cast<TankyardObservation*>(packet), &orders, &outbox);
            battle.order(seat, orders);
        }
    };
    while (!battle.is_last_round()) {
        battle.start_round();
        for (call_bots(); !battle.round().over(); call_bots()) battle.step();
        battle.end_round();
    }
    std::puts(arena::hash_text(battle.hash()).c_str());
}
