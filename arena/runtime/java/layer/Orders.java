package tankyard;

import net.sf.robocode.peer.ExecCommands;

/** Between Robocode's commands, which restate everything each turn, and orders, which give what has changed. */
final class Orders {
    private Orders() {}

    static void write(ExecCommands commands, Observation seen, Reply reply) {
        change(reply, Abi.ORDER_DISTANCE, 8, commands.getDistanceRemaining(), seen.distance);
        change(reply, Abi.ORDER_BODY_TURN, 16, commands.getBodyTurnRemaining(), seen.bodyTurn);
        change(reply, Abi.ORDER_GUN_TURN, 24, commands.getGunTurnRemaining(), seen.gunTurn);
        change(reply, Abi.ORDER_RADAR_TURN, 32, commands.getRadarTurnRemaining(), seen.radarTurn);
        change(reply, Abi.ORDER_MAX_SPEED, 40, commands.getMaxVelocity(), seen.maxSpeed);
        change(reply, Abi.ORDER_MAX_TURN_RATE, 48, commands.getMaxTurnRate(), seen.maxTurnRate);
        if (commands.isScan()) reply.order(Abi.ORDER_SCAN);

        // In Robocode a part that was told to turn by NaN does not turn, even to hold steady.
        int steady = 0;
        if (!Double.isNaN(commands.getGunTurnRemaining()) && commands.isAdjustGunForBodyTurn()) {
            steady |= Abi.GUN_ON_BODY;
        }
        if (!Double.isNaN(commands.getRadarTurnRemaining())) {
            if (commands.isAdjustRadarForGunTurn()) steady |= Abi.RADAR_ON_GUN;
            if (commands.isAdjustRadarForBodyTurn()) steady |= Abi.RADAR_ON_BODY;
        }
        if (steady != seen.steady) reply.orderWord(Abi.ORDER_STEADY, 80, steady);
    }

    /** The commands that the robot starts its next turn from. A turn of NaN stays NaN, as in Robocode. */
    static ExecCommands remaining(ExecCommands given, Observation seen) {
        ExecCommands next = new ExecCommands(given, false);
        next.setDistanceRemaining(seen.distance);
        if (!Double.isNaN(given.getBodyTurnRemaining())) next.setBodyTurnRemaining(seen.bodyTurn);
        if (!Double.isNaN(given.getGunTurnRemaining())) next.setGunTurnRemaining(seen.gunTurn);
        if (!Double.isNaN(given.getRadarTurnRemaining())) next.setRadarTurnRemaining(seen.radarTurn);
        return next;
    }

    /** NaN stops a move in Robocode, whereas the referee would ignore it. */
    private static void change(Reply reply, int bit, int field, double wanted, double current) {
        if (wanted != current) reply.order(bit, field, Double.isNaN(wanted) ? 0 : wanted);
    }
}
