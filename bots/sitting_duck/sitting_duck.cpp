// Does nothing: a target to practise on.
#include <tankyard/bot.hpp>

using namespace tankyard;

class SittingDuck : public Bot {
public:
    SittingDuck() { set_colours({.body = colours::yellow, .gun = colours::orange}); }
};

TANKYARD_BOT(SittingDuck)
