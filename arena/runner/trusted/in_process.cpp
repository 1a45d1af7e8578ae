#include "runner/trusted/in_process.hpp"

#include "runner/trusted/resident_bot.hpp"
#include "system/child.hpp"
#include "system/descriptor.hpp"

namespace tankyard::arena {

Outcome play_in_process(const BattleJob& job, const PlayOptions& options, BattleObserver* observer,
                        const std::function<void(BattleProtocol&)>& between_turns) {
    BattleProtocol protocol = protocol_for(job, options, observer);
    const std::vector<const BotProgram*> programs = programs_of(job);
    allow_many_descriptors();
    capture_printing();
    std::vector<std::unique_ptr<ResidentBot>> bots(programs.size());
    RecordBuffer input;
    thread_local RecordBuffer output;
    const TankyardOutbox empty_outbox = output.room(outbox_bytes);
    for (; !protocol.is_finished(); protocol.advance()) {
        between_turns(protocol);
        for (const size_t seat : protocol.due()) {
            void* packet = input.room(protocol.most_input_bytes(seat)).bytes;
            protocol.write_input(seat, packet);
            TankyardOutbox outbox = empty_outbox;
            TankyardOrders orders;
            if (protocol.is_loading()) {
                bots[seat] = std::make_unique<ResidentBot>(*plugin_of(*programs[seat]),
                                                           *static_cast<TankyardSetup*>(packet), outbox);
            } else {
                bots[seat]->bot().turn(*static_cast<TankyardObservation*>(packet), orders, outbox);
            }
            if (const auto failure = protocol.accept(seat, orders, {empty_outbox.bytes, outbox.used})) {
                protocol.fail(seat, *failure);
                bots[seat]->bot().abandon();
                bots[seat].reset();
            }
        }
    }
    return protocol.take_outcome();
}

}  // namespace tankyard::arena
