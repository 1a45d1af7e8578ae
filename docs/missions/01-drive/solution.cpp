// Mission 1: drive to the duck, and bump it.
#include <tankyard/bot.hpp>

using namespace tankyard;

class Driver : public Bot {
    Script run() override {
        co_await ahead(400);
        co_await turn_right(90_deg);
        co_await ahead(500);
    }
};

TANKYARD_BOT(Driver)
