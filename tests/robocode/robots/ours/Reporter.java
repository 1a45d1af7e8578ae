package ours;

import java.awt.Color;
import java.awt.Graphics2D;
import robocode.AdvancedRobot;
import robocode.BattleEndedEvent;
import robocode.Bullet;
import robocode.BulletHitEvent;
import robocode.Condition;
import robocode.CustomEvent;
import robocode.RoundEndedEvent;
import robocode.ScannedRobotEvent;
import robocode.WinEvent;

/** Shoots straight ahead, and says what it is told. */
public class Reporter extends AdvancedRobot {
    private Bullet first;

    @Override public void run() {
        setBodyColor(Color.RED);
        addCustomEvent(new Condition("third", 5) {
            @Override public boolean test() {
                return getTime() == 3;
            }
        });
        while (true) {
            Bullet bullet = setFireBullet(3);
            if (first == null) first = bullet;
            if (getTime() == 32) out.println("flying " + first.isActive() + " at " + first.getY());
            scan();
        }
    }

    @Override public void onScannedRobot(ScannedRobotEvent event) {
        if (getTime() == 3) out.println("scanned " + event.getName() + " at " + event.getDistance());
    }

    @Override public void onCustomEvent(CustomEvent event) {
        out.println("custom " + event.getCondition().getName());
    }

    @Override public void onBulletHit(BulletHitEvent event) {
        if (event.getBullet().equals(first)) out.println("hit " + first.getVictim() + ", flying " + first.isActive());
    }

    @Override public void onRoundEnded(RoundEndedEvent event) {
        out.println("round ended");
    }

    @Override public void onWin(WinEvent event) {
        long start = getTime();
        turnRight(95);
        out.println("danced for " + (getTime() - start));
    }

    @Override public void onBattleEnded(BattleEndedEvent event) {
        out.println("battle ended with " + event.getResults().getFirsts());
    }

    @Override public void onPaint(Graphics2D graphics) {
        graphics.setColor(Color.GREEN);
        graphics.translate(100, 0);
        graphics.fillOval(40, 50, 20, 20);
        graphics.drawString("painted by Reporter", 10, 10);
    }
}
