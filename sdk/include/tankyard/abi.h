/* The boundary between the arena and a bot: C99, and the whole specification of a plugin.
 *
 * A plugin exports one function, tankyard_plugin(). All that crosses the boundary is a plain record with no
 * pointers, led by its size. Later versions only append fields and add record kinds, so step through records
 * by their sizes, never by sizeof, and skip the kinds that you do not know.
 *
 * Units: the origin is the bottom-left corner and y points up. Angles are radians, clockwise. A heading is
 * from north, in [0, 2 pi); a bearing is from the receiver's body heading, in [-pi, pi). Text is UTF-8.
 * Colours are 0xRRGGBBAA. A tank's id is its seat, from 0, and holds for the whole battle.
 */
#ifndef TANKYARD_ABI_H
#define TANKYARD_ABI_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The arena loads plugins of this version and of every earlier one. */
#define TANKYARD_ABI_VERSION 1U

/* ---- Records ---- */

/* Leads every record. `size` covers the struct and the bytes of its spans, and is a multiple of 8. */
typedef struct TankyardRecord {
    uint32_t size;
    uint32_t kind;
} TankyardRecord;

/* Bytes inside the record that holds this span; `offset` counts from that record's start. A zero byte, which
 * `length` does not count, follows them. An all-zero span is empty. */
typedef struct TankyardSpan {
    uint32_t offset;
    uint32_t length;
} TankyardSpan;

/* Leads a set-up or an observation: `size` bytes of struct, then `records_size` bytes of records. */
typedef struct TankyardPacket {
    uint32_t size;
    uint32_t records_size;
} TankyardPacket;

/* The debug output that someone is looking at. A bot must play the same whatever these bits say. */
enum {
    TANKYARD_WANTS_LOG = 1,
    TANKYARD_WANTS_VALUES = 2,
    TANKYARD_WANTS_DRAWINGS = 4,
    TANKYARD_WANTS_TREE = 8
};

/* ---- The set-up: arena to bot, once ---- */

enum { TANKYARD_RULES_CLASSIC = 0, TANKYARD_RULES_GUIDED = 1 };

typedef struct TankyardSetup {
    TankyardPacket packet;
    double field_width, field_height;
    double gun_cooling;
    uint64_t random_state[4]; /* Seeds this tank's own stream. Never all zero. */
    int32_t id;
    int32_t tank_count;
    int32_t rounds;
    int32_t inactivity_turns;
    uint32_t rule_set; /* TANKYARD_RULES_* */
    uint32_t wants;    /* TANKYARD_WANTS_* */
} TankyardSetup;

enum {
    TANKYARD_SETUP_TANK = 0x001,        /* TankyardTankInfo: one for each tank, this one too, by id. */
    TANKYARD_SETUP_PARAMETER = 0x002,   /* TankyardNamedText: key and value, as the user typed them. */
    TANKYARD_SETUP_DATA_FOLDER = 0x003, /* TankyardText: the absolute path of NAME.data, if it exists. */
    TANKYARD_SETUP_FILE = 0x004         /* TankyardNamedText: a tree's file, then the files it includes. */
};

typedef struct TankyardTankInfo {
    TankyardRecord record;
    int32_t id;
    int32_t side;      /* Teammates share it. */
    uint32_t leader;   /* 1 for the first member of a team. */
    uint32_t reserved; /* Here and below: zero. */
    TankyardSpan name; /* "#3" and the like for enemies, when names are hidden. */
} TankyardTankInfo;

typedef struct TankyardText {
    TankyardRecord record;
    TankyardSpan text;
} TankyardText;

typedef struct TankyardNamedText {
    TankyardRecord record;
    TankyardSpan name;
    TankyardSpan text;
} TankyardNamedText;

/* ---- The observation: arena to bot, each turn ---- */

/* A steady part keeps its heading when the part beneath it turns. */
enum { TANKYARD_STEADY_GUN_ON_BODY = 1, TANKYARD_STEADY_RADAR_ON_GUN = 2, TANKYARD_STEADY_RADAR_ON_BODY = 4 };

