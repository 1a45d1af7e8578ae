// A tree in a TreeBot, in the SDK's rig.
#pragma once

#include <tankyard/testing.hpp>

#include "stage.hpp"

namespace rigged {

namespace bt = tankyard::bt;
using tankyard::Vec2;

inline std::function<bt::NodePtr(bt::TreeBot&)> make_tested_tree;
inline bool leaf_succeeded = false;

struct TestedBot : bt::TreeBot {
    TestedBot() { set_tree(make_tested_tree(*this)); }
};

inline tankyard::testing::Rig rig_with(std::function<bt::NodePtr(bt::TreeBot&)> make,
                                       const tankyard::testing::Setup& setup = {}) {
    make_tested_tree = std::move(make);
    return tankyard::testing::Rig(setup, tankyard::testing::plugin_of<TestedBot>());
}

/// After each step, `leaf_succeeded` says whether `body` did.
inline tankyard::testing::Rig rig_with_xml(const std::string& body,
                                           const tankyard::testing::Setup& setup = {}) {
    const auto make = [body](bt::TreeBot& bot) {
        const auto note = [](bool value) { return bt::action({}, [value] { leaf_succeeded = value; }); };
        const bt::XmlDocument document("tree.xml", [&](auto&) { return stage::document_of(body); });
        return bt::reactive_sequence(note(false), bt::build_tree(document, bt::tank_nodes(), bot),
                                     note(true));
    };
    return rig_with(make, setup);
}

inline bool succeeds(tankyard::testing::Rig& rig, int turns = 1) {
    rig.step(turns);
    return leaf_succeeded;
}

}  // namespace rigged
