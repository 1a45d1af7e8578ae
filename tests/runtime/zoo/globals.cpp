// Steers by every kind of global, so any sharing between copies or battles changes its course. Built with
// default visibility, as by a plain `g++ -shared`.
#include <cstdlib>
#include <tankyard/bot.hpp>

using namespace tankyard;

inline int next_ticket() {
    static int tickets = 0;
    return ++tickets;
}

struct Globals : Bot {
    static inline int turns = 0;
    const bool pinned = parameter("pinned", false);

    void on_turn() override {
        if (++turns == 1) {
            const std::string first_rand = std::to_string(std::rand());
            log("first ", next_ticket(), ' ', first_rand, ' ', ::random(), ' ', lrand48());
        }
        // An object like this keeps a plugin from ever being unloaded.
        if (pinned) {
            thread_local std::string pin;
            pin = "pinned";
        }
        turn_right(degrees((turns + next_ticket() + std::rand() % 7) % 11 - 5));
        ahead(100 * drand48());
        turn_gun(20_deg);
    }
    void on_scan(const Scan&) override { fire(3); }
};

TANKYARD_BOT(Globals)
