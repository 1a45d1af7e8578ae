#include "runner/in_process.hpp"

#include "system/child.hpp"
#include "system/descriptor.hpp"

namespace tankyard::arena {
namespace {

class ResidentBot {
public:
    ResidentBot(const PluginImage& plugin, const TankyardSetup& setup, TankyardOutbox& outbox)
        : copy_(sealed_file(plugin.bytes_with_symbols())),
          bot_(name_of_open_file(copy_.get()), setup, outbox) {}
    ResidentBot(const ResidentBot&) = delete;
    ResidentBot& operator=(const ResidentBot&) = delete;
    ~ResidentBot() {
        // The loader knows a copy by its name, which holds the descriptor's number: keep that taken.
        if (!bot_.unload()) copy_.release();
    }

    LoadedBot& bot() { return bot_; }

private:
    Descriptor copy_;
    LoadedBot bot_;
};

}  // namespace

void play_in_process(Match& match, const std::function<void()>& between_turns) {
    allow_many_descriptors();
    capture_printing();
    std::vector<std::unique_ptr<ResidentBot>> bots(match.members().size());
    RecordBuffer input;
    thread_local RecordBuffer output;
    const TankyardOutbox empty_outbox = output.room(outbox_bytes);
    for (; !match.is_finished(); match.advance()) {
        between_turns();
        for (const size_t seat : match.due()) {
            void* packet = input.room(match.most_input_bytes(seat)).bytes;
            match.write_input(seat, packet);
            TankyardOutbox outbox = empty_outbox;
            TankyardOrders orders;
            if (match.is_loading()) {
                bots[seat] = std::make_unique<ResidentBot>(*match.members()[seat].program->plugin,
                                                           *static_cast<TankyardSetup*>(packet), outbox);
            } else {
                bots[seat]->bot().turn(*static_cast<TankyardObservation*>(packet), orders, outbox);
            }
            if (const auto failure = match.accept(seat, orders, {empty_outbox.bytes, outbox.used})) {
                match.fail(seat, *failure);
                bots[seat]->bot().abandon();
                bots[seat].reset();
            }
        }
    }
}

}  // namespace tankyard::arena
