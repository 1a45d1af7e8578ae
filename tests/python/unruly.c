/* An opponent that spins and fires. In about one round in three it also does, on turn 20, what its parameter
 * `act` names. */
#include <stdio.h>
#include <stdlib.h>
#include <tankyard/abi.h>
#include <time.h>

static char act[16];

static void* create(const TankyardSetup* setup, TankyardOutbox* outbox) {
    const TankyardRecord* record = NULL;
    size_t offset = sizeof(TankyardParameter);
    TankyardParameter* declared =
        tankyard_add(outbox, TANKYARD_OUTPUT_PARAMETER, offset, tankyard_span_room(3));
    if (declared) declared->name = tankyard_put(declared, &offset, "act", 3);
    while ((record = tankyard_next(&setup->packet, record))) {
        if (record->kind == TANKYARD_SETUP_PARAMETER)
            snprintf(act, sizeof act, "%s", tankyard_text(record, ((const TankyardNamedText*)record)->text));
    }
    return NULL;
}

static int is(const char* name) {
    return strcmp(act, name) == 0;
}

static void turn(void* bot, const TankyardObservation* seen, TankyardOrders* orders, TankyardOutbox* outbox) {
    (void)bot;
    orders->given = TANKYARD_ORDER_GUN_TURN | TANKYARD_ORDER_FIRE;
    orders->gun_turn = 0.1;
    orders->fire_power = 3;
    if (is("unsteady")) orders->gun_turn += (double)(clock() % 100000) * 1e-7;
    if (is("noise")) {
        srand(1);
        printf("noise %d\n", rand());
    }
    if (is("file") && !fopen("/etc/passwd", "r")) abort();
    if (seen->turn != 20 || (int)seen->x % 3 != 0) return;
    if (is("crash") || is("unsteady")) abort();
    if (is("error")) tankyard_add_text(outbox, TANKYARD_OUTPUT_ERROR, "gave up", 7);
    while (is("loop")) clock();
}

const TankyardPlugin* tankyard_plugin(void) {
    static const TankyardPlugin plugin = {sizeof plugin, TANKYARD_ABI_VERSION, create, turn, NULL};
    return &plugin;
}
