/* Logs and shows things on every turn, and counts its battles in saved.bin. */
#include <stdio.h>
#include <tankyard/abi.h>

static void show(TankyardOutbox* outbox, const char* name, const char* text) {
    size_t offset = sizeof(TankyardNamedText);
    const size_t room = tankyard_span_room(strlen(name)) + tankyard_span_room(strlen(text));
    TankyardNamedText* value = tankyard_add(outbox, TANKYARD_OUTPUT_VALUE, offset, room);
    if (!value) return;
    value->name = tankyard_put(value, &offset, name, strlen(name));
    value->text = tankyard_put(value, &offset, text, strlen(text));
}

static int battles_so_far(const TankyardSetup* setup) {
    const TankyardRecord* record = NULL;
    int battles = 0;
    while ((record = tankyard_next(&setup->packet, record))) {
        char path[4096];
        if (record->kind != TANKYARD_SETUP_DATA_FOLDER) continue;
        snprintf(path, sizeof path, "%s/saved.bin",
                 tankyard_text(record, ((const TankyardText*)record)->text));
        FILE* file = fopen(path, "r");
        if (!file) continue;
        battles = fgetc(file) - '0';
        fclose(file);
    }
    return battles;
}

static void* create(const TankyardSetup* setup, TankyardOutbox* outbox) {
    size_t offset = sizeof(TankyardParameter);
    TankyardParameter* mood = tankyard_add(outbox, TANKYARD_OUTPUT_PARAMETER, offset, tankyard_span_room(4));
    if (mood) mood->name = tankyard_put(mood, &offset, "mood", 4);
    const char count = (char)('1' + battles_so_far(setup));
    tankyard_add_text(outbox, TANKYARD_OUTPUT_SAVE, &count, 1);
    return NULL;
}

static void turn(void* bot, const TankyardObservation* seen, TankyardOrders* orders, TankyardOutbox* outbox) {
    char text[2048];
    (void)bot;
    (void)orders;
    snprintf(text, sizeof text, "=say \"%d\", %01500d end", seen->turn, 0);
    tankyard_add_text(outbox, TANKYARD_OUTPUT_LOG, text, strlen(text));
    snprintf(text, sizeof text, "%g\xc2\xb0", -0.5 * seen->turn);
    show(outbox, "lean", text);
    if (seen->turn == 3) show(outbox, "energy", "@high");
}

const TankyardPlugin* tankyard_plugin(void) {
    static const TankyardPlugin plugin = {sizeof plugin, TANKYARD_ABI_VERSION, create, turn, NULL};
    return &plugin;
}