enum {
    TANKYARD_STATE_ALIVE = 1,
    TANKYARD_STATE_OVERSHOOTING = 2, /* Too fast to stop within distance_remaining. */
    TANKYARD_STATE_RAMMED = 4 /* Rammed a tank in its last move, so the body cannot turn in the next. */
};

/* The tank's own state. Its records are the turn's events, in the order of the list below. */
typedef struct TankyardObservation {
    TankyardPacket packet;
    int32_t round; /* From 1. */
    int32_t turn;  /* From 0 in each round. */
    int32_t enemies_alive;
    int32_t teammates_alive;
    uint32_t state;  /* TANKYARD_STATE_* */
    uint32_t steady; /* TANKYARD_STEADY_* */
    double x, y, speed;
    double body_heading, gun_heading, radar_heading;
    double energy, gun_heat;
    double distance_remaining, body_turn_remaining, gun_turn_remaining, radar_turn_remaining;
    double max_speed, max_turn_rate;
} TankyardObservation;

typedef enum TankyardEventKind {
    TANKYARD_EVENT_ROUND_STARTED = 0x101,     /* TankyardRecord, on turn 0. */
    TANKYARD_EVENT_TANK_DIED = 0x102,         /* TankyardTankDiedEvent */
    TANKYARD_EVENT_BULLET_MISSED = 0x103,     /* TankyardBulletEvent */
    TANKYARD_EVENT_BULLET_HIT_BULLET = 0x104, /* TankyardBulletHitBulletEvent */
    TANKYARD_EVENT_BULLET_HIT = 0x105,        /* TankyardBulletEvent */
    TANKYARD_EVENT_HIT_TANK = 0x106,          /* TankyardHitTankEvent, own fault first. */
    TANKYARD_EVENT_HIT_WALL = 0x107,          /* TankyardHitWallEvent */
    TANKYARD_EVENT_HIT_BY_BULLET = 0x108,     /* TankyardBulletEvent */
    TANKYARD_EVENT_SCAN = 0x109,              /* TankyardScanEvent, nearest first. */
    TANKYARD_EVENT_MISSILE_SCAN = 0x10a,      /* TankyardMissileScanEvent, nearest first. */
    TANKYARD_EVENT_FIRED = 0x10b,             /* TankyardBulletEvent: this tank's shot, as it left. */
    TANKYARD_EVENT_MESSAGE = 0x10c,           /* TankyardMessage */
    TANKYARD_EVENT_DIED = 0x10d,              /* TankyardRecord. The next call is at the round's end. */
    TANKYARD_EVENT_ROUND_ENDED = 0x10e,       /* TankyardRoundEndedEvent, to the living and the dead. */
    TANKYARD_EVENT_BATTLE_ENDED = 0x10f       /* TankyardRecord, after the last round's end. */
} TankyardEventKind;

/* A bullet or, under the guided rules, a missile. */
typedef struct TankyardBullet {
    int32_t id; /* Counts its owner's shots in this round, from 1. */
    int32_t owner;
    uint32_t missile; /* 1 for a missile. */
    uint32_t reserved;
    double x, y, heading, power;
} TankyardBullet;

typedef struct TankyardBulletEvent {
    TankyardRecord record;
    TankyardBullet bullet;
    int32_t victim; /* The tank that was hit, or -1. */
    uint32_t reserved;
    double victim_energy; /* After the hit. */
    double damage;
    double bearing; /* For HIT_BY_BULLET: where the bullet came from. */
} TankyardBulletEvent;

typedef struct TankyardBulletHitBulletEvent {
    TankyardRecord record;
    TankyardBullet bullet; /* This tank's. */
    TankyardBullet other;
} TankyardBulletHitBulletEvent;

typedef struct TankyardTankDiedEvent {
    TankyardRecord record;
    int32_t tank;
    uint32_t reserved;
} TankyardTankDiedEvent;

typedef struct TankyardHitTankEvent {
    TankyardRecord record;
    int32_t tank;
    uint32_t my_fault; /* 1 for the rammer. */
    double bearing;
    double energy; /* The other tank's, after the collision. */
} TankyardHitTankEvent;

