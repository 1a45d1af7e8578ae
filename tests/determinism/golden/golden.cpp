// Prints the hash of `tankyard battle crazy hunter predictor ram_fire spin_bot --rounds 5 --seed 1`, with the
// referee, the SDK and those bots compiled together, so that one quick build tests a compiler and its flags.
#include <cstdio>
#include <tankyard/bot.hpp>

#include "core/protocol/battle_protocol.hpp"
#include "core/protocol/output_check.hpp"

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
    arena::BattleSetup setup{.rules = {}, .seed = 1, .seats = {}};
    setup.rules.rounds = 5;
    for (size_t seat = 0; seat < plugins.size(); ++seat) setup.seats.push_back({.side = seat});
    const std::vector<std::string> names(plugins.size());
    arena::BattleProtocol protocol(setup, {names, names}, {});

    arena::RecordBuffer input;
    arena::RecordBuffer output;
    std::vector<void*> bots(plugins.size());
    for (; !protocol.is_finished(); protocol.advance()) {
        for (const size_t seat : protocol.due()) {
            void* const packet = input.room(protocol.most_input_bytes(seat)).bytes;
            protocol.write_input(seat, packet);
            TankyardOutbox outbox = output.room(arena::outbox_bytes);
            TankyardOrders orders{};
            orders.size = sizeof orders;
            if (protocol.is_loading()) {
                bots[seat] = plugins[seat]->create(static_cast<TankyardSetup*>(packet), &outbox);
            } else {
                plugins[seat]->turn(bots[seat], static_cast<TankyardObservation*>(packet), &orders, &outbox);
            }
            if (protocol.accept(seat, orders, {outbox.bytes, outbox.used})) return 1;
        }
    }
    std::puts(arena::hash_text(protocol.take_outcome().result.hash).c_str());
}
