// What a bot sends back: whatever passes the check must be safe to read.
#include <cstring>

#include "core/protocol/output_check.hpp"
#include "runner/bot_output.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace tankyard;
    std::vector<uint64_t> aligned(size / 8);
    if (aligned.empty()) return 0;
    std::memcpy(aligned.data(), data, aligned.size() * 8);
    const detail::Records records(aligned.data(), aligned.size() * 8);
    arena::PlayOptions options;
    options.show_output = true;
    options.save_data = "unused";
    std::vector<arena::Note> notes;
    if (arena::is_well_formed_output(records, arena::outbox_bytes))
        arena::BotOutput("bot", options).read(records, true, notes);
    return 0;
}
