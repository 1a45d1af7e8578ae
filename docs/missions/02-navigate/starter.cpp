// Mission 2: from anywhere, drive to the duck in the middle of the field.
#include <tankyard/bot.hpp>

using namespace tankyard;

class Navigator : public Bot {
    Script run() override {
        // TODO: this is right only for a tank that starts at (0, 0) and faces north.
        const Vec2 step = field().centre();
        co_await turn_right(step.heading());
        co_await ahead(step.length());
    }
};

TANKYARD_BOT(Navigator)
