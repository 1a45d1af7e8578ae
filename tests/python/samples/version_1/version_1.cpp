// Written by tankyard.export(), which replaces this file for as long as this line is here.
#include <tankyard/learn/policy_bot.hpp>

using namespace tankyard::learn;

constexpr Controls controls{.version = 1,
                            .actions = Actions::multi_discrete,
                            .radar = Radar::manual,
                            .gun = Gun::track,
                            .repeat = 2,
                            .enemies = 1};

class Learner : public PolicyBot {
public:
    Learner() : PolicyBot(controls) {}
};

TANKYARD_BOT(Learner)
