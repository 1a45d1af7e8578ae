// Mission 2: from anywhere, drive to the duck in the middle of the field.
#include <tankyard/bot.hpp>

using namespace tankyard;

class Navigator : public Bot {
    Script run() override {
        const Vec2 step = field().centre() - position();
        co_await turn_right((step.heading() - heading()).as_bearing());
        co_await ahead(step.length());
    }
};

TANKYARD_BOT(Navigator)
