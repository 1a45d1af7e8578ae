package tankyard;

import java.util.ArrayList;
import java.util.List;
import net.sf.robocode.peer.BulletCommand;
import net.sf.robocode.peer.BulletStatus;
import robocode.Bullet;
import robocode.Rules;
import robocode.util.Utils;

/** The robot's bullets in one round. The referee reports only where each starts and ends; Robocode, every step. */
final class Bullets {
    private static final class Flight {
        /** The referee's number for it, and Robocode's. */
        int id, robotsId;
        double x, y, stepX, stepY;
        String victim;
        boolean ended;
    }

    private final Setup setup;
    private final List<Flight> flights = new ArrayList<>();
    private int orderedId;

    Bullets(Setup setup) {
        this.setup = setup;
    }

    /** `packet` is the observation that the robot is answering. */
    void order(BulletCommand shot, Observation seen, Request packet, Reply reply) {
        orderedId = shot.getBulletId();
        reply.order(Abi.ORDER_FIRE, 56, shot.getPower());
        if (!shot.isFireAssistValid()) return;
        for (int record = packet.firstRecord(); record < packet.end(); record = packet.recordAfter(record)) {
            if (packet.kindOf(record) != Abi.SCAN) continue;
            double angle = Utils.normalAbsoluteAngle(seen.bodyHeading + packet.doubleAt(record + 32));
            if (angle == shot.getFireAssistAngle()) {
                reply.orderWord(Abi.ORDER_AIMED_SHOT, 72, packet.intAt(record + 8));
            }
        }
    }

    /** Moves them all on by a turn. Call it before the turn's other events, as a bullet may end as it leaves. */
    void advance(Request packet) {
        for (int record = packet.firstRecord(); record < packet.end(); record = packet.recordAfter(record)) {
            if (packet.kindOf(record) != Abi.FIRED) continue;
            Flight flight = new Flight();
            double heading = packet.doubleAt(record + 40);
            double speed = Rules.getBulletSpeed(packet.doubleAt(record + 48));
            flight.id = packet.intAt(record + 8);
            flight.robotsId = orderedId;
            flight.x = packet.doubleAt(record + 24);
            flight.y = packet.doubleAt(record + 32);
            flight.stepX = speed * Math.sin(heading);
            flight.stepY = speed * Math.cos(heading);
            flights.add(flight);
        }
        for (Flight flight : flights) {
            flight.x += flight.stepX;
            flight.y += flight.stepY;
        }
    }

    /** The TankyardBullet at `offset`, which has just ended. Robocode puts two that meet a step back. */
    Bullet ended(Request packet, int offset, String victim, boolean stepBack) {
        int id = packet.intAt(offset), owner = packet.intAt(offset + 4);
        double x = packet.doubleAt(offset + 16), y = packet.doubleAt(offset + 24);
        double heading = packet.doubleAt(offset + 32), power = packet.doubleAt(offset + 40);
        if (stepBack) {
            x -= Rules.getBulletSpeed(power) * Math.sin(heading);
            y -= Rules.getBulletSpeed(power) * Math.cos(heading);
        }
        // Bullets are equal if their ids are, so others' get ids that none of the robot's has.
        int robotsId = -(id * setup.names.length + owner);
        for (Flight flight : flights) {
            if (owner != setup.id || flight.id != id) continue;
            robotsId = flight.robotsId;
            flight.x = x;
            flight.y = y;
            flight.victim = victim;
            flight.ended = true;
        }
        return new Bullet(heading, x, y, power, setup.names[owner], victim, false, robotsId);
    }

    /** Also forgets those that have ended. */
    List<BulletStatus> takeStatuses() {
        List<BulletStatus> statuses = new ArrayList<>(flights.size());
        for (int index = flights.size() - 1; index >= 0; index--) {
            Flight flight = flights.get(index);
            statuses.add(new BulletStatus(flight.robotsId, flight.x, flight.y, flight.victim, !flight.ended));
            if (flight.ended) flights.remove(index);
        }
        return statuses;
    }
}
