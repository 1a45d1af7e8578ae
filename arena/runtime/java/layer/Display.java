package tankyard;

import java.util.Arrays;
import net.sf.robocode.peer.DebugProperty;
import net.sf.robocode.peer.ExecCommands;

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
        if (setup.wants(Abi.WANTS_VALUES)) {
            for (DebugProperty property : commands.getDebugProperties()) {
                String value = property.getValue() == null ? "" : property.getValue();
                reply.add(Abi.OUTPUT_VALUE, 0, Reply.utf8(String.valueOf(property.getKey())), Reply.utf8(value));
            }
        }
        if (commands.getGraphicsCalls() != null) Painter.paint(commands.getGraphicsCalls(), reply);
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
