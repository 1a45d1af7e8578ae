// Reads any bytes as a replay. Checksums would stop nearly every change at the door, so bytes that do not
// start as a file does are taken as blocks already unpacked: a length byte, the header, then entries.
#include "replay/file.hpp"
#include "replay/staged_battle.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace tankyard::arena;
    const std::string bytes(reinterpret_cast<const char*>(data), size);
    try {
        if (bytes.starts_with("TANK")) {
            played_through(std::make_shared<ReplayFile>(bytes));
        } else if (size > 0 && size > 1U + data[0]) {
            const auto unpacked = std::make_shared<BlockList>(true);
            unpacked->blocks = {bytes.substr(1, data[0]), bytes.substr(1U + data[0])};
            played_through(unpacked);
        }
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
