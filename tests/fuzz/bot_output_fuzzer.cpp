// What a bot sends back: whatever passes the check must be safe to read.
#include <cstring>

#include "core/protocol/bot_output.hpp"
#include "core/protocol/output_check.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace tankyard;
    std::vector<uint64_t> aligned(size / 8);
    if (aligned.empty()) return 0;
    std::memcpy(aligned.data(), data, aligned.size() * 8);
    const detail::Records records(aligned.data(), aligned.size() * 8);
    const arena::OutputOptions options{.show_printed = true, .keep_saved = true};
    std::vector<arena::ConsoleLine> lines;
    if (arena::is_well_formed_output(records, arena::outbox_bytes))
        arena::BotOutput("bot", options).read(records, true, lines);
    return 0;
}
