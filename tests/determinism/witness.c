/* A bot whose every order comes from a digest of all that it has been told, so the battle's hash also covers
 * what the referee leaves out of it: set-ups, events, messages and gun heat. It is built against ABI version
 * 1, and so reads only the fields and events that version has. */
#include <tankyard/abi.h>

static uint64_t digest = 0xcbf29ce484222325U;
static int32_t target;

static void absorb(const void* bytes, size_t from, size_t to) {
    for (; from < to; ++from) digest = (digest ^ ((const unsigned char*)bytes)[from]) * 0x100000001b3U;
}

/* From -1 to 1. */
static double drawn(void) {
    absorb("draw", 0, 4);
    return (double)(digest >> 44U) / (1U << 19U) - 1;
}

static void absorb_packet(const TankyardPacket* packet, size_t known_size, uint32_t last_kind) {
    const TankyardRecord* record = NULL;
    absorb(packet, sizeof *packet, known_size);
    while ((record = tankyard_next(packet, record))) {
        if (record->kind <= last_kind) absorb(record, 0, record->size);
        if (record->kind == TANKYARD_EVENT_SCAN) target = ((const TankyardScanEvent*)record)->tank;
    }
}

static void* create(const TankyardSetup* setup, TankyardOutbox* outbox) {
    (void)outbox;
    absorb_packet(&setup->packet, offsetof(TankyardSetup, wants), TANKYARD_SETUP_PARAMETER);
    return NULL;
}

static void tell_teammates(TankyardOutbox* outbox) {
    size_t offset = sizeof(TankyardMessage);
    TankyardMessage* message =
        tankyard_add(outbox, TANKYARD_OUTPUT_MESSAGE, offset, tankyard_span_room(sizeof digest));
    message->tank = drawn() < 0 ? -1 : target;
    message->bytes = tankyard_put(message, &offset, &digest, sizeof digest);
}

static void turn(void* bot, const TankyardObservation* seen, TankyardOrders* orders, TankyardOutbox* outbox) {
    (void)bot;
    absorb_packet(&seen->packet, sizeof *seen, TANKYARD_EVENT_BATTLE_ENDED);
    orders->given = (uint32_t)(digest >> 32U) & (2U * TANKYARD_ORDER_LAUNCH - 1);
    orders->distance = 30 + 60 * drawn();
    orders->body_turn = drawn();
    orders->gun_turn = drawn();
    orders->radar_turn = 1 + drawn();
    orders->max_speed = 7 + 2 * drawn();
    orders->max_turn_rate = drawn();
    orders->fire_power = 2 + 2 * drawn();
    orders->launch_target = target;
    orders->guidance = (uint32_t)(digest % 3);
    orders->steady = (uint32_t)(digest >> 20U) & 7U;
    if (seen->teammates_alive > 0 && drawn() > 0) tell_teammates(outbox);
}

const TankyardPlugin* tankyard_plugin(void) {
    static const TankyardPlugin plugin = {sizeof plugin, TANKYARD_ABI_VERSION, create, turn, NULL};
    return &plugin;
}
