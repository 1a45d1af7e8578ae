#pragma once

#include <tankyard/testing.hpp>

#include "harness/catch.hpp"

using namespace tankyard;

template <class Class>
testing::Rig rig_for(testing::Setup setup = {}) {
    return testing::Rig(std::move(setup), testing::plugin_of<Class>());
}

inline auto about(double value, double margin = 1e-9) {
    return Approx(value).margin(margin).epsilon(0);
}

using Lines = std::vector<std::string>;
