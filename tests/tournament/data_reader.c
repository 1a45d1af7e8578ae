/* Turns its gun at the rate that the digit in its data folder's file `rate` gives, which it reads anew for
 * each battle. With a file `writes` there, it also tries to make a folder, which the sandbox forbids. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <tankyard/abi.h>

static int first_byte(const TankyardText* folder, const char* name) {
    char path[4200];
    snprintf(path, sizeof path, "%s/%s", tankyard_text(&folder->record, folder->text), name);
    FILE* file = fopen(path, "r");
    if (!file) return 0;
    const int byte = fgetc(file);
    fclose(file);
    return byte;
}

typedef struct {
    int rate;
    int writes;
} Bot;

static void* create(const TankyardSetup* setup, TankyardOutbox* outbox) {
    Bot* bot = calloc(1, sizeof *bot);
    const TankyardRecord* record = NULL;
    (void)outbox;
    while ((record = tankyard_next(&setup->packet, record))) {
        if (record->kind != TANKYARD_SETUP_DATA_FOLDER) continue;
        bot->rate = first_byte((const TankyardText*)record, "rate") - '0';
        bot->writes = first_byte((const TankyardText*)record, "writes");
    }
    return bot;
}

static void turn(void* own, const TankyardObservation* seen, TankyardOrders* orders, TankyardOutbox* outbox) {
    const Bot* bot = own;
    (void)seen;
    (void)outbox;
    if (bot->writes) mkdir("", 0700);
    orders->given = TANKYARD_ORDER_GUN_TURN | TANKYARD_ORDER_FIRE;
    orders->gun_turn = 0.01 * bot->rate;
    orders->fire_power = 3;
}

const TankyardPlugin* tankyard_plugin(void) {
    static const TankyardPlugin plugin = {sizeof plugin, TANKYARD_ABI_VERSION, create, turn, free};
    return &plugin;
}
