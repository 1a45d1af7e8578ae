// Prints the hashes of the battles in test_compilers.py, with the referee, the SDK and the bots compiled
// together, so that one quick build tests a compiler, its flags or a processor.
#include <cstdio>
#include <cstdlib>
#include <tankyard/bot.hpp>

#include "core/protocol/battle_protocol.hpp"
#include "core/protocol/output_check.hpp"

#undef TANKYARD_BOT
#define TANKYARD_BOT(Class) const TankyardPlugin* const plugin_of_##Class = &detail::plugin_for<Class>;
#include "crazy/crazy.cpp"
#include "dodger/dodger.cpp"
#include "hunter/hunter.cpp"
#include "predictor/predictor.cpp"
#include "ram_fire/ram_fire.cpp"
#include "rocketeer/rocketeer.cpp"
#include "spin_bot/spin_bot.cpp"

namespace {

void print_hash(const arena::BattleRules& rules, const std::vector<const TankyardPlugin*>& plugins) {
    arena::BattleSetup setup{.rules = rules, .seed = 1, .seats = {}};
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
            if (protocol.accept(seat, orders, {outbox.bytes, outbox.used})) std::abort();
        }
    }
    std::puts(arena::hash_text(protocol.take_outcome().result.hash).c_str());
}

}  // namespace

int main() {
    arena::BattleRules rules;
    rules.rounds = 5;
    print_hash(rules, {plugin_of_Crazy, plugin_of_Hunter, plugin_of_Predictor, plugin_of_RamFire,
                       plugin_of_SpinBot});
    rules.rule_set = arena::RuleSet::guided;
    print_hash(rules, {plugin_of_Rocketeer, plugin_of_Dodger});
    rules = {};
    rules.rounds = 1;
    rules.field = {1600, 1600};
    print_hash(rules, std::vector(40, plugin_of_Hunter));
}
