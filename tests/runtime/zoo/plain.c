/* A bot in plain C, which spins and fires at what it sees. Each macro below breaks it in one way. */
#include <fcntl.h>
#include <tankyard/abi.h>

#ifndef VERSION
#define VERSION TANKYARD_ABI_VERSION
#endif

#ifdef WRITE_WHILE_LOADING
__attribute__((constructor)) static void write_while_loading(void) {
    open(WRITE_WHILE_LOADING, O_WRONLY | O_CREAT, 0600);
}
#endif

static void* create(const TankyardSetup* setup, TankyardOutbox* outbox) {
    (void)setup;
    (void)outbox;
    return NULL;
}

static void turn(void* bot, const TankyardObservation* seen, TankyardOrders* orders, TankyardOutbox* outbox) {
    const TankyardRecord* event = NULL;
    (void)bot;
    (void)outbox;
    orders->given = TANKYARD_ORDER_GUN_TURN;
    orders->gun_turn = 0.1;
    orders->fire_power = 1;
    while ((event = tankyard_next(&seen->packet, event))) {
        if (event->kind == TANKYARD_EVENT_SCAN) orders->given |= TANKYARD_ORDER_FIRE;
    }
#ifdef ALSO
    ALSO;
#endif
}

const TankyardPlugin* tankyard_plugin(void) {
    static const TankyardPlugin plugin = {sizeof plugin, VERSION, create, turn, NULL};
    return &plugin;
}
