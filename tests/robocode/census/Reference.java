import java.io.BufferedReader;
import java.io.File;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import robocode.control.BattleSpecification;
import robocode.control.BattlefieldSpecification;
import robocode.control.RobocodeEngine;
import robocode.control.RobotSetup;
import robocode.control.RobotSpecification;
import robocode.control.events.BattleAdaptor;
import robocode.control.events.BattleCompletedEvent;
import robocode.control.events.TurnEndedEvent;
import robocode.control.snapshot.IRobotSnapshot;

/**
 * Plays duels in Robocode itself. The argument is its home folder. Each line of input is "FIRST SECOND ROUNDS", with
 * robots named as their jars are, and perhaps "X Y HEADING" for each. Each line of output starts with its kind.
 */
public class Reference extends BattleAdaptor {
    private final PrintStream out = System.out;
    private boolean tracing;

    @Override public void onTurnEnded(TurnEndedEvent event) {
        IRobotSnapshot[] robots = event.getTurnSnapshot().getRobots();
        String printed = robots[0].getOutputStreamSnapshot();
        if (!printed.isEmpty()) printed.lines().limit(100).forEach(line -> out.println("printed " + line));
        for (int tank = 0; tracing && tank < robots.length; tank++) {
            IRobotSnapshot robot = robots[tank];
            out.println("turn " + event.getTurnSnapshot().getTurn() + " " + tank + " " + robot.getX() + " "
                    + robot.getY() + " " + robot.getEnergy());
        }
    }

    @Override public void onBattleCompleted(BattleCompletedEvent event) {
        var results = event.getIndexedResults();
        out.println("scores " + results[0].getScore() + " " + results[1].getScore());
    }

    private void play(RobocodeEngine engine, String[] words) {
        List<RobotSpecification> robots = new ArrayList<>();
        for (int side = 0; side < 2; side++) {
            for (RobotSpecification known : engine.getLocalRepository()) {
                boolean named = known.getNameAndVersion().replace(' ', '_').replace("*", "").equals(words[side]);
                if (!named) continue;
                robots.addAll(List.of(engine.getLocalRepository(known.getNameAndVersion())));
                break;
            }
            if (robots.size() <= side) return;
        }
        tracing = words.length > 3;
        RobotSetup[] starts = new RobotSetup[robots.size()];
        for (int tank = 0; tracing && tank < 2; tank++) {
            starts[tank] = new RobotSetup(Double.valueOf(words[3 + 3 * tank]), Double.valueOf(words[4 + 3 * tank]),
                    Double.valueOf(words[5 + 3 * tank]));
        }
        BattlefieldSpecification field = new BattlefieldSpecification(800, 600);
        RobotSpecification[] lineup = robots.toArray(new RobotSpecification[0]);
        int rounds = Integer.parseInt(words[2]);
        engine.runBattle(tracing ? new BattleSpecification(field, rounds, 450, 0.1, 100, false, lineup, starts)
                : new BattleSpecification(rounds, field, lineup), true);
    }

    public static void main(String[] arguments) throws Exception {
        Reference reference = new Reference();
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        var system = (com.sun.management.OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        RobocodeEngine.setLogMessagesEnabled(false);
        RobocodeEngine engine = new RobocodeEngine(new File(arguments[0]));
        engine.addBattleListener(reference);
        for (String line; (line = input.readLine()) != null; ) {
            long start = system.getProcessCpuTime();
            reference.play(engine, line.split(" "));
            reference.out.println("seconds " + (system.getProcessCpuTime() - start) / 1e9);
        }
        System.exit(0);
    }
}
