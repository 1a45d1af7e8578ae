package tankyard;

import java.util.Arrays;
import net.sf.robocode.host.IHostedThread;
import net.sf.robocode.host.proxies.BasicRobotProxy;
import net.sf.robocode.peer.DebugProperty;
import net.sf.robocode.peer.ExecCommands;
import net.sf.robocode.robotpaint.IGraphicsProxy;
import robocode.robotinterfaces.IBasicRobot;
import robocode.robotinterfaces.IPaintEvents;
import robocode.robotinterfaces.IPaintRobot;

/** What a robot shows in one battle: its colours, printed lines, debug properties and painting. */
final class Display {
    private static final int MAX_LINE = 4096;

    private final Setup setup;
    private final Reply reply;
    private final StringBuilder unfinishedLine = new StringBuilder();
    private int[] colours = new int[5];

    Display(Setup setup, Reply reply) {
        this.setup = setup;
        this.reply = reply;
    }

    void show(ExecCommands commands) {
        showColours(commands);
        print(commands.getOutputText());
        showValues(commands);
        showPainting(commands.getGraphicsCalls());
    }

    /**
     * Calls onPaint, once the turn's orders are in. Watching must not change a battle, so this stays out of the event
     * queue, takes no turn, and uses up none of the robot's random numbers or time.
     */
    void paint(IBasicRobot robot, BasicRobotProxy proxy, ExecCommands commands) {
        if (!(robot instanceof IPaintRobot painter)) return;
        commands.getDebugProperties().clear();
        Chance.Saved saved = Chance.setAside();
        proxy.setTestingCondition(true);
        try {
            IPaintEvents listener = painter.getPaintEventListener();
            if (listener != null) listener.onPaint(proxy.getGraphicsImpl());
        } catch (RuntimeException | Error e) {
            e.printStackTrace(((IHostedThread) proxy).getOut());
        } finally {
            proxy.setTestingCondition(false);
            Chance.restore(saved);
        }
        showValues(commands);
        showPainting(((IGraphicsProxy) proxy.getGraphicsImpl()).readoutQueuedCalls());
    }

    private void showValues(ExecCommands commands) {
        if (!setup.wants(Abi.WANTS_VALUES)) return;
        for (DebugProperty property : commands.getDebugProperties()) {
            String value = property.getValue() == null ? "" : property.getValue();
            reply.add(Abi.OUTPUT_VALUE, 0, Reply.utf8(String.valueOf(property.getKey())), Reply.utf8(value));
        }
    }

    private void showPainting(Object calls) {
        if (calls != null) Painter.paint(calls, reply);
    }

    void print(String text) {
        if (text == null || text.isEmpty() || !setup.wants(Abi.WANTS_LOG)) return;
        for (int index = 0; index < text.length(); index++) {
            char letter = text.charAt(index);
            if (letter != '\n' && letter != '\r') unfinishedLine.append(letter);
            if (letter == '\n' || unfinishedLine.length() == MAX_LINE) endLine();
        }
    }

    void flush() {
        if (unfinishedLine.length() > 0) endLine();
    }

    private void endLine() {
        String line = unfinishedLine.toString();
        // Robocode's own remark, which would fill the terminal.
        if (!line.equals("SYSTEM: " + setup.name() + " has died")) reply.addText(Abi.OUTPUT_LOG, line);
        unfinishedLine.setLength(0);
    }

    private void showColours(ExecCommands commands) {
        int[] now = {
            chosen(commands.getBodyColor(), ExecCommands.defaultBodyColor),
            chosen(commands.getGunColor(), ExecCommands.defaultGunColor),
            chosen(commands.getRadarColor(), ExecCommands.defaultRadarColor),
            chosen(commands.getBulletColor(), ExecCommands.defaultBulletColor),
            chosen(commands.getScanColor(), ExecCommands.defaultScanColor)};
        if (Arrays.equals(now, colours)) return;
        colours = now;
        var fields = reply.add(Abi.OUTPUT_COLOURS, 24);
        if (fields != null) fields.asIntBuffer().put(now);
    }

    private static int chosen(int argb, int standard) {
        return argb == standard ? 0 : Abi.colour(argb);
    }
}