typedef struct TankyardHitWallEvent {
    TankyardRecord record;
    double bearing;
} TankyardHitWallEvent;

typedef struct TankyardScanEvent {
    TankyardRecord record;
    int32_t tank;
    uint32_t teammate; /* 1 for a tank of this side. */
    double x, y;
    double bearing, distance;
    double heading, speed, energy;
} TankyardScanEvent;

/* An enemy's missile in the radar's beam. */
typedef struct TankyardMissileScanEvent {
    TankyardRecord record;
    TankyardBullet missile;
    double bearing, distance;
    double speed;
} TankyardMissileScanEvent;

/* As an event, `tank` is the sender. As output it is the teammate to reach on the next turn, or -1 for all.
 */
typedef struct TankyardMessage {
    TankyardRecord record;
    int32_t tank;
    uint32_t tag; /* The team's own word for what the bytes are. */
    TankyardSpan bytes;
} TankyardMessage;

typedef struct TankyardRoundEndedEvent {
    TankyardRecord record;
    int32_t place; /* Of this tank's side, from 1; 0 if it forfeited. */
    uint32_t reserved;
    double score; /* This tank's, in this round. */
} TankyardRoundEndedEvent;

/* ---- Orders: bot to arena, each turn ---- */

enum {
    TANKYARD_ORDER_DISTANCE = 0x001,
    TANKYARD_ORDER_BODY_TURN = 0x002,
    TANKYARD_ORDER_GUN_TURN = 0x004,
    TANKYARD_ORDER_RADAR_TURN = 0x008,
    TANKYARD_ORDER_MAX_SPEED = 0x010,
    TANKYARD_ORDER_MAX_TURN_RATE = 0x020,
    TANKYARD_ORDER_STEADY = 0x040,
    TANKYARD_ORDER_FIRE = 0x080,
    TANKYARD_ORDER_SCAN = 0x100,
    TANKYARD_ORDER_LAUNCH = 0x200 /* Guided rules only. */
};

enum { TANKYARD_GUIDANCE_PURSUIT = 0, TANKYARD_GUIDANCE_LEAD = 1, TANKYARD_GUIDANCE_PROPORTIONAL = 2 };

/* Arrives zeroed but for `size`. A field counts only if its bit is set in `given`. Distances and turns may be
 * infinite; NaN is ignored. */
typedef struct TankyardOrders {
    uint32_t size;
    uint32_t given; /* TANKYARD_ORDER_* */
    double distance, body_turn, gun_turn, radar_turn;
    double max_speed, max_turn_rate;
    double fire_power;
    double guidance_gain; /* LAUNCH: pursuit's turn factor or the navigation constant; 0 for the default. */
    int32_t launch_target;
    uint32_t guidance; /* TANKYARD_GUIDANCE_* */
    uint32_t steady;   /* TANKYARD_STEADY_* */
    uint32_t reserved;

    /* An older arena's orders end here, so set these only if `size` covers them. With `sleep` at 1 the bot is
     * not called again until it has an event, or nothing remains of the moves in `sleep_until_done`, if that
     * names any: TANKYARD_ORDER_DISTANCE and the three turns. */
    uint32_t sleep;
    uint32_t sleep_until_done;
} TankyardOrders;

/* ---- Output: bot to arena, in any call ---- */

enum {
    TANKYARD_OUTPUT_ERROR = 0x201, /* TankyardText: the bot cannot go on. A fault, or a refusal to load. */
    TANKYARD_OUTPUT_NO_MEMORY = 0x202, /* TankyardRecord: the same, for want of memory. */
    TANKYARD_OUTPUT_PARAMETER = 0x203, /* TankyardParameter: in create(), one for each that the bot takes. */
    TANKYARD_OUTPUT_DROID = 0x204,     /* TankyardRecord: in create(), trades the radar for energy. */
    TANKYARD_OUTPUT_COLOURS = 0x205,   /* TankyardColours */
    TANKYARD_OUTPUT_MESSAGE = 0x206,   /* TankyardMessage */
    TANKYARD_OUTPUT_SAVE = 0x207,      /* TankyardText: any bytes; the battle's last one is kept. */

