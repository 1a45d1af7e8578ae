/* Frozen with ABI version 1: never change this file or the header beside it. It reads most of what that
 * version sends, and lets it steer, so a field that moves changes the battle. */
#include <tankyard/abi.h>

static double middle_x;
static double whim;

static void* create(const TankyardSetup* setup, TankyardOutbox* outbox) {
    middle_x = setup->field_width / 2 + setup->id + setup->rounds;
    whim = (double)(setup->random_state[0] % 50) + setup->gun_cooling;
    tankyard_add_text(outbox, TANKYARD_OUTPUT_LOG, "reporting", 9);
    return NULL;
}

static void turn(void* bot, const TankyardObservation* seen, TankyardOrders* orders, TankyardOutbox* outbox) {
    const TankyardRecord* event = NULL;
    (void)bot;
    (void)outbox;
    orders->given = TANKYARD_ORDER_DISTANCE | TANKYARD_ORDER_BODY_TURN | TANKYARD_ORDER_RADAR_TURN |
                    TANKYARD_ORDER_STEADY;
    orders->distance = seen->x < middle_x ? whim + seen->energy : -whim - seen->round;
    orders->body_turn = 0.03 + seen->speed / 1000;
    orders->radar_turn = 1;
    orders->steady = TANKYARD_STEADY_GUN_ON_BODY;
    while ((event = tankyard_next(&seen->packet, event))) {
        if (event->kind == TANKYARD_EVENT_SCAN) {
            const TankyardScanEvent* scan = (const TankyardScanEvent*)event;
            orders->given |= TANKYARD_ORDER_GUN_TURN | TANKYARD_ORDER_FIRE;
            orders->gun_turn = seen->body_heading + scan->bearing - seen->gun_heading;
            orders->fire_power = 400 / scan->distance;
        } else if (event->kind == TANKYARD_EVENT_HIT_BY_BULLET) {
            whim += ((const TankyardBulletEvent*)event)->bullet.power;
        } else if (event->kind == TANKYARD_EVENT_HIT_WALL) {
            whim += ((const TankyardHitWallEvent*)event)->bearing;
        } else if (event->kind == TANKYARD_EVENT_HIT_TANK) {
            whim += ((const TankyardHitTankEvent*)event)->my_fault;
        } else if (event->kind == TANKYARD_EVENT_ROUND_ENDED) {
            whim += ((const TankyardRoundEndedEvent*)event)->place;
        }
    }
}

const TankyardPlugin* tankyard_plugin(void) {
    static const TankyardPlugin plugin = {sizeof plugin, TANKYARD_ABI_VERSION, create, turn, NULL};
    return &plugin;
}
