// Mission 1: drive to the duck, and bump it.
#include <tankyard/bot.hpp>

using namespace tankyard;

class Driver : public Bot {
    Script run() override {
        co_await ahead(400);
        // TODO: turn east, and drive on to the duck.
    }
};

TANKYARD_BOT(Driver)
