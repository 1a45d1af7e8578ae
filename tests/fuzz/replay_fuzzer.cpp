// Reads any bytes as a replay. Checksums stop nearly every change at the door, so the bytes are also tried as
// blocks that have been unpacked: as a header, and as entries behind a sound header.
#include "../core/replay/staged_battle.hpp"
#include "core/replay/file.hpp"

namespace tankyard::arena {
namespace {

template <class Open>
bool plays(Open open) {
    try {
        played_through(open());
        return true;
    } catch (const InputError&) {
        return false;
    }
}

std::shared_ptr<BlockList> unpacked(std::vector<std::string> blocks) {
    auto recording = std::make_shared<BlockList>(true);
    recording->blocks = std::move(blocks);
    return recording;
}

}  // namespace
}  // namespace tankyard::arena

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace tankyard::arena;
    static const std::vector<std::string> sound = recorded({})->blocks;
    const std::string bytes(reinterpret_cast<const char*>(data), size);
    plays([&] { return std::make_shared<ReplayFile>(bytes); });
    plays([&] { return unpacked({bytes, sound[1]}); });
    plays([&] { return unpacked({sound[0], bytes}); });
    return 0;
}
