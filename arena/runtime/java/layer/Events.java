package tankyard;

import java.util.ArrayList;
import java.util.List;
import robocode.BattleEndedEvent;
import robocode.BattleResults;
import robocode.BulletHitBulletEvent;
import robocode.BulletHitEvent;
import robocode.BulletMissedEvent;
import robocode.DeathEvent;
import robocode.Event;
import robocode.HitByBulletEvent;
import robocode.HitRobotEvent;
import robocode.HitWallEvent;
import robocode.RobotDeathEvent;
import robocode.RoundEndedEvent;
import robocode.ScannedRobotEvent;
import robocode.WinEvent;

/** Turns the event records of one battle into Robocode's events. */
final class Events {
    private final Setup setup;
    private final int[] places = new int[3];
    private double score;
    private int totalTurns;

    Events(Setup setup) {
        this.setup = setup;
    }

    /** Call it once for each observation. */
    List<Event> read(Request packet, Observation seen, Bullets bullets) {
        List<Event> events = new ArrayList<>();
        bullets.advance(packet);
        for (int at = packet.firstRecord(); at < packet.end(); at = packet.recordAfter(at)) {
            Event event = switch (packet.kindOf(at)) {
                case Abi.SCAN -> new ScannedRobotEvent(name(packet, at + 8), packet.doubleAt(at + 64),
                        packet.doubleAt(at + 32), packet.doubleAt(at + 40), packet.doubleAt(at + 48),
                        packet.doubleAt(at + 56), false);
                case Abi.TANK_DIED -> new RobotDeathEvent(name(packet, at + 8));
                case Abi.HIT_WALL -> new HitWallEvent(packet.doubleAt(at + 8));
                case Abi.HIT_TANK -> new HitRobotEvent(name(packet, at + 8), packet.doubleAt(at + 16),
                        packet.doubleAt(at + 24), packet.intAt(at + 12) != 0);
                case Abi.BULLET_MISSED -> new BulletMissedEvent(bullets.ended(packet, at + 8, null, false));
                case Abi.BULLET_HIT_BULLET -> new BulletHitBulletEvent(bullets.ended(packet, at + 8, null, true),
                        bullets.ended(packet, at + 56, null, true));
                case Abi.BULLET_HIT -> new BulletHitEvent(name(packet, at + 56), packet.doubleAt(at + 64),
                        bullets.ended(packet, at + 8, name(packet, at + 56), false));
                case Abi.HIT_BY_BULLET -> new HitByBulletEvent(packet.doubleAt(at + 80),
                        bullets.ended(packet, at + 8, setup.name(), false));
                case Abi.DIED -> new DeathEvent();
                case Abi.ROUND_ENDED -> endRound(seen, packet.intAt(at + 8), packet.doubleAt(at + 16));
                case Abi.BATTLE_ENDED -> endBattle();
                // Robocode has no event for these, or another class makes it.
                case Abi.ROUND_STARTED, Abi.MISSILE_SCAN, Abi.FIRED, Abi.MESSAGE -> null;
                default -> null;
            };
            if (event != null) events.add(event);
            if (event instanceof RoundEndedEvent && seen.alive) events.add(new WinEvent());
        }
        return events;
    }

    private String name(Request packet, int offset) {
        return setup.names[packet.intAt(offset)];
    }

    private Event endRound(Observation seen, int place, double roundScore) {
        if (place >= 1 && place <= places.length) places[place - 1]++;
        score += roundScore;
        totalTurns += seen.turn;
        return new RoundEndedEvent(seen.round, seen.turn, totalTurns);
    }

    /** A tank is told neither its rank nor the parts of its score. */
    private Event endBattle() {
        return new BattleEndedEvent(false,
                new BattleResults(setup.name(), 0, score, 0, 0, 0, 0, 0, 0, places[0], places[1], places[2]));
    }
}
