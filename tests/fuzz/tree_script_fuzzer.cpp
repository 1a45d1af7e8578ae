#include <tankyard/bt/all.hpp>

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace tankyard::bt;
    try {
        Blackboard board;
        board.entry<int>("i");
        board.entry<std::string>("s");
        board.entry<tankyard::Vec2>("p");
        board.entry<AimMethod>("m");
        Tree tree(script_condition(code(board, {reinterpret_cast<const char*>(data), size})));
        for (int turn = 0; turn < 3; ++turn) tree.tick();
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
