package ours;

import java.awt.Graphics2D;
import java.lang.reflect.Field;
import java.time.Instant;
import robocode.AdvancedRobot;
import robocode.Condition;
import robocode.RoundEndedEvent;
import robocode.ScannedRobotEvent;
import robocode.util.Utils;

/** Shoots what it sees, and makes the mistake that its version names. */
public class Careless extends AdvancedRobot {
    private String mistake;
    private boolean hasThrown;

    @Override public void run() {
        mistake = getName().split(" ")[1];
        addCustomEvent(new Condition() {
            @Override public boolean test() {
                if (mistake.equals("condition") && getTime() == 80) ahead(10);
                if (mistake.equals("victory") && getOthers() == 0) throw new IllegalStateException("no enemy");
                return false;
            }
        });
        // It logs one clock and steers by another.
        out.println("started at " + Instant.now());
        setAhead(Math.random() * 20 + System.nanoTime() / 100_000 % 7);
        while (true) turnGunRight(10 * Math.random());
    }

    @Override public void onScannedRobot(ScannedRobotEvent event) {
        String name = event.getName();
        if (mistake.equals("name")) name.substring(name.indexOf('.'), name.indexOf(' '));
        if (mistake.equals("handler") && !hasThrown) {
            hasThrown = true;
            askAsLaterRobocodesDo();
            throw new IllegalStateException("oops");
        }
        setTurnGunRight(Utils.normalRelativeAngleDegrees(getHeading() + event.getBearing() - getGunHeading()));
        setFire(3);
    }

    @Override public void onRoundEnded(RoundEndedEvent event) {
        if (mistake.equals("error")) throw new StackOverflowError("too deep");
    }

    @Override public void onPaint(Graphics2D graphics) {
        graphics.drawString("at " + System.nanoTime(), (float) Math.random(), 0);
        setMaxVelocity(1);
        setFire(1);
        execute();
    }

    /** From 1.9.4.1 on, Robocode asks this whenever a handler throws. Debian's does not. */
    private void askAsLaterRobocodesDo() {
        try {
            Field peer = robocode._RobotBase.class.getDeclaredField("peer");
            Field item = Class.forName("net.sf.robocode.host.proxies.HostingRobotProxy")
                    .getDeclaredField("robotSpecification");
            peer.setAccessible(true);
            item.setAccessible(true);
            item.getType().getMethod("isDevelopmentVersion").invoke(item.get(peer.get(this)));
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }
}
