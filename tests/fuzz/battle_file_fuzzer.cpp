#include "robocode/battle_file.hpp"
#include "robocode/robot_names.hpp"
#include "support/errors.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace tankyard::arena;
    try {
        const BattleFile file = parse_battle_file({reinterpret_cast<const char*>(data), size}, "fuzz.battle");
        check_start_positions(file.rules, file.starts_place);
        find_robots(file.robots, {}, {"spin_bot", "walls"}, file.robots_place);
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