    /* Debug output starts here. Send each kind only if `wants` asks for it. */
    TANKYARD_OUTPUT_LOG = 0x301,         /* TankyardText: a line, without its newline. */
    TANKYARD_OUTPUT_VALUE = 0x302,       /* TankyardNamedText: shown until it is replaced. */
    TANKYARD_OUTPUT_DRAWING = 0x303,     /* TankyardDrawing: shown for this turn. */
    TANKYARD_OUTPUT_TREE_NODE = 0x304,   /* TankyardTreeNode: the whole tree in one call, depth first. */
    TANKYARD_OUTPUT_TREE_STATUS = 0x305, /* TankyardText: a TANKYARD_NODE_* byte for each node, this turn. */
    TANKYARD_OUTPUT_TREE_REASON = 0x306, /* TankyardTreeReason: before the statuses of the same turn. */
    TANKYARD_OUTPUT_LOST_ORDERS = 0x307  /* TankyardLostOrders: at the battle's end, with the log. */
};

enum {
    TANKYARD_MAX_MESSAGE_BYTES = 1024,
    TANKYARD_MAX_MESSAGES_PER_TURN = 16,
    TANKYARD_MAX_SAVE_BYTES = 204800,
    TANKYARD_MAX_DEBUG_BYTES = 262144 /* In one call. The rest of the outbox is kept for what affects play. */
};

typedef struct TankyardParameter {
    TankyardRecord record;
    TankyardSpan name;
    TankyardSpan default_value;
    TankyardSpan allowed; /* Completes "must be": "a number from 0.1 to 3". */
    uint32_t refused;     /* 1 if the set-up gave it a value that is not allowed. */
    uint32_t reserved;
} TankyardParameter;

/* A colour of 0 leaves that part to the arena. */
typedef struct TankyardColours {
    TankyardRecord record;
    uint32_t body, gun, radar, bullet, beam;
    uint32_t reserved;
} TankyardColours;

enum {
    TANKYARD_SHAPE_LINE = 0,      /* From (x, y) to (a, b). */
    TANKYARD_SHAPE_CIRCLE = 1,    /* About (x, y), of radius a. */
    TANKYARD_SHAPE_RECTANGLE = 2, /* With opposite corners (x, y) and (a, b). */
    TANKYARD_SHAPE_TEXT = 3       /* At (x, y). */
};

typedef struct TankyardDrawing {
    TankyardRecord record;
    uint16_t shape; /* TANKYARD_SHAPE_* */
    uint16_t filled;
    uint32_t colour;
    float x, y, a, b;
    TankyardSpan text;
} TankyardDrawing;

enum {
    TANKYARD_NODE_IDLE = 0, /* Not ticked this turn. */
    TANKYARD_NODE_RUNNING = 1,
    TANKYARD_NODE_SUCCESS = 2,
    TANKYARD_NODE_FAILURE = 3,
    TANKYARD_NODE_HALTED = 4,
    TANKYARD_NODE_SKIPPED = 5 /* Ticked, but it took no part. */
};

/* A node of depth 0 starts a new tree, which replaces the last. */
typedef struct TankyardTreeNode {
    TankyardRecord record;
    uint32_t depth;
    uint32_t reserved;
    TankyardSpan type;
    TankyardSpan label;
} TankyardTreeNode;

/* Why a node was skipped in this turn, or gave its result without running. */
typedef struct TankyardTreeReason {
    TankyardRecord record;
    uint32_t node; /* Its place in the tree, depth first from 0. */
    uint32_t reserved;
    TankyardSpan text;
} TankyardTreeReason;

/* Orders that one part of a bot replaced in the same turn, each time that it gave them. */
typedef struct TankyardLostOrders {
    TankyardRecord record;
    uint32_t event;  /* The TANKYARD_EVENT_* that was being handled, or 0. */
    uint32_t orders; /* TANKYARD_ORDER_* */
} TankyardLostOrders;

/* The arena's buffer for one call's output. Append to it with tankyard_add(). */
typedef struct TankyardOutbox {
    unsigned char* bytes;
    uint32_t capacity;
    uint32_t used;
} TankyardOutbox;

