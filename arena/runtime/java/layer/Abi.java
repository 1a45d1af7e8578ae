package tankyard;

/** The numbers of tankyard/abi.h, and of core/referee/robot_orders.hpp, that the layer uses. */
final class Abi {
    private Abi() {}

    static final int WANTS_LOG = 1, WANTS_VALUES = 2, WANTS_DRAWINGS = 4;
    static final int SETUP_TANK = 0x001;
    static final int GUN_ON_BODY = 1, RADAR_ON_GUN = 2, RADAR_ON_BODY = 4;

    static final int TANK_DIED = 0x102, BULLET_MISSED = 0x103, BULLET_HIT_BULLET = 0x104, BULLET_HIT = 0x105,
            HIT_TANK = 0x106, HIT_WALL = 0x107, HIT_BY_BULLET = 0x108, SCAN = 0x109, FIRED = 0x10b,
            MESSAGE = 0x10c, DIED = 0x10d, ROUND_ENDED = 0x10e, BATTLE_ENDED = 0x10f, ROUND_STARTED = 0x101,
            MISSILE_SCAN = 0x10a;

    static final int ORDERS_BYTES = 96;
    static final int ORDER_DISTANCE = 0x001, ORDER_BODY_TURN = 0x002, ORDER_GUN_TURN = 0x004,
            ORDER_RADAR_TURN = 0x008, ORDER_MAX_SPEED = 0x010, ORDER_MAX_TURN_RATE = 0x020,
            ORDER_STEADY = 0x040, ORDER_FIRE = 0x080, ORDER_SCAN = 0x100, ORDER_AIMED_SHOT = 1 << 30,
            ORDER_DISABLE = 1 << 31;

    static final int OUTPUT_ERROR = 0x201, OUTPUT_DROID = 0x204, OUTPUT_COLOURS = 0x205, OUTPUT_MESSAGE = 0x206,
            OUTPUT_PLAIN_ROBOT = 0x2fe, OUTPUT_LOG = 0x301, OUTPUT_VALUE = 0x302, OUTPUT_DRAWING = 0x303;

    static final int SHAPE_LINE = 0, SHAPE_CIRCLE = 1, SHAPE_RECTANGLE = 2, SHAPE_TEXT = 3;
    static final int MAX_DEBUG_BYTES = 262_144;

    /** Java's 0xAARRGGBB as the ABI's 0xRRGGBBAA. */
    static int colour(int argb) {
        return Integer.rotateLeft(argb, 8);
    }
}
