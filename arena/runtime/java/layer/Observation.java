package tankyard;

import net.sf.robocode.security.HiddenAccess;
import robocode.RobotStatus;
import robocode.Rules;

/** The tank's own state, from a TankyardObservation. */
final class Observation {
    int round, turn, others, steady;
    boolean alive, roundOver;
    double x, y, speed, bodyHeading, gunHeading, radarHeading, energy, gunHeat;
    double distance, bodyTurn, gunTurn, radarTurn, maxSpeed, maxTurnRate;

    void read(Request packet) {
        round = packet.intAt(8) - 1;
        turn = packet.intAt(12);
        others = packet.intAt(16) + packet.intAt(20);
        alive = (packet.intAt(24) & 1) != 0;
        steady = packet.intAt(28);
        x = packet.doubleAt(32);
        y = packet.doubleAt(40);
        speed = packet.doubleAt(48);
        bodyHeading = packet.doubleAt(56);
        gunHeading = packet.doubleAt(64);
        radarHeading = packet.doubleAt(72);
        energy = packet.doubleAt(80);
        gunHeat = packet.doubleAt(88);
        distance = packet.doubleAt(96);
        bodyTurn = packet.doubleAt(104);
        gunTurn = packet.doubleAt(112);
        radarTurn = packet.doubleAt(120);
        maxSpeed = packet.doubleAt(128);
        maxTurnRate = packet.doubleAt(136);
        roundOver = packet.has(Abi.ROUND_ENDED);
    }

    /** A turn after the round is decided: time passes and the given moves run down, but the tank stays put. */
    void passIdleTurn(double orderedDistance, double orderedBody, double orderedGun, double orderedRadar) {
        turn++;
        speed = 0;
        distance = lessened(orderedDistance, Rules.MAX_VELOCITY);
        bodyTurn = lessened(orderedBody, Rules.MAX_TURN_RATE_RADIANS);
        gunTurn = lessened(orderedGun, Rules.GUN_TURN_RATE_RADIANS);
        radarTurn = lessened(orderedRadar, Rules.RADAR_TURN_RATE_RADIANS);
    }

    RobotStatus status(int rounds) {
        return HiddenAccess.createStatus(energy, x, y, bodyHeading, gunHeading, radarHeading, speed, bodyTurn,
                radarTurn, gunTurn, distance, gunHeat, others, 0, round, rounds, turn);
    }

    private static double lessened(double remaining, double step) {
        return Math.abs(remaining) > step ? remaining - Math.copySign(step, remaining) : 0;
    }
}