/* ---- The plugin ---- */

/* Each bot gets a fresh copy of the plugin, globals included, and all its calls come on one thread. Arguments
 * belong to the arena and last only for the call. No exception may leave a call. */
typedef struct TankyardPlugin {
    uint32_t size;        /* sizeof(TankyardPlugin) */
    uint32_t abi_version; /* TANKYARD_ABI_VERSION */

    /* Makes the bot for one battle, or for what is left of it after a fault. The result, which may be null,
     * is passed to the other two. To refuse, add a TANKYARD_OUTPUT_ERROR. */
    void* (*create)(const TankyardSetup* setup, TankyardOutbox* outbox);

    /* Called on each turn of the tank's life unless it sleeps, on the turn of its death, and at each round's
     * end. Orders count only while the tank lives and the round goes on. */
    void (*turn)(void* bot, const TankyardObservation* seen, TankyardOrders* orders, TankyardOutbox* outbox);

    /* May be null. Not called after a fault, nor when the bot's process is about to end anyway. */
    void (*destroy)(void* bot);
} TankyardPlugin;

/* The one symbol to define. Its result must stay valid while the plugin is loaded. */
__attribute__((visibility("default"))) const TankyardPlugin* tankyard_plugin(void);

/* ---- Helpers ---- */

/* NOLINTBEGIN(modernize-use-nullptr): this is C. */

/* The record after `record`, or the first if that is null; null after the last. */
static inline const TankyardRecord* tankyard_next(const TankyardPacket* packet,
                                                  const TankyardRecord* record) {
    const unsigned char* first = (const unsigned char*)packet + packet->size;
    const unsigned char* next = record ? (const unsigned char*)record + record->size : first;
    return next < first + packet->records_size ? (const TankyardRecord*)next : NULL;
}

/* The bytes of one of `record`'s spans, as a C string. */
static inline const char* tankyard_text(const TankyardRecord* record, TankyardSpan span) {
    return span.length ? (const char*)record + span.offset : "";
}

/* The room that `length` bytes of a span take in a record. */
static inline size_t tankyard_span_room(size_t length) {
    return (length + 8U) & ~(size_t)7U;
}

/* Appends a zeroed record: its struct, then `span_room` bytes, the sum of tankyard_span_room() over its
 * spans. Gives null if it does not fit. */
static inline void* tankyard_add(TankyardOutbox* outbox, uint32_t kind, size_t struct_size,
                                 size_t span_room) {
    const size_t size = struct_size + span_room;
    const size_t limit = kind >= TANKYARD_OUTPUT_LOG && outbox->capacity > TANKYARD_MAX_DEBUG_BYTES
                             ? (size_t)TANKYARD_MAX_DEBUG_BYTES
                             : outbox->capacity;
    TankyardRecord* record;
    if (outbox->used > limit || size > limit - outbox->used) return NULL;
    record = (TankyardRecord*)memset(outbox->bytes + outbox->used, 0, size);
    record->size = (uint32_t)size;
    record->kind = kind;
    outbox->used += record->size;
    return record;
}

/* Copies bytes to `*offset` in a new record and moves `*offset`, which starts at the struct's size, on. */
static inline TankyardSpan tankyard_put(void* record, size_t* offset, const void* bytes, size_t length) {
    TankyardSpan span;
    span.offset = (uint32_t)*offset;
    span.length = (uint32_t)length;
    if (length) memcpy((unsigned char*)record + *offset, bytes, length);
    *offset += tankyard_span_room(length);
    return span;
}

/* Appends a TankyardText of the given kind. Gives 0 if it does not fit. */
static inline int tankyard_add_text(TankyardOutbox* outbox, uint32_t kind, const char* text, size_t length) {
    size_t offset = sizeof(TankyardText);
    TankyardText* record = (TankyardText*)tankyard_add(outbox, kind, offset, tankyard_span_room(length));
    if (record) record->text = tankyard_put(record, &offset, text, length);
    return record != NULL;
}

/* NOLINTEND(modernize-use-nullptr) */

#ifdef __cplusplus
}
#endif

#endif
