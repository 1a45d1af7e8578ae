// The BOT argument, and the names that come of it. Nothing is compiled or loaded.
#include <cstdlib>

#include "loading/naming.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace tankyard::arena;
    std::string text(reinterpret_cast<const char*>(data), size);
    // No command line holds a zero byte, and with no slash the search stays in the fuzzer's folder.
    std::erase_if(text, [](char letter) { return letter == '\0' || letter == '/'; });
    try {
        const BotArgument argument = parse_bot_argument(text);
        const auto names = name_entrants({argument, argument});
        if (names[0].name == names[1].name || printable(names[0].name) != names[0].name) std::abort();
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
