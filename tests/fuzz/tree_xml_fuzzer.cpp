#include <tankyard/bt/xml.hpp>

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace tankyard::bt;
    static const Registry nodes = tank_nodes();
    // Every file that it includes has the same bytes.
    const auto read = [&](const std::string&) {
        return std::string(reinterpret_cast<const char*>(data), size);
    };
    try {
        Blackboard board;
        Tree tree(build_tree(XmlDocument("fuzz.xml", read), nodes, board));
        for (int turn = 0; turn < 5; ++turn) tree.tick();
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
